import { readNumber } from "../input/values";
import { conditionsInForce } from "../journey/conditions";
import { resolveCourse } from "../journey/ordered-course";
import type { ActiveCondition } from "../rules/assess";
import type { Conditions, Field } from "../rules/rules";
import type { Task } from "../task";
import type { World } from "../world";
import { dryRunEngine, type ForecastStart } from "./dry-run";
import { exactOdds, MAX_DAYS, type ExactOdds } from "./exact";
import { simulate, type Simulation } from "./simulate";

const DEFAULT_DAYS = 7;

/**
 * A change of conditions that makes getting lost less likely. `lost` is the chance of having been lost by the end of
 * the forecast, with only this change made.
 */
type Help = ActiveCondition & { lost: number };

/** Returns the values of a field that the party can choose, unlike those that the weather or the terrain decide. */
function choices(field: Field, conditions: Conditions, hasGoal: boolean): ActiveCondition[] {
  if (field.kind === "number") return [];
  if (field.kind === "tick") {
    // A tick that always waives the check, such as Wandering, may mean giving up the goal, so by default it is not
    // suggested to a party that has one.
    const choosable = field.choosable ?? (!field.follows?.length && !(hasGoal && field.waives?.kind === "always"));
    return choosable && !(field.excludes && conditions[field.excludes]) ? [{ field: field.key }] : [];
  }
  // A choice of terrain has map marks or changes the sum. A choice of how to travel, such as pace, changes the roll.
  const isTravelStyle =
    field.options.some(({ bonus, advantage, disadvantage }) => bonus || advantage || disadvantage) &&
    !field.options.some(({ marks, add, floor }) => marks?.length || add || floor);
  return field.options
    .filter(({ waives }) => isTravelStyle || waives?.kind === "in-range")
    .map(({ key }) => ({ field: field.key, option: key }));
}

/** Returns a chance as a forecast shows it, in tenths of a percent. Anything above 99.9% is as good as certain. */
function asShown(chance: number): number {
  return Math.round(1000 * Math.min(chance, 0.999));
}

/** Returns what the forecast would start from if the GM made a choice. */
function withChoice(start: ForecastStart, { field, option }: ActiveCondition, world: World): ForecastStart {
  const party = { ...start.party, conditions: { ...start.party.conditions, [field]: option ?? true } };
  const changed = { ...start, party };
  if (!start.orderedCourse) return changed;
  const course = resolveCourse(changed, start.orderedCourse, dryRunEngine(changed, world));
  return { ...changed, party: { ...party, course } };
}

/** Returns each choice that visibly lowers the chance of getting lost from that in `odds`, best first. */
function* helpsFor(start: ForecastStart, days: number, world: World, odds: ExactOdds): Task<Help[]> {
  const { rules, party } = start;
  const inForce = conditionsInForce(rules, party);
  const hasGoal = party.course?.kind === "goal";
  // If the forecast covers the whole way to the goal, each help is forecast to the goal too, even if it takes longer.
  const helpDays = hasGoal && odds.endsOnDay !== null ? MAX_DAYS : days;
  const helps: Help[] = [];
  for (const cause of rules.fields.flatMap((field) => choices(field, inForce, hasGoal))) {
    const { lostBy } = yield* exactOdds(withChoice(start, cause, world), helpDays, world);
    helps.push({ ...cause, lost: lostBy.at(-1) ?? 0 });
  }
  const lost = asShown(odds.lostBy.at(-1) ?? 0);
  return helps.filter((help) => asShown(help.lost) < lost).sort((a, b) => a.lost - b.lost);
}

export interface Odds extends ExactOdds {
  helps: Help[];
}

export interface Forecast extends Odds {
  simulated: Simulation | null;
}

/**
 * Returns how many days to forecast by default. With a goal, that is 1.5 times as long as the journey takes on course,
 * which leaves a lost party some time to recover.
 */
export function* defaultForecastDays(start: ForecastStart, world: World): Task<number> {
  const { course } = start.party;
  // A search on a heading need never reach the goal.
  if (course?.kind !== "goal" || course.isSearchOrdered) return DEFAULT_DAYS;
  const { endsOnDay } = yield* exactOdds(start, MAX_DAYS, world);
  return Math.min(MAX_DAYS, Math.ceil(1.5 * (endsOnDay ?? MAX_DAYS)) || DEFAULT_DAYS);
}

export function* odds(start: ForecastStart, days: number, world: World): Task<Odds> {
  const exact = yield* exactOdds(start, days, world);
  return { ...exact, helps: yield* helpsFor(start, days, world, exact) };
}

export function* forecast(start: ForecastStart, daysInput: unknown, world: World): Task<Forecast> {
  const days = readNumber("days", daysInput, { min: 1, max: MAX_DAYS, whole: true });
  return { ...(yield* odds(start, days, world)), simulated: yield* simulate(start, days, world) };
}
