import { explainError } from "../errors";
import { templateRenderer } from "../templates";
import { AstrayWindow, type RenderOptions, type WindowOptions } from "../window";
import type { OutlookContext } from "./condition-fields";
import type { Values } from "./fields";
import { clearOverride, inputAtFault, inputNamed, onCheckboxChanged, syncFormToValues } from "./inputs";

const renderOutlook = templateRenderer<Partial<OutlookContext>>("outlook");

/**
 * The base of Astray's forms. It updates the outlook (the odds and the pace) as the GM changes the conditions. If the
 * submission is refused, it stays open and keeps what the GM typed.
 */
export abstract class FormWindow<
  Contexts extends Record<keyof Contexts, object> = object,
> extends AstrayWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["astray-form"],
    form: { handler: FormWindow.#onSubmit, submitOnChange: false, closeOnSubmit: false },
    actions: { fill: FormWindow.#fillInput, handBack: FormWindow.#clearOverride },
  };

  /** Handles the submitted form. `choice` is the `data-choice` of the button that was pressed. */
  protected abstract accept(values: Values, choice: string | undefined): Promise<void>;

  /** A form with conditions overrides this. It returns the outlook of those whose inputs' names start with `prefix`. */
  protected outlook(_values: Values, _prefix: string): OutlookContext | undefined {
    return undefined;
  }

  /** A form overrides this if the note under one of its inputs can change. `name` is the input's. */
  protected note(_values: Values, _name: string): string | undefined {
    return undefined;
  }

  /** Changes to the clock or a ledger do not redraw a form, because that would disturb the GM's typing. */
  protected override refresh(): void {}

  protected values(): Values {
    const form = this.element ? this.form : null;
    return form ? new foundry.applications.ux.FormDataExtended(form).object : {};
  }

  protected override takeFocus(): void {
    const input = this.element.querySelector<HTMLInputElement>("input[type=text]:not([hidden] *), select, textarea");
    input?.focus();
    if (input?.type === "text") input.select();
  }

  /** Returns a sentence for an error, which names the field at fault by its label. */
  protected explain(error: unknown): string {
    return explainError(this.session.formatter(), error, inputAtFault(this.element, error)?.label);
  }

  protected override async showError(error: unknown, scope: Element | undefined = this.element): Promise<void> {
    const fault = scope && inputAtFault(scope, error);
    this.showMessage({ error: explainError(this.session.formatter(), error, fault?.label) });
    fault?.input.closest("details")?.toggleAttribute("open", true);
    fault?.input.setAttribute("aria-invalid", "true");
    fault?.input.focus();
    await this.updateOutlooks();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      onCheckboxChanged(this.element, target);
      void this.#updateForInput();
      this.#updateNotes();
    });
    // Enter sends the form from a box of several lines too, since its text is kept as one line.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !this.element.querySelector(".astray-long textarea:focus"))
        return;
      event.preventDefault();
      this.form?.requestSubmit();
    });
    this.onClosing(this.session.watch(() => this.#updateNotes()));
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#updateNotes();
    await this.#updateForInput();
  }

  #updateNotes(): void {
    for (const note of this.element?.querySelectorAll<HTMLElement>("[data-note]") ?? [])
      note.textContent = this.note(this.values(), note.dataset.note ?? "") ?? note.textContent;
  }

  async #updateForInput(): Promise<void> {
    this.showMessage();
    syncFormToValues(this.session.formatter(), this.element);
    await this.updateOutlooks();
  }

  protected async updateOutlooks(): Promise<void> {
    const values = this.values();
    const shownError = this.element?.querySelector("[role=alert]")?.textContent;
    for (const slot of this.element?.querySelectorAll<HTMLElement>("[data-outlook]") ?? []) {
      let context: Partial<OutlookContext> | undefined;
      try {
        context = this.outlook(values, slot.dataset.outlook ?? "");
      } catch (error) {
        const warning = this.explain(error);
        context = warning === shownError ? undefined : { warning };
      }
      slot.hidden = !context;
      slot.innerHTML = await renderOutlook(context ?? {});
    }
  }

  static async #onSubmit(this: FormWindow, event: Event | SubmitEvent): Promise<void> {
    await this.accept(this.values(), "submitter" in event ? event.submitter?.dataset.choice : undefined);
  }

  static #clearOverride(this: FormWindow, _event: Event, button: HTMLElement): void {
    clearOverride(this.element, button.dataset.name);
    button.dispatchEvent(new Event("input", { bubbles: true }));
  }

  static #fillInput(this: FormWindow, click: MouseEvent, button: HTMLElement): void {
    const input = inputNamed(this.element, button.dataset.name);
    if (!input) return;
    input.value = button.dataset.value ?? "";
    // After a click with the mouse, Enter should send the form, and not press this button again.
    if (click.detail > 0) input.focus();
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
