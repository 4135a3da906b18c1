import { roundOff } from "../geometry";
import type { Engine, Moment } from "./engine";
import { finishLeg } from "./finish-leg";
import { backOnCourse, isBacktracking } from "./navigation";
import type { Party } from "./party";
import { isTravelling } from "./party-state";
import { withPlannedLeg } from "./plan-leg";
import { prepareLeg } from "./prepare-leg";

// Works out when the party expects to stop, for the labels of the Travel buttons.

export interface ExpectedEnd {
  time: number;
  /** The seconds of marching until the start of the minute that the clock will then show. */
  marchingSeconds: number;
}

/** Returns the party as it believes itself to be: on course, and where its reckoning puts it. */
function asBelieved(party: Party): Party {
  const { course, believed } = party;
  const searchHeading = course?.kind === "goal" ? course.missedOn : null;
  return {
    ...backOnCourse(party),
    actual: believed,
    // The party walks on through a place that it has missed, so it expects to get across there.
    stoppedFor: party.stoppedFor.map((each) => (each.outcome === "missing" ? { ...each, outcome: "crossed" } : each)),
    course: searchHeading === null ? course : { kind: "heading", degrees: searchHeading },
    halt: null,
    stop: null,
    leg: null,
  };
}

/** Returns the end of the party's step, or the first stop that it expects. Returns null if there is none by `until`. */
export function expectedEnd({ time, party }: Moment, until: number, journeyEngine: Engine): ExpectedEnd | null {
  const engine = { ...journeyEngine, isDryRun: true };
  if (isBacktracking(party) || !party.course) return null;
  let last: Moment = { time, party: asBelieved(party) };
  let marchingSeconds = 0;
  while (isTravelling(last.party)) {
    const { march, party: prepared } = prepareLeg(last, engine);
    if (march.from >= until) return null;
    const planned = withPlannedLeg(prepared, march, engine);
    const { leg } = planned;
    marchingSeconds += leg.until - march.from;
    last = { time: march.from, party: planned };
    if (leg.endings.length > 0) last = { time: leg.until, party: finishLeg(last, leg).party };
  }
  // A stop at a place is not rounded to the minute. The clock does not show its odd seconds, so they are not counted.
  const { midnight, minuteSeconds } = engine.calendar;
  const minuteStart = midnight + Math.floor(roundOff((last.time - midnight) / minuteSeconds, 6)) * minuteSeconds;
  return { time: last.time, marchingSeconds: Math.max(0, marchingSeconds - (last.time - minuteStart)) };
}
