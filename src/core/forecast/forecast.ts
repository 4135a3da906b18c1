import { readNumber } from "../input/values";
import type { Task } from "../task";
import type { World } from "../world";
import type { ForecastStart } from "./dry-run";
import { exactOdds, MAX_DAYS, type ExactOdds } from "./exact";
import { helpsFor, type Help } from "./helps";
import { simulate, type Simulation } from "./simulate";

const DEFAULT_DAYS = 7;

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
