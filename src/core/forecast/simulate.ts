import { milesBetween, type Point } from "../geometry";
import type { Outcome } from "../journey/engine";
import { actualHeading } from "../journey/headings";
import { isAstray } from "../journey/navigation";
import { stopOf } from "../journey/party-state";
import type { Task } from "../task";
import type { World } from "../world";
import { withCachedGround } from "./cached-ground";
import { dryRun, dryRunEngine, type ForecastStart } from "./dry-run";

const RUNS = 1000;
const TRAILS = 40;

export interface Simulation {
  runs: number;
  /** The fraction of the runs that reached the goal in time. */
  arrived: number;
  /** The fraction of the runs in which the party was lost at some point. */
  lost: number;
  /** How many miles from the goal the runs that did not arrive ended: the median, and the 90th percentile. */
  miss: { typical: number; bad: number } | null;
  /** The actual paths of the first few runs. */
  trails: Point[][];
}

/** Runs the journey many times and sums up the results. Returns null if it has no goal or has ended. */
export function* simulate(start: ForecastStart, days: number, world: World): Task<Simulation | null> {
  const { course, halt } = start.party;
  if (course?.kind !== "goal" || halt === "ended") return null;
  const engine = dryRunEngine(start, withCachedGround(world));
  const misses: number[] = [];
  const trails: Point[][] = [];
  let lostRuns = 0;
  for (let run = 0; run < RUNS; run++) {
    const trail: Point[] = [];
    let lost = isAstray(start.party);
    let heading: number | null = null;
    const onLeg = ({ party }: Outcome): void => {
      lost ||= isAstray(party);
      if (run >= TRAILS || actualHeading(party) === heading) return;
      heading = actualHeading(party);
      trail.push(party.actual);
    };
    const { party: end } = yield* dryRun(start, days, engine, onLeg);
    lostRuns += Number(lost);
    if (stopOf(end) !== "arrived") misses.push(milesBetween(end.actual, course.at));
    if (run < TRAILS) trails.push([...trail, end.actual]);
  }
  misses.sort((a, b) => a - b);
  const missAt = (share: number): number => misses[Math.floor(misses.length * share)] ?? 0;
  return {
    runs: RUNS,
    arrived: (RUNS - misses.length) / RUNS,
    lost: lostRuns / RUNS,
    miss: misses.length > 0 ? { typical: missAt(0.5), bad: missAt(0.9) } : null,
    trails,
  };
}
