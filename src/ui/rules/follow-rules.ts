import type { Ledger } from "../../core/ledger/ledger";
import { isSameData } from "../../core/records";
import type { WriterRole } from "../../foundry/gm-tabs";
import { journeysToUpdate, storedSet } from "../../foundry/rules/rule-sets";
import { retries } from "../../foundry/tasks";
import { warn } from "../errors";
import type { Session } from "../session";

// Brings journeys up to date with an edit of their rules. The editor loads later, but this is needed on joining.

/** Has a journey follow the stored version of its rules, and tries again until it does. Returns whether it did at once. */
export function followStoredRules(session: Session, id: string): Promise<boolean> {
  // By the time of a retry, the journey may have ended, or it or the set may have been deleted.
  const isWanted = (): boolean => session.ledgers.active().some((ledger) => ledger.id === id && isOutOfDate(ledger));
  return retries.run({
    key: `rules/${id}`,
    work: async () => isWanted() && session.api.updateRules(id),
    warn: (error) => warn(session, error),
  });
}

function isOutOfDate({ rules }: Ledger): boolean {
  return !isSameData(storedSet(rules.id) ?? rules, rules);
}

/** Has each new writer finish any edit that was cut off after the set was stored. */
export function finishEditsOfRules(session: Session, tabs: WriterRole): void {
  function finish(): void {
    if (!tabs.isWriter()) return;
    for (const { id } of session.ledgers.active())
      if (journeysToUpdate().includes(id)) void followStoredRules(session, id);
  }
  tabs.onWriterChange(finish);
  finish();
}
