import type { Plan } from "../../core/journey/party";
import type { Rules } from "../../core/rules/rules";
import type { FieldContext, Values } from "../forms/fields";
import type { Words } from "../words/words";

/** The inputs that name the navigator's actor; none under rules with no bonus. */
export const navigatorFields: (words: Words, rules: Rules, plan: Plan, values: Values) => FieldContext[] = () => [];

/** The navigator, as the API takes it. */
export const navigatorFrom: (values: Values) => unknown = () => null;
