import { readConditions } from "../input/conditions";
import { readCourse } from "../input/course";
import { initialPlan, PLAN_KEYS } from "../input/plan";
import { ifGiven, readFields, readText, readTick } from "../input/values";
import { carriedLink, carriedPlan, type LastJourney } from "../journey/carry-over";
import type { Plan } from "../journey/party";
import type { GameLookup, InputContext } from "../orders/define-order";
import { readPlan } from "../orders/plan-orders";
import type { StartOrder } from "../orders/start";
import { Refusal } from "../refusal";
import { readRules } from "../rules/catalogue";
import type { Rules } from "../rules/rules";
import type { Calendar } from "../schedule";
import { lastJourneyOf, type TokenJourney } from "./last-journey";
import type { Ledger } from "./ledger";

const MAX_SEED_CHARACTERS = 1000;

/** What the argument of `start` is read against. `ledgers` are all of the world's. */
export interface StartContext {
  /** For a journey that is given no name, and takes none from the last. */
  defaultName: string;
  calendar: Calendar;
  lookup: GameLookup;
  ledgers: readonly Ledger[];
  now: number;
}

export interface Start {
  rules: Rules;
  seed?: string;
  order: StartOrder;
  /** The token's last journey, which gives the new one its settings. */
  last?: TokenJourney;
  /** Whether the party starts where that journey leaves it, and not at the token. */
  continuesLast: boolean;
}

/** Reads the argument of the API's `start`. */
export function readStart(input: unknown, { defaultName, calendar, lookup, ledgers, now }: StartContext): Start {
  const fields = readFields("journey", input, [
    ...PLAN_KEYS,
    "rules",
    "course",
    "conditions",
    "token",
    "atToken",
    "seed",
  ]);
  const token = ifGiven(fields.token, (value) => lookup.startToken(value));
  const last = token && lastJourneyOf(token, ledgers, now);
  const sets = lookup.rules();
  const usual = sets.find(({ id }) => id === last?.rules.id) ?? sets[0];
  const rules = readRules("rules" in fields ? fields.rules : usual?.id, sets);
  const atToken = readTick("atToken", fields.atToken ?? false);
  const continued = !atToken && last?.isAtToken ? last.party : undefined;
  const link = token?.link(last?.party.map) ?? null;
  const map = link && continued ? carriedLink(continued, link) : link;
  const context = { rules, calendar, lookup };
  return {
    rules,
    seed: ifGiven(fields.seed, (seed) =>
      readText("seed", typeof seed === "number" ? `${seed}` : seed, MAX_SEED_CHARACTERS),
    ),
    order: {
      kind: "start",
      plan: { ...proposedPlan(last, defaultName, context), ...readPlan(fields, context) },
      conditions: readConditions(rules, fields.conditions),
      course: readCourse(fields.course ?? null, map && lookup.cells(map)),
      map,
    },
    last,
    continuesLast: continued !== undefined,
  };
}

/** Returns the settings that a new journey has if it is given none. */
export function proposedPlan(last: LastJourney | undefined, defaultName: string, context: InputContext): Plan {
  const initial = initialPlan(context.rules, defaultName, context.calendar);
  if (!last) return initial;
  const plan = carriedPlan(last, context.rules, initial);
  // The navigator is looked up again, since the actor may be gone, and other rules may need its bonus.
  try {
    return { ...plan, ...readPlan({ navigator: plan.navigator }, context) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.code === "noSuchActor" ? { ...plan, navigator: null } : plan;
  }
}
