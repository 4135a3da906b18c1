import type { Ledger } from "../../core/ledger/ledger";
import { nextMarch } from "../../core/schedule";
import type { ConditionsForm } from "../forms/condition-fields";

/**
 * Returns the keys of the ticks that the morning's dialog clears: those that last one day, and were set for an earlier
 * march than the one at `time`.
 */
export function lapsedTicks({ record }: Ledger, time: number, { formatter, rules, party }: ConditionsForm): string[] {
  const lastLeg = record.findLastIndex(({ kind }) => kind === "leg");
  const setForToday = record.slice(lastLeg + 1).flatMap((entry) => {
    if (entry.kind !== "order" || entry.order.kind !== "setConditions") return [];
    return nextMarch(entry.party, entry.time, formatter.calendar).until > time ? Object.keys(entry.order.changes) : [];
  });
  return rules.fields
    .filter((field) => field.kind === "tick" && field.oneDay && party.conditions[field.key] === true)
    .map(({ key }) => key)
    .filter((key) => !setForToday.includes(key));
}
