import { initialConditions } from "../../core/input/conditions";
import { isBlank } from "../../core/input/values";
import type { OrderedCourse } from "../../core/journey/ordered-course";
import type { Party, Plan } from "../../core/journey/party";
import { lastJourneyOf, type TokenJourney } from "../../core/ledger/last-journey";
import { engineOf } from "../../core/ledger/ledger";
import { proposedPlan, readStart, type Start } from "../../core/ledger/read-start";
import { JourneyCells } from "../../core/map/journey-cells";
import { newParty } from "../../core/orders/start";
import { Refusal } from "../../core/refusal";
import { readRules } from "../../core/rules/catalogue";
import type { Rules } from "../../core/rules/rules";
import { lookup } from "../../foundry/game-world";
import { ruleSets } from "../../foundry/rules/rule-sets";
import { unusedName } from "../../service/split-and-join";
import type { Session } from "../session";
import { cellUnit } from "../text/cell-text";
import type { Formatter } from "../text/formatter";
import { conditionsFrom, type ConditionsForm } from "./condition-fields";
import { courseFrom } from "./course-fields";
import type { Values } from "./fields";
import { planFrom } from "./plan-fields";
import { tokenFrom } from "./token-fields";

/** Returns the last journey of the token that has this uuid. */
export function lastJourneyWith({ ledgers, clock }: Session, token: unknown): TokenJourney | undefined {
  return isBlank(token) ? undefined : lastJourneyOf(lookup.startToken(token), ledgers.all(), clock.now());
}

/** Returns the rules to propose: those of the token's last journey, or else of the world's latest. */
export function proposedRules(session: Session, token: unknown): Rules {
  const sets = ruleSets();
  const latest = (lastJourneyWith(session, token) ?? session.ledgers.all().at(-1))?.rules.id;
  return readRules((sets.find(({ id }) => id === latest) ?? sets[0])?.id, sets);
}

/** The journey that the start dialog would begin with one token, under one set of rules. */
export class StartDraft {
  readonly rules: Rules;
  readonly plan: Plan;
  readonly token: unknown;
  /** The scale that the GM entered for the last journey, in miles. */
  readonly milesPerCell: number | undefined;
  /** Whether the settings come from a journey, and so are the GM's own choice. */
  readonly hasLastSettings: boolean;
  readonly #session: Session;

  constructor(session: Session, rules: Rules, token: unknown) {
    const formatter = session.formatter();
    const last = lastJourneyWith(session, token);
    this.rules = rules;
    const name = unusedName(formatter.t("Unnamed"), session.ledgers.active());
    this.plan = proposedPlan(last, name, { rules, calendar: formatter.calendar, lookup });
    this.token = token;
    this.milesPerCell = last?.party.map?.milesPerCell ?? undefined;
    this.hasLastSettings = last !== undefined;
    this.#session = session;
  }

  /** Returns a formatter that knows the cells of the chosen token's scene. By default a party moves by them on hexes,
   * and under rules that count cells. */
  formatter(values: Values): Formatter {
    const formatter = this.#session.formatter();
    try {
      const cells = this.#cellsOf(values);
      if (!cells) return { ...formatter, cells, byCells: false };
      const proposed = this.plan.byCells || (!this.hasLastSettings && cellUnit(cells) === "hexes");
      return { ...formatter, cells, byCells: (values.byCells ?? proposed) === true };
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
    return this.#read(this.request(values)).order.course;
  }

  /** Returns the conditions section of the form, with the conditions that would be observed on the first march. */
  conditions(values: Values): ConditionsForm {
    // The map's terrain stays on show while the navigator's inputs are still being filled in.
    const party = this.#partyIfValid(values) ?? this.#partyIfValid({ ...values, navigator: "" });
    return this.#conditionsForm(party ?? { observed: {}, plan: this.plan }, values);
  }

  /** Returns the party as far as the conditions depend on it, or undefined if those values are refused. */
  #partyIfValid(values: Values): Party | undefined {
    try {
      return this.#partyOf({
        ...this.#planRulesAndToken(values),
        name: undefined,
        leader: undefined,
        encounters: false,
      });
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  #cellsOf(values: Values): JourneyCells | null {
    const { map } = this.#read({ token: this.#token(values), atToken: values.atToken }).order;
    return map && lookup.cells(map);
  }

  #token(values: Values): unknown {
    return tokenFrom(this.#session.formatter(), values, this.milesPerCell);
  }

  #planRulesAndToken(values: Values): Values {
    return {
      ...planFrom(this.formatter(values), this.plan, values),
      rules: this.rules.id,
      token: this.#token(values),
      atToken: values.atToken,
    };
  }

  #conditionsForm(party: Pick<Party, "observed" | "plan">, values: Values): ConditionsForm {
    const { rules } = this;
    return {
      formatter: this.formatter(values),
      rules,
      prefix: "conditions.",
      party: { ...party, conditions: initialConditions(rules) },
    };
  }

  #read(request: Values): Start {
    const { clock, ledgers } = this.#session;
    const context = { defaultName: this.plan.name, calendar: clock.calendar(), lookup };
    return readStart(request, { ...context, ledgers: ledgers.all(), now: clock.now() });
  }

  #partyOf(request: Values): Party {
    const { clock, readWorld } = this.#session;
    const { order, last, continuesLast } = this.#read(request);
    const engine = engineOf({ rules: this.rules, seed: "" }, readWorld());
    return newParty(order, clock.now(), engine, continuesLast ? last : undefined);
  }
}
