import type { Party } from "../../core/journey/party";
import type { Rules } from "../../core/rules/rules";
import { isSameData } from "../../core/records";
import { TypedAnswers } from "../questions/typed-answers";
import type { JourneyView, Session } from "../session";
import { templatePath } from "../templates";
import type { Formatter } from "../text/formatter";
import type { Parts, RenderOptions, WindowOptions } from "../window";
import type { ConditionsContext, OutlookContext } from "./condition-fields";
import type { CourseContext } from "./course-fields";
import { differs, type FieldContext, type Values } from "./fields";
import { FormWindow } from "./form-window";
import { inputNamed } from "./inputs";

/** Describes a small form that gives one order when it is submitted. */
export interface OrderForm {
  /** If a form with this id is already open, it is brought to the front instead. */
  id: string;
  title: string;
  icon: string;
  /** In pixels, for a form that needs more than the usual. */
  width?: number;
  /** The journey's name. */
  name: string;
  /** For a form that is one of several in a window: the menu that chooses among them. */
  menu?: { field: FieldContext; startsInField: boolean; formFor(value: string): OrderForm };
  text?: string;
  course?: CourseContext;
  conditions?: ConditionsContext;
  fields?: FieldContext[];
  /** Pressing Enter presses the first button. */
  buttons: { label: string; choice?: string }[];
  outlook?(values: Values): OutlookContext;
  /** Returns the note under an input, for the journey as it is now. */
  note?(session: Session, name: string): string | undefined;
  /** `initialValues` are the values that the form held when it opened. Resolves with false if the GM called the order off when asked, and the form then stays open. */
  submit(values: Values, choice: string | undefined, initialValues: Values): Promise<boolean>;
  /** Does whatever goes with the order besides, once it has been given. */
  afterwards?(session: Session, values: Values): Promise<void>;
  /** For a form that follows the journey while it is open: the form as it is now, with the values that the GM has `typed`. */
  redrawn?(session: Session, typed: Values): OrderForm | undefined;
}

/** A form's inputs, and how they become the value that its API call takes. */
export type FormBody = Pick<OrderForm, "course" | "conditions" | "fields" | "outlook" | "text" | "afterwards"> & {
  /** Extra submit buttons, which follow the main one. */
  choices?: OrderForm["buttons"];
  value(values: Values, choice: string | undefined, initialValues: Values): unknown;
  /** Set if the inputs open with what already holds. The form then gives no order unless the GM changes one. */
  needsChange?: boolean;
  /** For a form that follows the journey: what builds it again, with the values that the GM has `typed`. */
  redrawn?(typed: Values): FormBuilder;
};

export type FormBuilder = (formatter: Formatter, party: Party, rules: Rules, view: JourneyView) => FormBody;

/** Buttons at the foot of a form, for other things that a GM looks for there. */
export interface RelatedButtons {
  buttons: { command: string; icon: string; label: string; hint: string }[];
  /** Returns the function that runs a button's command, or refuses one that no longer applies. */
  prepare(command: string | undefined): () => Promise<void>;
}

interface Contexts {
  form: OrderForm & { related?: RelatedButtons["buttons"] };
}

export class OrderDialog extends FormWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = { actions: { command: OrderDialog.#onRelated } };

  static override PARTS: Parts<Contexts> = { form: { template: templatePath("order") } };

  #form: OrderForm;
  /** What each input held before the GM touched it. */
  #initialValues: Values = {};
  #typed = new TypedAnswers();
  /** The form that was last drawn, without what the GM had typed. It is used to detect a change in the journey. */
  #untyped: OrderForm;
  readonly #related: RelatedButtons | undefined;

  constructor(session: Session, form: OrderForm, related?: RelatedButtons) {
    super(session, {
      id: `astray-order-${form.id}`,
      classes: ["astray-order"],
      window: { title: form.title, icon: `fa-solid fa-${form.icon}` },
      position: { width: form.width ?? 440 },
    });
    this.#form = this.#untyped = form;
    this.#related = related;
  }

  protected contexts(): Contexts {
    return { form: { ...this.#form, related: this.#related?.buttons } };
  }

  protected override takeFocus(): void {
    this.element.querySelector<HTMLElement>(".window-content button")?.focus();
    super.takeFocus();
    if (this.#form.menu?.startsInField) this.element.querySelector<HTMLElement>("input[type=text]")?.focus();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => this.#typed.noteInput(this.id, this.values()));
    this.element.addEventListener("change", ({ target }) => {
      const { menu } = this.#form;
      const input = menu && inputNamed(this.element, menu.field.name);
      if (!input || target !== input) return;
      this.#form = this.#untyped = menu.formFor(input.value);
      this.#typed = new TypedAnswers();
      void this.render();
    });
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    const typed = this.#typed.of(this.id);
    const touched = Object.entries(this.#initialValues).filter(([name]) => name in typed);
    this.#initialValues = { ...this.values(), ...Object.fromEntries(touched) };
    this.#typed.noteDrawn(this.values());
    await super._onRender(context, options);
  }

  protected override refresh(): void {
    const [form, untyped] = [this.#typed.of(this.id), {}].map((typed) => this.#form.redrawn?.(this.session, typed));
    if (!form || !untyped) return;
    const hasNewInputs = !isSameData(untyped, this.#untyped);
    [this.#form, this.#untyped] = [form, untyped];
    void (hasNewInputs ? this.render() : this.updateOutlooks());
  }

  protected override outlook(values: Values): OutlookContext | undefined {
    return this.#form.outlook?.(values);
  }

  protected override note(_values: Values, name: string): string | undefined {
    return this.#form.note?.(this.session, name);
  }

  protected async accept(values: Values, choice: string | undefined): Promise<void> {
    await this.attempt(async () => {
      if (!(await this.#form.submit(values, choice, this.#initialValues))) return;
      await this.#form.afterwards?.(this.session, values);
      await this.close();
    });
  }

  /** The form makes way for the button's command, unless that would lose something that the GM has typed. */
  static async #onRelated(this: OrderDialog, click: MouseEvent, button: HTMLElement): Promise<void> {
    if (click.detail > 1) return;
    await this.attempt(async () => {
      const run = this.#related?.prepare(button.dataset.command);
      if (!differs(this.values(), this.#initialValues)) await this.close({ animate: false });
      void run?.();
    });
  }
}
