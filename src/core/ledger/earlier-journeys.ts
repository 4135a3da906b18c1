import type { StartOrder } from "../orders/start";
import type { Ledger } from "./ledger";

// A journey can continue an earlier one of the same party. It names that one by the id of its start order, which stays
// the same when an import gives the journey a new id.

export interface EarlierJourney {
  ledger: Ledger;
  /** The index of its last line that the party had come to when the next journey started. */
  line: number;
}

interface Index {
  byStartId: Map<string, Ledger>;
  /** The start ids of the journeys that another continues. */
  continued: Set<string | undefined>;
}

const indexes = new WeakMap<readonly Ledger[], Index>();

export function startIdOf({ record: [start] }: Ledger): string {
  return start?.kind === "order" ? start.id : "";
}

export function continuationOf({ record: [start] }: Ledger): StartOrder["continues"] {
  return start?.kind === "order" && start.order.kind === "start" ? start.order.continues : undefined;
}

function indexOf(ledgers: readonly Ledger[]): Index {
  const index = indexes.get(ledgers) ?? {
    byStartId: new Map(ledgers.map((ledger) => [startIdOf(ledger), ledger])),
    continued: new Set(ledgers.map((ledger) => continuationOf(ledger)?.start)),
  };
  indexes.set(ledgers, index);
  return index;
}

/** Whether one of `ledgers` continues the journey. */
export function isContinued(ledger: Ledger, ledgers: readonly Ledger[]): boolean {
  return indexOf(ledgers).continued.has(startIdOf(ledger));
}

/** Yields the journeys that led up to one, latest first. It stops at one that has been deleted. */
export function* earlierJourneys(latest: Ledger, ledgers: readonly Ledger[]): Generator<EarlierJourney> {
  const { byStartId } = indexOf(ledgers);
  // The journeys of an edited backup could form a loop.
  const seen = new Set([latest]);
  for (let link = continuationOf(latest); link;) {
    const ledger = byStartId.get(link.start);
    if (!ledger || seen.has(ledger)) return;
    seen.add(ledger);
    yield { ledger, line: link.line };
    link = continuationOf(ledger);
  }
}
