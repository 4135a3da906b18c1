import { entryAt, type Ledger } from "../../core/ledger/ledger";
import type { Ledgers } from "../../service/ledgers";

/** For each list of ledgers, the time of the latest entry in any of them. */
const latestTimes = new WeakMap<readonly Ledger[], number>();

/**
 * Returns the ledgers that can be under way at `now`. Those are the active ones, unless the clock has been turned back,
 * which can bring an ended journey back into view.
 */
export function ledgersInPlay(ledgers: Ledgers, now: number): readonly Ledger[] {
  const all = ledgers.all();
  const latest = latestTimes.get(all) ?? all.reduce((time, ledger) => Math.max(time, entryAt(ledger).time), -Infinity);
  latestTimes.set(all, latest);
  return now < latest ? all : ledgers.active();
}
