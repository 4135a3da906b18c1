import { initialConditions } from "../../core/input/conditions";
import { initialPlan } from "../../core/input/plan";
import { isBlank } from "../../core/input/values";
import type { OrderedCourse } from "../../core/journey/ordered-course";
import type { Party, Plan } from "../../core/journey/party";
import { engineOf, entryAt } from "../../core/ledger/ledger";
import { newParty, readStart } from "../../core/orders/start";
import { Refusal } from "../../core/refusal";
import type { Rules } from "../../core/rules/rules";
import { lookup } from "../../foundry/game-world";
import type { Session } from "../session";
import { cellUnit } from "../text/cell-text";
import { number, type Formatter } from "../text/formatter";
import { conditionsFrom, type ConditionsForm } from "./condition-fields";
import { courseFrom } from "./course-fields";
import type { Values } from "./fields";
import { planFrom } from "./plan-fields";
import { tokenFrom } from "./token-fields";

/** Returns "The party" or, if a journey under way has that name, "The party 2" and so on. */
function unusedName({ ledgers }: Session, formatter: Formatter): string {
  const names = ledgers.active().map((ledger) => entryAt(ledger).party.plan.name);
  const first = formatter.t("Unnamed");
  let name = first;
  for (let place = 2; names.includes(name); place++)
    name = formatter.t("Numbered", { name: first, place: number(formatter, place) });
  return name;
}

/** The journey that the start dialog would begin under one set of rules. */
export class StartDraft {
  readonly rules: Rules;
  readonly plan: Plan;
  readonly #session: Session;

  constructor(session: Session, rules: Rules) {
    const formatter = session.formatter();
    this.rules = rules;
    this.plan = initialPlan(rules, unusedName(session, formatter), formatter.calendar);
    this.#session = session;
  }

  /** Returns a formatter that knows the cells of the chosen token's scene. By default a party moves by them on hexes,
   * and under rules that count cells. */
  formatter(values: Values): Formatter {
    const formatter = this.#session.formatter();
    try {
      const cells = isBlank(values.token) ? null : lookup.cells(lookup.token(tokenFrom(formatter, values)));
      return {
        ...formatter,
        cells,
        byCells: cells !== null && (values.byCells ?? (this.plan.byCells || cellUnit(cells) === "hexes")) === true,
      };
    } catch (error) {
      if (error instanceof Refusal) return formatter;
      throw error;
    }
  }

  /** Returns the argument for `api.start`. */
  request(values: Values): Values {
    const conditions = conditionsFrom(this.#conditionsForm({ observed: {}, plan: this.plan }, values), values);
    return { ...this.#planRulesAndToken(values), course: courseFrom(this.formatter(values), values), conditions };
  }

  /** Returns the party as it would set out. Throws the same refusal as the API would if the values are invalid. */
  party(values: Values): Party {
    return this.#partyOf(this.request(values));
  }

  /** Returns the course as it is ordered, before a distance in days is turned into a goal. */
  course(values: Values): OrderedCourse {
    return readStart(this.request(values), this.plan.name, this.#session.clock.calendar(), lookup).order.course;
  }

  /** Returns the conditions section of the form, with the conditions that would be observed on the first march. */
  conditions(values: Values): ConditionsForm {
    try {
      return this.#conditionsForm(
        this.#partyOf({ ...this.#planRulesAndToken(values), name: undefined, leader: undefined }),
        values,
      );
    } catch (error) {
      if (error instanceof Refusal) return this.#conditionsForm({ observed: {}, plan: this.plan }, values);
      throw error;
    }
  }

  #planRulesAndToken(values: Values): Values {
    return {
      ...planFrom(this.formatter(values), this.plan, values),
      rules: this.rules.id,
      token: tokenFrom(this.#session.formatter(), values),
    };
  }

  #conditionsForm({ observed, plan }: Pick<Party, "observed" | "plan">, values: Values): ConditionsForm {
    const { rules } = this;
    return {
      formatter: this.formatter(values),
      rules,
      prefix: "conditions.",
      party: { conditions: initialConditions(rules), observed, plan },
    };
  }

  #partyOf(request: Values): Party {
    const { clock, readWorld } = this.#session;
    const { order } = readStart(request, this.plan.name, clock.calendar(), lookup);
    return newParty(order, clock.now(), engineOf({ rules: this.rules, seed: "" }, readWorld()));
  }
}
