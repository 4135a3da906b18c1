import type { FieldContext, Values } from "../forms/fields";
import type { Words } from "../words/words";

/** The start dialog's choice of the party's token, as an input called `token`; none where there is nothing to choose. */
export const tokenFields: (words: Words, values: Values) => FieldContext[] = () => [];
