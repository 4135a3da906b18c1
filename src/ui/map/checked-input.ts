import { readSightMiles, type CellScale } from "../../core/input/sight-distance";
import { isBlank, toNumber } from "../../core/input/values";
import { explainError } from "../errors";
import { typedDistance } from "../forms/fields";
import { distance, type Formatter } from "../text/formatter";
import { distanceTyped, numberTyped } from "../text/typed-text";

/** How the text of a field becomes a number. */
export interface NumberReader {
  /** Throws a refusal if the text can't be read. */
  read(text: string): number;
  /** Writes a stored number as the GM would type it. */
  write(value: number): string;
  explain(error: unknown): string;
  /** Says how a text was understood, where that is not plain. */
  remark?(text: string, value: number): string;
}

/**
 * A text field for a number in one of Foundry's forms, with a line for messages under it. While it holds a text that
 * can't be read, the browser refuses to submit the form. It has no name, so its owner decides what the form saves.
 */
export class CheckedInput {
  readonly input: HTMLInputElement;
  readonly #message: HTMLElement;
  readonly #reader: NumberReader;
  #value: number | null | undefined = null;

  /** `group` holds the input and its `role="status"` line. `onInput` is called after each edit. */
  constructor(group: Element | null, reader: NumberReader, onInput: () => void) {
    const [input, message] = [group?.querySelector("input"), group?.querySelector<HTMLElement>("[role=status]")];
    if (!input || !message) throw new Error("The field is missing from its template.");
    [this.input, this.#message, this.#reader] = [input, message, reader];
    input.addEventListener("input", () => {
      this.#check();
      onInput();
    });
    // The refusal waits until the GM has finished, since "2 h" is on the way to "2 hexes".
    input.addEventListener("change", () => this.#showRefusal());
    input.addEventListener("invalid", (event) => {
      this.#showRefusal();
      if (input.offsetParent !== null) return;
      // On another tab of the window, the browser would refuse to save without a word.
      event.preventDefault();
      ui.notifications.warn(foundry.utils.escapeHTML(input.validationMessage));
    });
  }

  /** The number, null if the field is empty, or undefined if it can't be read. */
  get value(): number | null | undefined {
    return this.#value;
  }

  /** Shows a stored value. The text may be rounded, but `value` stays exact until the GM edits it. */
  show(value: number | undefined): void {
    this.input.value = value === undefined ? "" : this.#reader.write(value);
    this.#reset(value ?? null);
  }

  /** Shows a stored text that can't be read, and says so. It doesn't keep the rest of the form from being saved. */
  showUnreadable(text: string, message: string): void {
    this.input.value = text;
    this.#reset(undefined);
    this.#say(message, true);
  }

  #reset(value: number | null | undefined): void {
    this.#value = value;
    this.input.setCustomValidity("");
    this.#say("", false);
  }

  #check(): void {
    const text = this.input.value;
    this.#reset(null);
    if (isBlank(text)) return;
    try {
      this.#value = this.#reader.read(text);
      this.#say(this.#reader.remark?.(text, this.#value) ?? "", false);
    } catch (error) {
      this.#value = undefined;
      this.input.setCustomValidity(this.#reader.explain(error));
    }
  }

  #showRefusal(): void {
    if (this.input.validity.customError) this.#say(this.input.validationMessage, true);
  }

  #say(text: string, isProblem: boolean): void {
    this.#message.textContent = text;
    this.#message.classList.toggle("astray-error", isProblem);
    this.input.ariaInvalid = String(isProblem);
  }
}

export function sightLabel({ t, unit }: Formatter): string {
  return t("Region.sightMiles", { unit: t(`Unit.${unit}`) });
}

/** Reads a landmark's sight distance into miles. `scaleOf` is asked each time, as the window may stay open for long. */
export function sightReader(formatter: Formatter, scaleOf: () => CellScale | null): NumberReader {
  return {
    read: (text) => readSightMiles(sightLabel(formatter), distanceTyped(formatter, text), formatter.unit, scaleOf()),
    write: (miles) => typedDistance(formatter, miles),
    explain: (error) => explainError(formatter, error),
    remark(text, miles) {
      const written = distance(formatter, miles);
      const isPlain = !Number.isNaN(toNumber(numberTyped(formatter, text))) || text.trim() === written;
      return isPlain ? "" : formatter.t("FindMarks.thatIs", { distance: written });
    },
  };
}
