import { headingOfPoint } from "../../core/compass";
import { toNumber } from "../../core/input/values";
import { Refusal } from "../../core/refusal";
import type { Formatter } from "../text/formatter";
import { headingTyped } from "../text/typed-text";

// The behaviour of a form's inputs, which the templates configure through data attributes.

export function inputNamed(form: Element, name: string | undefined): HTMLInputElement | null {
  return form.querySelector<HTMLInputElement>(`[name="${CSS.escape(name ?? "")}"]`);
}

/**
 * Returns the hidden input that records whether the GM has overridden a checkbox that follows an observed condition.
 */
function overrideInput(form: Element, tick: HTMLInputElement): HTMLInputElement | null {
  return inputNamed(form, `${tick.name}.own`);
}

/**
 * If the changed input is a checkbox, marks it as overridden by the GM, so that it stops following what is observed.
 * Ticking one of two checkboxes that exclude each other also clears the other.
 */
export function onCheckboxChanged(form: Element, changed: EventTarget | null): void {
  const tick = [...form.querySelectorAll<HTMLInputElement>("input[type=checkbox]")].find((input) => input === changed);
  if (!tick) return;
  const override = overrideInput(form, tick);
  if (override) override.value = "own";
  const other = tick.checked && inputNamed(form, tick.dataset.excludes);
  if (other) other.checked = false;
}

/** Removes the GM's override from a checkbox, so that it follows what is observed again. */
export function clearOverride(form: Element, name: string | undefined): void {
  const tick = inputNamed(form, name);
  const override = tick && overrideInput(form, tick);
  if (!tick || !override) return;
  override.value = "";
  tick.checked = override.dataset.observed === "true" && !inputNamed(form, tick.dataset.excludes)?.checked;
  tick.focus();
}

/**
 * Updates a form to match its values: marks the overridden checkboxes, shows or hides the fields that depend on another
 * input, and marks as pressed each button whose value is in its input.
 */
export function syncFormToValues(formatter: Formatter, form: Element): void {
  for (const tick of form.querySelectorAll<HTMLElement>("[data-follows]")) {
    tick.toggleAttribute("data-own", inputNamed(form, `${tick.dataset.follows}.own`)?.value === "own");
  }
  for (const group of form.querySelectorAll<HTMLElement>("[data-shown-with]")) {
    const [input, { option }] = [inputNamed(form, group.dataset.shownWith), group.dataset];
    const isEmpty =
      !input || input.closest("[data-shown-with][hidden]") || (input.type === "checkbox" && !input.checked);
    const value = isEmpty ? "" : input.value;
    group.hidden = option ? !option.split(" ").includes(value) : !value;
  }
  for (const button of form.querySelectorAll<HTMLElement>('[data-action="fill"]')) {
    const typed = String(headingTyped(formatter, inputNamed(form, button.dataset.name)?.value ?? ""));
    const isNamed = typed === headingTyped(formatter, button.dataset.value);
    button.setAttribute(
      "aria-pressed",
      String(isNamed || (headingOfPoint(typed) ?? toNumber(typed)) === Number(button.dataset.value)),
    );
  }
}

/** Returns the input that an error is about, with its label. */
export function inputAtFault(scope: Element, error: unknown): { input: HTMLInputElement; label?: string } | null {
  const field = error instanceof Refusal ? CSS.escape(String(error.details.field)) : null;
  const input = field && scope.querySelector<HTMLInputElement>(`[name="${field}"], [data-refused-as~="${field}"]`);
  return input ? { input, label: input.dataset.label } : null;
}
