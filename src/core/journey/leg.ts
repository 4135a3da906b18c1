import { milesBetween, milesUntilWithin, walk, type Point } from "../geometry";
import { assess } from "../rules/assess";
import type { Engine, Moment, Outcome } from "./context";
import { actualHeading, believedHeading } from "./headings";
import { backOnCourse, type Leg, type Party } from "./party";

const REACH_MILES = 1;
/** Where the believed position waits for a party that is really homing on its goal. */
const JUST_SHORT_MILES = 0.001;
/** Rounding must not put off until tomorrow an arrival that falls on the day's last step. */
const SLACK_MILES = 1e-6;

export function milesPerMarchingDay(party: Party, { rules }: Pick<Engine, "rules">): number {
  return party.plan.milesPerDay / assess(rules, party.conditions).costPerMile;
}

/** The way back takes the time that it took to come, whatever the ground is now. */
function legToFork(party: Party, fork: NonNullable<Party["fork"]>, from: number, until: number): Leg {
  const seconds = Math.max(fork.seconds, 1);
  const stride = (start: Point, end: Point): Leg["actual"] => {
    const miles = milesBetween(start, end);
    return { miles, milesPerSecond: miles / seconds };
  };
  return {
    until: Math.min(until, from + seconds),
    believed: stride(party.believed, fork.believed),
    actual: stride(party.actual, fork.actual),
    endsAt: from + seconds <= until ? "fork" : null,
  };
}

/** The walk from `from` to `until`, cut short where the party finds its goal or believes that it should. */
export function planLeg(party: Party, from: number, until: number, engine: Engine): Leg {
  const { course, fork, plan } = party;
  if (fork?.returning) return legToFork(party, fork, from, until);

  const milesPerSecond = milesPerMarchingDay(party, engine) / (plan.hoursPerDay * engine.calendar.hourSeconds);
  const goal = course?.kind === "goal" ? course : null;
  const toArrive = goal ? milesUntilWithin(party.actual, actualHeading(party) ?? 0, goal.at, REACH_MILES) : Infinity;
  const toBelieve = goal?.missedOn === null ? milesBetween(party.believed, goal.at) : Infinity;
  const homing = party.state === "on-course";
  const toStop = homing ? toArrive : Math.min(toArrive, toBelieve);

  const fullMiles = milesPerSecond * (until - from);
  const stops = toStop <= fullMiles + SLACK_MILES;
  const miles = stops ? toStop : fullMiles;
  const secondsToStop = Math.max(1, Math.ceil((toStop - SLACK_MILES) / milesPerSecond));
  const believedMiles = homing ? Math.min(miles, Math.max(0, toBelieve - JUST_SHORT_MILES)) : miles;
  return {
    until: stops ? Math.min(until, from + secondsToStop) : until,
    believed: { miles: believedMiles, milesPerSecond },
    actual: { miles, milesPerSecond },
    endsAt: stops ? (toStop === toArrive ? "arrived" : "goal-missing") : null,
  };
}

/** The party at a later time: walked along its leg as far as that time, or the leg's end, and standing still. */
export function partyAt({ time, party }: Moment, later: number): Party {
  const { leg, fork, hour } = party;
  if (!leg) return party;
  const seconds = Math.min(later, leg.until) - time;
  const along = (start: Point, heading: number | null, stride: Leg["actual"]): Point =>
    walk(start, heading ?? 0, Math.min(stride.miles, stride.milesPerSecond * seconds));
  return {
    ...party,
    believed: along(party.believed, believedHeading(party), leg.believed),
    actual: along(party.actual, actualHeading(party), leg.actual),
    fork: fork && { ...fork, seconds: fork.seconds + (fork.returning ? -seconds : seconds) },
    hour: { ...hour, secondsLeft: hour.secondsLeft - seconds },
    leg: null,
  };
}

/** What happens at the end of a leg that was cut short. */
export function finishLeg(moment: Moment, leg: Leg): Outcome {
  const party = partyAt(moment, leg.until);
  const { course, fork } = party;
  if (leg.endsAt === "fork" && fork) {
    return {
      party: backOnCourse({ ...party, believed: fork.believed, actual: fork.actual }),
      events: [{ kind: "fork" }],
    };
  }
  if (leg.endsAt === "goal-missing" && course?.kind === "goal") {
    const missed = { ...course, missedOn: believedHeading(moment.party) };
    return {
      party: { ...party, believed: course.at, course: missed, halt: "goal-missing" },
      events: [{ kind: "stop", stop: "goal-missing" }],
    };
  }
  return {
    party: backOnCourse({ ...party, believed: party.actual, course: null, halt: "arrived" }),
    events: [{ kind: "stop", stop: "arrived" }],
  };
}
