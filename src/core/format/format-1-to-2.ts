import { isRecord } from "../records";

const LINE_KEYS = { vouchedUntil: "confirmedUntil", redates: "dateShift", clock: "writtenAt", held: "awaitsAnswer" };
const PARTY_KEYS = {
  untold: "pendingSightings",
  entered: "enteredDice",
  amendment: "corrections",
  rulings: "rulingCount",
};
const PERIOD_KEYS = { called: "checkWasDue" };

function renameKeys(record: Record<string, unknown>, names: Record<string, string>): Record<string, unknown> {
  const renamed = (key: string): string => (Object.hasOwn(names, key) && names[key]) || key;
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [renamed(key), value]));
}

/** Format 1 left the check's die in the period after it was used. In format 2 a period holds only unused dice. */
function migratePeriod(old: Record<string, unknown>): Record<string, unknown> {
  const period = renameKeys(old, PERIOD_KEYS);
  const { checked, dice } = period;
  return checked && isRecord(dice) ? { ...period, dice: { ...dice, check: undefined } } : period;
}

/**
 * Format 1 did not count the time marched. Counting all the time since setting out keeps the day's end where it was.
 */
function migrateDay(day: Record<string, unknown>, time: unknown): Record<string, unknown> {
  return { ...day, secondsMarched: Math.max(0, Number(time) - Number(day.start)) || 0 };
}

function migratePlan(plan: unknown): unknown {
  return isRecord(plan) ? { ...plan, byCells: false, stopAtKeyed: false, stopAgain: false, playersMap: false } : plan;
}

function migrateParty(old: Record<string, unknown>, time: unknown): Record<string, unknown> {
  const party = renameKeys(old, PARTY_KEYS);
  const { period, day, corrections } = party;
  return {
    ...party,
    plan: migratePlan(party.plan),
    period: isRecord(period) ? migratePeriod(period) : period,
    day: isRecord(day) ? migrateDay(day, time) : day,
    // In format 1 only the check could be corrected.
    corrections: corrections === null ? {} : { check: corrections },
    landmarkInSight: null,
    formerMap: null,
    detour: null,
    cellTravel: null,
    missingPlace: null,
  };
}

export const format1To2 = {
  line(old: unknown): unknown {
    if (!isRecord(old)) return old;
    const line = renameKeys(old, LINE_KEYS);
    if (line.kind === "title") line.kind = "header";
    if (isRecord(line.party)) line.party = migrateParty(line.party, line.time);
    if (isRecord(line.order) && line.order.kind === "start")
      line.order = { ...line.order, plan: migratePlan(line.order.plan) };
    return line;
  },
};
