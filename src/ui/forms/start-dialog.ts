import { initialConditions } from "../../core/input/conditions";
import { initialPlan, readPlanChanges } from "../../core/input/plan";
import type { Plan } from "../../core/journey/party";
import { ALL_RULES, DEFAULT_RULES, rulesNamed } from "../../core/rules/catalogue";
import type { Session } from "../session";
import { templatePath } from "../templates";
import type { WindowOptions } from "../window";
import { rulesName } from "../words/labels";
import {
  conditionsContext,
  conditionsFrom,
  outlookContext,
  type ConditionsForm,
  type OutlookContext,
} from "./condition-fields";
import { courseContext, courseFrom } from "./course-fields";
import { menu, type Values } from "./fields";
import { FormWindow } from "./form-window";
import { planFields, planFrom } from "./plan-fields";

const ID = "astray-start";

export class StartDialog extends FormWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: ID,
    window: { title: "ASTRAY.Start.title", icon: "fa-solid fa-person-hiking" },
    position: { width: 680 },
  };

  static override PARTS = { form: { template: templatePath("start") } };

  readonly #started: (id: string) => void;
  #rules = this.session.ledgers.all().at(-1)?.rules ?? DEFAULT_RULES;
  /** What the GM has typed that outlives a change of rules. */
  #kept: Values = { heading: "0" };

  constructor(session: Session, started: (id: string) => void) {
    super(session);
    this.#started = started;
  }

  static async show(session: Session, started: (id: string) => void): Promise<void> {
    const open = foundry.applications.instances.get(ID);
    if (open) return open.bringToFront();
    const dialog = new StartDialog(session, started);
    await dialog.show();
    dialog.focus();
  }

  protected contexts(): Record<string, object> {
    const words = this.session.words();
    const options = menu(
      ALL_RULES.map((rules) => [rules.id, rulesName(words, rules)]),
      this.#rules.id,
    );
    return {
      form: {
        ...planFields(words, this.#plan(), this.#kept),
        rules: { name: "rules", label: words.t("Start.rules"), options },
        course: courseContext(words, this.#kept),
        conditions: conditionsContext(this.#conditions(), {}),
      },
    };
  }

  protected outlook(values: Values): OutlookContext {
    const words = this.session.words();
    const { milesPerDay, hoursPerDay } = planFrom(words, this.#plan(), values);
    const plan = { ...this.#plan(), ...readPlanChanges({ milesPerDay, hoursPerDay }, words.calendar) };
    return outlookContext(this.#conditions(), values, plan);
  }

  protected async accept(values: Values): Promise<void> {
    await this.attempt(async () => {
      const id = await this.session.api.start({
        ...planFrom(this.session.words(), this.#plan(), values),
        rules: this.#rules.id,
        course: courseFrom(values),
        conditions: conditionsFrom(this.#conditions(), values),
      });
      await this.close();
      this.#started(id);
    });
  }

  protected override _onChangeForm(form: foundry.applications.api.ApplicationV2.FormConfiguration, event: Event): void {
    super._onChangeForm(form, event);
    const values = this.values();
    if (values.rules === this.#rules.id) return;
    // A pace that the GM left alone was the old rules' own, and gives way to the new ones'.
    const untouched = planFields(this.session.words(), this.#plan(), {}).habits;
    const typed = Object.entries(values).filter(
      ([name, value]) => !untouched.some((field) => field.name === name && field.value === value),
    );
    this.#kept = Object.fromEntries(typed);
    this.#rules = rulesNamed(String(values.rules));
    void this.render();
  }

  #plan(): Plan {
    const words = this.session.words();
    return initialPlan(this.#rules, words.t("Unnamed"), words.calendar);
  }

  #conditions(): ConditionsForm {
    const rules = this.#rules;
    return { words: this.session.words(), rules, prefix: "conditions.", conditions: initialConditions(rules) };
  }
}
