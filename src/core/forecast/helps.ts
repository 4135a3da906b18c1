import { conditionsInForce } from "../journey/conditions";
import { resolveCourse } from "../journey/ordered-course";
import type { ActiveCondition } from "../rules/assess";
import type { Conditions, Field } from "../rules/rules";
import type { Task } from "../task";
import type { World } from "../world";
import { dryRunEngine, type ForecastStart } from "./dry-run";
import { exactOdds, MAX_DAYS, type ExactOdds } from "./exact";

/**
 * A change of conditions that makes getting lost less likely. `lost` is the chance of having been lost by the end of
 * the forecast, with only this change made.
 */
export type Help = ActiveCondition & { lost: number };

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
export function* helpsFor(start: ForecastStart, days: number, world: World, odds: ExactOdds): Task<Help[]> {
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
