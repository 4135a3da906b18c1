import { assess } from "../rules/assess";
import { nextMarch, type Calendar, type March } from "../schedule";
import type { Engine, Moment, Outcome } from "./context";
import { partyAt, planLeg } from "./leg";
import { navigate } from "./navigate";
import type { Party } from "./party";

/** The next leg as it is about to begin, before any die is rolled. Nothing in it depends on being lost. */
export interface Threshold {
  march: March;
  /** With its day, hour and period moved on. */
  party: Party;
  opensDay: boolean;
  opensPeriod: boolean;
  /** This is the period's first marching in conditions that call for a check. */
  callsCheck: boolean;
  question: "conditions" | "roll" | null;
}

/** A clock with fractions of a second can leave a sliver of an hour that is too short to move the time at all. */
const SHORTEST_LEG_SECONDS = 0.01;

export function recordEnd({ time, party }: Moment): number {
  return party.leg?.until ?? time;
}

/** Half a day's leeway lets the GM move the time of setting out without the day being checked again. */
function isNewDay({ day }: Party, march: March, calendar: Calendar): boolean {
  return day === null || march.dayStart - day.start >= calendar.daySeconds / 2;
}

export function threshold(last: Moment, { rules, calendar }: Engine): Threshold {
  const before = partyAt(last, Infinity);
  const { plan, day, hour, answeredUntil } = before;
  const march = nextMarch(plan, before.marchUntil, recordEnd(last), calendar);
  const opensDay = isNewDay(before, march, calendar);
  const opensHour = opensDay || hour.secondsLeft < SHORTEST_LEG_SECONDS;
  const opensPeriod = rules.period === "day" ? opensDay : opensHour;
  const party: Party = {
    ...before,
    day: { count: (day?.count ?? 0) + Number(opensDay), start: Math.max(march.dayStart, day?.start ?? -Infinity) },
    ...(opensHour && { hour: { count: hour.count + 1, secondsLeft: calendar.hourSeconds } }),
    ...(opensPeriod && {
      period: { called: false, checked: false, veered: false, dice: before.entered },
      entered: null,
    }),
  };

  // Whether the goal is in a magic map's range is a secret, so here it is taken not to be.
  const { waiver, hopeless } = assess(rules, party.conditions, party.course?.kind === "goal" ? Infinity : 0);
  const callsCheck = !party.period.called && !waiver;
  const asks = opensDay && day !== null && plan.ask === "daily" && march.from >= (answeredUntil ?? -Infinity);
  const needsDie = plan.dice === "table" && callsCheck && !hopeless && !party.excused && party.period.dice === null;
  return { march, party, opensDay, opensPeriod, callsCheck, question: asks ? "conditions" : needsDie ? "roll" : null };
}

/** Crosses the threshold: makes the rolls, and works out the walk to the end of the marching hour. */
export function beginLeg({ march, party: before, opensPeriod, callsCheck }: Threshold, engine: Engine): Outcome {
  const { party: navigated, events } = navigate(before, opensPeriod, engine);
  const party: Party = {
    ...navigated,
    period: { ...navigated.period, called: navigated.period.called || callsCheck },
    veer: navigated.veer && { ...navigated.veer, fresh: null },
    amendment: null,
    excused: false,
  };
  if (party.halt) return { party, events };
  const until = Math.min(march.until, march.from + party.hour.secondsLeft);
  return { party: { ...party, leg: planLeg(party, march.from, until, engine) }, events };
}
