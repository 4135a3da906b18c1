import { initialConditions } from "../../core/input/conditions";
import { initialPlan } from "../../core/input/plan";
import type { Party, Plan } from "../../core/journey/party";
import { newParty } from "../../core/journey/set-out";
import { engineOf } from "../../core/ledger/ledger";
import { Refusal } from "../../core/refusal";
import type { Rules } from "../../core/rules/rules";
import { directory } from "../../foundry/directory";
import { readStart } from "../../service/read-start";
import type { Session } from "../session";
import { conditionsFrom, type ConditionsForm } from "./condition-fields";
import { courseFrom } from "./course-fields";
import type { Values } from "./fields";
import { planFrom } from "./plan-fields";
import { tokenFrom } from "./token-fields";

/** The journey that the start dialog would begin under one set of rules. */
export class StartDraft {
  readonly rules: Rules;
  readonly plan: Plan;
  readonly #session: Session;

  constructor(session: Session, rules: Rules) {
    const words = session.words();
    this.rules = rules;
    this.plan = initialPlan(rules, words.t("Unnamed"), words.calendar);
    this.#session = session;
  }

  /** What `api.start` is given. */
  request(values: Values): Values {
    const conditions = conditionsFrom(this.#form({ observed: {}, plan: this.plan }), values);
    return { ...this.#setting(values), course: courseFrom(values), conditions };
  }

  /** The party as it would set out; null while the form holds something that would be refused. */
  party(values: Values): Party | null {
    return this.#tryParty(() => this.request(values));
  }

  /** The conditions' part of the form, with what would be observed on the first march. */
  conditions(values: Values): ConditionsForm {
    const party = this.#tryParty(() => ({ ...this.#setting(values), name: undefined, leader: undefined }));
    return this.#form(party ?? { observed: {}, plan: this.plan });
  }

  #setting(values: Values): Values {
    return {
      ...planFrom(this.#session.words(), this.plan, values),
      rules: this.rules.id,
      token: tokenFrom(this.#session.words(), values),
    };
  }

  #form({ observed, plan }: Pick<Party, "observed" | "plan">): ConditionsForm {
    const { rules } = this;
    return {
      words: this.#session.words(),
      rules,
      prefix: "conditions.",
      party: { conditions: initialConditions(rules), observed, plan },
    };
  }

  #tryParty(request: () => Values): Party | null {
    const { clock, look } = this.#session;
    try {
      const { order } = readStart(request(), this.plan.name, clock.calendar(), directory);
      return newParty(order, clock.now(), engineOf({ rules: this.rules, seed: "" }, look()));
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }
}
