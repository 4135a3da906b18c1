import { PACE_OCCASION, paceDieOf } from "../checks/pace-roll";
import type { Dice } from "../dice";
import { roundOff } from "../geometry";
import type { Engine, Outcome } from "../journey/engine";
import { isCheck } from "../journey/events";
import { backOnCourse, isAstray } from "../journey/navigation";
import { isTravelling } from "../journey/party-state";
import { chanceOfLosing } from "../rules/odds";
import type { PaceDie } from "../rules/rules";
import type { Task } from "../task";
import type { World } from "../world";
import { dryRun, dryRunEngine, type ForecastStart } from "./dry-run";
import { joinPaths, type Path } from "./paths";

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
