import type { Dice } from "../dice";
import { beginLeg } from "../journey/begin-leg";
import { withCourse } from "../journey/detour";
import type { Engine, Moment, Outcome } from "../journey/engine";
import { finishLeg } from "../journey/finish-leg";
import { marchAfter, partyAt, recordEnd } from "../journey/leg";
import { isAstray, withState } from "../journey/navigation";
import type { OrderedCourse } from "../journey/ordered-course";
import type { Party } from "../journey/party";
import { isAtObstacle, isTravelling, liftStop, stopOf, withoutSearch } from "../journey/party-state";
import { prepareLeg } from "../journey/prepare-leg";
import { isSearching } from "../journey/search";
import { NO_PENDING_DICE, withCorrection } from "../rolls/pending-dice";
import type { Rules } from "../rules/rules";
import { checkWorldTime } from "../schedule";
import type { Task } from "../task";
import type { Daylight, World } from "../world";

// Runs a journey forward for a forecast, with dice of its own and without writing to the ledger.

/** What to forecast from. */
export interface ForecastStart extends Moment {
  rules: Rules;
  /** For a journey that has yet to start. A goal that is some days away then moves if the pace changes. */
  orderedCourse?: OrderedCourse;
}

/** Returns how a lost party can recover by itself: by plotting a course, by a later roll, or not at all. */
export function recoveryUnder({ plot, retry, recheck }: Rules): "plot" | "retry" | "none" {
  if (plot) return "plot";
  return (retry ?? recheck) ? "retry" : "none";
}

/** Returns dice that roll the same sequence every time, so that a forecast changes only when the journey does. */
function forecastDice(): Dice {
  let state = 1;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides) + 1;
  };
}

/**
 * Returns an engine for forecasts. It does not use the journey's seed, so it can't reveal the real rolls, and it caches
 * what it reads from the world.
 */
export function dryRunEngine({ rules, party }: ForecastStart, world: World): Engine {
  const surroundings = world.surroundingsOf(party);
  const daylightByTime = new Map<number, Daylight>();
  const daylight = (time: number): Daylight => {
    const result = daylightByTime.get(time) ?? world.daylight(time);
    daylightByTime.set(time, result);
    return result;
  };
  return {
    calendar: world.calendar,
    pauses: [],
    daylight,
    surroundingsOf: () => surroundings,
    rules,
    dice: forecastDice(),
    isDryRun: true,
  };
}

/**
 * Lifts a stop as a GM would. The party stays stopped if it has arrived, has met an obstacle, or has missed its
 * goal with no way to recover under the rules.
 */
function continueFromStop(party: Party, rules: Rules): Party {
  const [stop, { state }] = [stopOf(party), party.navigation];
  // A search that has taken the token to the edge of the picture turns back.
  if (stop === "place-missing" && isAtObstacle(party) && isSearching(party))
    return withCourse(party, withoutSearch(party.course));
  if (stop === "arrived" || isAtObstacle(party) || stop === null) return party;
  if (stop !== "goal-missing" || state === "on-course") return liftStop(party);
  return isAstray(party) && recoveryUnder(rules) !== "none" ? withState(liftStop(party), "aware") : party;
}

/**
 * Marches for `days` marching days, counting the one under way, and returns the moment at the end. `onLeg` is called as
 * each leg begins. With `passesEveryCheck`, every check is ruled a pass.
 */
export function* dryRun(
  { time, party }: Moment,
  days: number,
  engine: Engine,
  onLeg: (outcome: Outcome, day: number) => void,
  passesEveryCheck = false,
): Task<Moment> {
  checkWorldTime(time);
  const { calendar, rules } = engine;
  // The party leaves camp at once, and any dice that the GM has entered are ignored.
  const halt = party.halt === "camped" ? null : party.halt;
  let last: Moment = {
    time,
    party: {
      ...party,
      plan: { ...party.plan, dice: "secret", stopAtKeyed: false },
      halt,
      pendingDice: NO_PENDING_DICE,
    },
  };
  const firstDay = marchAfter(last, calendar).dayStart;
  for (;;) {
    const { leg } = last.party;
    const walked = leg?.endings.length ? finishLeg(last, leg).party : partyAt(last, Infinity);
    last = { time: recordEnd(last), party: continueFromStop(walked, rules) };
    if (!isTravelling(last.party)) return last;

    const next = prepareLeg(last, engine);
    const day = Math.round((next.march.dayStart - firstDay) / calendar.daySeconds);
    if (day >= days) return last;
    if (passesEveryCheck) next.party = withCorrection(next.party, "check", () => ({ lost: false }));
    const outcome = beginLeg(next, engine);
    onLeg(outcome, day);
    last = { time: next.march.from, party: outcome.party };
    yield;
  }
}
