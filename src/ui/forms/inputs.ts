import { headingOfPoint } from "../../core/compass";
import { toNumber } from "../../core/input/values";
import { Refusal } from "../../core/refusal";

// What the templates' data attributes make a form's inputs do.

export function inputNamed(form: Element, name: string | undefined): HTMLInputElement | null {
  return form.querySelector<HTMLInputElement>(`[name="${CSS.escape(name ?? "")}"]`);
}

/** Ticking one of two conditions that exclude each other clears the other. */
export function clearExcluded(form: Element, changed: EventTarget | null): void {
  for (const tick of form.querySelectorAll<HTMLInputElement>("[data-excludes]:checked")) {
    const other = inputNamed(form, tick.dataset.excludes);
    if (tick === changed && other) other.checked = false;
  }
}

/** Shows the fields that go with the current choices, and marks the buttons whose value is filled in. */
export function followValues(form: Element): void {
  for (const group of form.querySelectorAll<HTMLElement>("[data-shown-with]")) {
    group.hidden = inputNamed(form, group.dataset.shownWith)?.value !== group.dataset.option;
  }
  for (const button of form.querySelectorAll<HTMLElement>('[data-action="fill"]')) {
    const typed = inputNamed(form, button.dataset.name)?.value ?? "";
    button.setAttribute(
      "aria-pressed",
      String((headingOfPoint(typed) ?? toNumber(typed)) === Number(button.dataset.value)),
    );
  }
}

/** The input that an error is about, with its label. */
export function inputAtFault(scope: Element, error: unknown): { input: HTMLInputElement; label?: string } | null {
  const field = error instanceof Refusal ? CSS.escape(String(error.details.field)) : null;
  const input = field && scope.querySelector<HTMLInputElement>(`[name="${field}"], [data-refused-as~="${field}"]`);
  return input ? { input, label: input.dataset.label } : null;
}

export function isTyping(document: Document): boolean {
  return (
    document.activeElement?.matches("textarea, [contenteditable], input:not([type=checkbox], [type=button])") ?? false
  );
}
