import { recordEnd } from "../journey/leg";
import { entryAt, type Ledger } from "./ledger";

/** Whether the GM has yet to say if the time between an imported journey's record and this world's clock passed. */
export function hasUnansweredImport(ledger: Ledger, now: number): boolean {
  const { imported, record } = ledger;
  if (!imported || Math.min(now, imported.time) <= recordEnd(entryAt(ledger))) return false;
  return !record.some(
    (entry) => entry.index > imported.index && entry.kind === "order" && entry.order.kind === "answerJump",
  );
}
