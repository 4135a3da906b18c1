import type { Party } from "../../core/journey/party";
import type { RecordedRoll } from "../../core/ledger/recorded-rolls";
import type { Rules } from "../../core/rules/rules";
import { isSameData } from "../../core/records";
import { TypedAnswers } from "../questions/typed-answers";
import type { JourneyView, Session } from "../session";
import { templatePath } from "../templates";
import type { Formatter } from "../text/formatter";
import type { Parts, RenderOptions } from "../window";
import type { ConditionsContext, OutlookContext } from "./condition-fields";
import type { CourseContext } from "./course-fields";
import type { FieldContext, Values } from "./fields";
import { FormWindow } from "./form-window";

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
  text?: string;
  /** Further paragraphs under the text. */
  notes?: string[];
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
export type FormBody = Pick<
  OrderForm,
  "course" | "conditions" | "fields" | "outlook" | "text" | "notes" | "afterwards"
> & {
  /** Extra submit buttons, which follow the main one. */
  choices?: OrderForm["buttons"];
  value(values: Values, choice: string | undefined, initialValues: Values): unknown;
  /** Set if the inputs open with what already holds. The form then gives no order unless the GM changes one. */
  needsChange?: boolean;
  /** For a form that follows the journey: what builds it again, with the values that the GM has `typed`. */
  redrawn?(typed: Values): FormBuilder;
  /** For a form that corrects a roll: which one. */
  roll?(values: Values): RecordedRoll;
};

export type FormBuilder = (formatter: Formatter, party: Party, rules: Rules, view: JourneyView) => FormBody;

interface Contexts {
  form: OrderForm;
}

export class OrderDialog extends FormWindow<Contexts> {
  static override PARTS: Parts<Contexts> = { form: { template: templatePath("order") } };

  #form: OrderForm;
  /** What each input held before the GM touched it. */
  #initialValues: Values = {};
  readonly #typed = new TypedAnswers();
  /** The form that was last drawn, without what the GM had typed. It is used to detect a change in the journey. */
  #untyped: OrderForm;

  constructor(session: Session, form: OrderForm) {
    super(session, {
      id: `astray-order-${form.id}`,
      classes: ["astray-order"],
      window: { title: form.title, icon: `fa-solid fa-${form.icon}` },
      position: { width: form.width ?? 440 },
    });
    this.#form = this.#untyped = form;
  }

  protected contexts(): Contexts {
    return { form: this.#form };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => this.#typed.noteInput(this.id, this.values()));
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
}
