import { PACE_OCCASION, paceDieOf } from "../checks/pace-roll";
import type { Dice } from "../dice";
import { milesBetween, roundOff } from "../geometry";
import type { Engine, Moment, Outcome } from "../journey/engine";
import { isCheck } from "../journey/events";
import { backOnCourse, isAstray } from "../journey/navigation";
import { isTravelling } from "../journey/party-state";
import { chanceOfLosing } from "../rules/odds";
import type { PaceDie } from "../rules/rules";
import type { Task } from "../task";
import type { World } from "../world";
import { dryRun, dryRunEngine, type ForecastStart } from "./dry-run";

/** No forecast looks further ahead than this. */
export const MAX_DAYS = 100;

/** The part of a forecast that is calculated exactly rather than simulated. */
export interface ExactOdds {
  /** From 0 to 1: the chance of having been lost by the end of each marching day. */
  lostBy: number[];
  /**
   * The day, counting from 1, on which a party that stays on course finishes marching. It is null if that is after the
   * last day of the forecast. If a die changes the pace, it is the day by which half of such parties have finished.
   */
  endsOnDay: number | null;
}

// With a pace die, each day's march can have either of two lengths. So the exact odds follow several paths at once.

/**
 * The most paths that are followed. Ground that changes the pace can make each sequence of rolls end in a different
 * place, and the number of paths would then double each day.
 */
const MAX_PATHS = 32;

/** A way in which the journey can have gone for a party that passes every check. */
interface Path {
  moment: Moment;
  /** The chance that the pace dice fall this way. */
  chance: number;
  /** The chance that they do, and that the party really passes every check on the way. */
  neverLost: number;
}

/** Returns the miles between the ends of two paths, or Infinity if they have not passed the same waypoints. */
function milesApart(first: Path, second: Path): number {
  const waypointsLeft = ({ moment: { party } }: Path): number =>
    party.course && "via" in party.course ? party.course.via.length : 0;
  if (waypointsLeft(first) !== waypointsLeft(second)) return Infinity;
  return roundOff(milesBetween(first.moment.party.actual, second.moment.party.actual), 3);
}

/**
 * Joins the paths that have brought the party equally far. If more than `MAX_PATHS` are left, each of the least likely
 * is joined to the nearest of the others.
 */
function joinPaths(paths: Path[]): Path[] {
  const addTo = (kept: Path, { chance, neverLost }: Path): void => {
    kept.chance += chance;
    kept.neverLost += neverLost;
  };
  const distinct: Path[] = [];
  for (const path of paths) {
    const same = distinct.find((other) => milesApart(other, path) === 0);
    if (same) addTo(same, path);
    else distinct.push({ ...path });
  }
  distinct.sort((a, b) => b.chance - a.chance);
  const kept = distinct.slice(0, MAX_PATHS);
  for (const path of distinct.slice(MAX_PATHS)) {
    const nearest = kept.reduce((best, other) => (milesApart(other, path) < milesApart(best, path) ? other : best));
    addTo(nearest, path);
  }
  return kept;
}

/** One day's march along a path. */
interface MarchedDay {
  path: Path;
  hasMarched: boolean;
  /** The pace die, if it was rolled on that day. */
  paceDie?: PaceDie;
}

/** Walks a path for one more marching day, on which the pace die shows `paceFace`. */
function* marchDay(path: Path, paceFace: number, engine: Engine): Task<MarchedDay> {
  let [neverLost, hasMarched] = [path.neverLost, false];
  let paceDie: PaceDie | undefined;
  const onLeg = ({ party, events }: Outcome): void => {
    hasMarched = true;
    if (events.some(({ kind }) => kind === "pace")) paceDie = paceDieOf(party, engine);
    const check = events.find(isCheck);
    if (check) neverLost *= check.roll === null ? 0 : 1 - chanceOfLosing(engine.rules.check, check);
  };
  const dice: Dice = (_, identity) => (identity.startsWith(PACE_OCCASION) ? paceFace : 1);
  const moment = yield* dryRun(path.moment, 1, { ...engine, dice }, onLeg, true);
  return { path: { ...path, moment, neverLost }, hasMarched, paceDie };
}

/** Returns each way in which the next day can go: two if a pace die is rolled, and otherwise one. */
function* nextDays(path: Path, engine: Engine): Task<MarchedDay[]> {
  const first = yield* marchDay(path, 1, engine);
  if (!first.paceDie) return [first];
  const { die, from, to } = first.paceDie;
  const inRange = (to - from + 1) / die;
  if (inRange === 1) return [first];
  // The first walk used a face of 1. The second uses a face that has the other effect on the pace.
  const [otherFace, otherChance] = from > 1 ? [from, inRange] : [to + 1, 1 - inRange];
  const weighted = (day: MarchedDay, share: number): MarchedDay => ({
    ...day,
    path: { ...day.path, chance: day.path.chance * share, neverLost: day.path.neverLost * share },
  });
  return [weighted(first, 1 - otherChance), weighted(yield* marchDay(path, otherFace, engine), otherChance)];
}

/**
 * A party that is never lost has only one path for each sequence of pace rolls, so its checks can be listed and their
 * chances multiplied.
 */
export function* exactOdds(start: ForecastStart, days: number, world: World): Task<ExactOdds> {
  const { time, party } = start;
  const engine = dryRunEngine(start, world);
  const moment = { time, party: isAstray(party) ? backOnCourse(party) : party };
  let paths: Path[] = [{ moment, chance: 1, neverLost: Number(!isAstray(party)) }];
  const ended = { chance: 0, neverLost: 0 };
  const odds: ExactOdds = { lostBy: [], endsOnDay: null };
  for (let day = 0; day < days; day++) {
    const goingOn: Path[] = [];
    for (const before of paths) {
      for (const { path, hasMarched } of yield* nextDays(before, engine)) {
        if (isTravelling(path.moment.party)) goingOn.push(path);
        else {
          ended.chance += path.chance;
          ended.neverLost += path.neverLost;
          if (roundOff(ended.chance) >= 0.5) odds.endsOnDay ??= day + Number(hasMarched);
        }
      }
    }
    paths = joinPaths(goingOn);
    odds.lostBy.push(roundOff(1 - paths.reduce((sum, path) => sum + path.neverLost, ended.neverLost), 12));
  }
  return odds;
}
