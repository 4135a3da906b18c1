import { advanceDice } from "../rolls/pending-dice";
import { rollsByCell, tablesOf } from "../rules/features";
import { isNewDay, type March } from "../schedule";
import { isMostlyDark } from "./conditions";
import type { Engine } from "./engine";
import { SHORTEST_LEG_SECONDS } from "./leg";
import type { Party } from "./party";
import { memoryForLeg } from "./stop-memory";

// Moves a party's marching day, hour, cell and period on as a leg begins.

/** Less of a cell than this counts as none. */
const SHORTEST_CELL_MILES = 0.01;

/**
 * Whether a leg begins a new marching day, hour, cell or period. A new day also begins a new hour, and a new period
 * unless a period is a cell.
 */
interface Openings {
  day: boolean;
  hour: boolean;
  cell: boolean;
  period: boolean;
}

export function findOpenings({ day, hour, cell, period }: Party, march: March, { rules, calendar }: Engine): Openings {
  const opensDay = isNewDay(day, march.dayStart, calendar);
  const opensHour = opensDay || hour.secondsLeft < SHORTEST_LEG_SECONDS;
  const opensCell = rollsByCell(rules) && (cell?.milesLeft ?? 0) < SHORTEST_CELL_MILES;
  const isPeriodOver = typeof rules.period === "number" && hour.count - period.firstHour + 1 >= rules.period;
  const opensPeriod = rules.period === "cell" ? opensCell : opensDay || (opensHour && isPeriodOver);
  return { day: opensDay, hour: opensHour, cell: opensCell, period: opensPeriod };
}

/** Advances the party's day, hour and period. A new period takes the dice that the GM entered in advance. */
export function advanceCounters(party: Party, march: March, opens: Openings, engine: Engine): Partial<Party> {
  const day = {
    secondsMarched: 0,
    ...(!opens.day && party.day),
    start: Math.max(march.dayStart, party.day?.start ?? -Infinity),
  };
  const hour = opens.hour ? { count: party.hour.count + 1, secondsLeft: engine.calendar.hourSeconds } : party.hour;
  const counters = {
    day,
    hour,
    stoppedFor: memoryForLeg(party, opens.day),
    ...advanceCell(party, opens, engine),
    ...(opens.day && party.cellTravel?.lapses && { cellTravel: { ...party.cellTravel, paid: 0, paidToward: null } }),
  };
  if (!opens.period) return counters;
  const canCircle = tablesOf(engine.rules).some(({ rows }) => rows.some(({ kind }) => kind === "circle"));
  const period = {
    count: party.period.count + 1,
    firstHour: hour.count,
    dark: isMostlyDark(march, party, engine),
    checkWasDue: false,
    checked: false,
    veered: false,
    ...(canCircle && { beganAt: party.actual }),
  };
  return { ...counters, period, pendingDice: advanceDice(party) };
}

function advanceCell({ cell }: Party, opens: Openings, { rules }: Engine): Pick<Party, "cell"> {
  if (opens.cell) return { cell: { count: (cell?.count ?? 0) + 1, milesLeft: rules.cellMiles ?? 0 } };
  // The rules may have been edited so that they no longer count cells.
  return cell && !rollsByCell(rules) ? { cell: undefined } : {};
}
