import type { MapLink } from "../journey/party";
import type { StartOrder } from "../orders/start";
import { entryAt, type Ledger } from "./ledger";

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

export function splitOf({ record: [start] }: Ledger): StartOrder["splits"] {
  return start?.kind === "order" && start.order.kind === "start" ? start.order.splits : undefined;
}

/** Returns a journey's link at some time. A part of a party that split off with no token of its own only borrows one. */
export function ownLinkOf(ledger: Ledger, time?: number): MapLink | null {
  const { map } = entryAt(ledger, time).party;
  return map && (map.follows || !splitOf(ledger)) ? map : null;
}

/** Another journey joined one at the line with some index. */
interface Join {
  journey: string;
  line: number;
}

/** A journey that has ended keeps its ledger, so its record is gone through only once. */
const joins = new WeakMap<Ledger, Join[]>();

export function joinsOf(ledger: Ledger): Join[] {
  const found =
    joins.get(ledger) ??
    ledger.record.flatMap((entry) =>
      entry.kind === "order" && entry.order.kind === "join" && entry.order.outcome !== "ends"
        ? { journey: entry.order.journey, line: entry.index }
        : [],
    );
  joins.set(ledger, found);
  return found;
}

function indexOf(ledgers: readonly Ledger[]): Index {
  const index = indexes.get(ledgers) ?? {
    byStartId: new Map(ledgers.map((ledger) => [startIdOf(ledger), ledger])),
    continued: new Set(ledgers.map((ledger) => continuationOf(ledger)?.start)),
  };
  indexes.set(ledgers, index);
  return index;
}

export function journeyWithStart(startId: string, ledgers: readonly Ledger[]): Ledger | undefined {
  return indexOf(ledgers).byStartId.get(startId);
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
