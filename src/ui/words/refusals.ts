import { messageOf, Refusal } from "../../core/refusal";
import { moment, type Words } from "./words";

/** Details that are world times. */
const TIMES = ["start", "present"];

/** A sentence for an error. A form gives `label` to name the field as the GM sees it, rather than as a macro does. */
export function explainError(words: Words, error: unknown, label?: string): string {
  if (!(error instanceof Refusal)) {
    return words.t("Failed", { cause: messageOf(error) });
  }
  const details = Object.entries(error.details).map(([name, value]) => [
    name,
    TIMES.includes(name) ? moment(words, Number(value)) : String(value),
  ]);
  return words.t(`Refusal.${error.code}`, { ...Object.fromEntries(details), ...(label && { field: label }) });
}
