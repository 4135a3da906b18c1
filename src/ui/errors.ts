import { messageOf, Refusal, type RefusalCode } from "../core/refusal";
import type { Session } from "./session";
import { counted, dateAndTime, diceText, typedNumber, type Formatter } from "./text/formatter";

/** The names of a refusal's details that hold world times, and so are written as dates. */
const TIME_DETAILS = ["start", "present"];

/** For each refusal whose sentence has plural forms, the detail that holds its count. */
const COUNT_DETAILS: Partial<Record<RefusalCode, string>> = {
  tooLong: "max",
  notWaypoints: "max",
  dragTooLong: "max",
  enoughWaypoints: "max",
  tooManyKinds: "max",
  tooManyCells: "max",
  mapFileTooManyCells: "max",
  mapTextTooLong: "lines",
  "rules.tooShort": "limit",
  "rules.beyondDay": "limit",
  "rules.tooFast": "limit",
  "rules.tooSlow": "limit",
  "rules.tooManyCells": "limit",
};

function detailText(formatter: Formatter, name: string, value: string | number): string {
  if (TIME_DETAILS.includes(name)) return dateAndTime(formatter, Number(value));
  if (typeof value === "number") return typedNumber(formatter, value);
  return name === "dice" ? diceText(formatter, value) : String(value);
}

/**
 * Returns a sentence that explains an error. A form passes `label` so that the sentence names the field by its label on
 * screen, rather than by its name in the API.
 */
export function explainError(formatter: Formatter, error: unknown, label?: string): string {
  if (!(error instanceof Refusal)) {
    return formatter.t("Failed", { cause: messageOf(error) });
  }
  const details = Object.entries(error.details).map(([name, value]) => [name, detailText(formatter, name, value)]);
  const key = `Refusal.${error.code}`;
  const data = { ...Object.fromEntries(details), ...(label && { field: label }) };
  const countDetail = COUNT_DETAILS[error.code];
  return countDetail ? counted(formatter, key, Number(error.details[countDetail]), data) : formatter.t(key, data);
}

/**
 * Logs any error but a refusal. A refusal only needs to be shown to the GM, while any other error is a bug, and a bug
 * report needs its stack.
 */
export function logUnexpected(error: unknown): void {
  if (!(error instanceof Refusal)) console.error(error);
}

/** Shows an error to the GM as a notification. */
export function warn(session: Session, error: unknown): void {
  logUnexpected(error);
  // Foundry takes a notification as HTML.
  ui.notifications.warn(foundry.utils.escapeHTML(explainError(session.formatter(), error)), { console: false });
}

/** Shows a text to the GM as a notification. */
export function inform(text: string): void {
  ui.notifications.info(foundry.utils.escapeHTML(text), { console: false });
}

/** Wraps the API for macros, so that a refusal is thrown as an error with a readable message and its `code`. */
export function withErrorMessages<Api extends Record<keyof Api, (...values: never[]) => unknown>>(
  session: Session,
  api: Api,
): Api {
  const wrapped = Object.entries<(...values: never[]) => unknown>(api).map(([name, call]) => [
    name,
    async (...values: never[]) => {
      try {
        return await call(...values);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        throw Object.assign(new Error(explainError(session.formatter(), error)), { code: error.code });
      }
    },
  ]);
  return Object.fromEntries(wrapped);
}
