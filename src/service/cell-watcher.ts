import { recordEnd } from "../core/journey/leg";
import { isBehind } from "../core/ledger/catch-up";
import { cellVisitsDuring, entryEnd, type CellVisit } from "../core/ledger/crossings";
import { countUpTo, countWhile, entryAt, type Entry, type Ledger } from "../core/ledger/ledger";
import type { Cell } from "../core/map/journey-cells";
import { terrainKeyAt } from "../core/map/site";
import type { World } from "../core/world";
import type { JourneyClient } from "./journey-client";
import { extendsLedger } from "./ledgers";

// Finds the cells that parties enter as the clock moves. A leg is stored at its start, so a party can enter a cell
// while its ledger stays the same.

export interface CellEntered {
  id: string;
  time: number;
  cell: Cell;
  believedCell: Cell | null;
  /** The terrain mark at the cell's centre, or the key of one of the GM's own kinds. */
  terrain: string | null;
}

/**
 * For each journey on the march: the index of its latest line to be reported on, and how many seconds of that leg were.
 */
export type ReportedLegs = Record<string, [index: number, seconds: number]>;

/** Keeps `ReportedLegs` in the browser. After a rewind and a reload, nothing else says how far the clock had got. */
export interface ReportedLegStore {
  read(): ReportedLegs;
  write(legs: ReportedLegs): void;
}

/** How much of one journey has been reported. */
interface Reported {
  /** The index of the latest line that was looked at. Entries that are added later have higher ones. */
  index: number;
  /** For the legs that have not been reported to their end: how many seconds were, by line index. */
  seconds: Map<number, number>;
}

/** Reports each cell once, when the clock has passed the time at which the party enters it. */
export class CellWatcher {
  readonly #client: JourneyClient;
  readonly #store: ReportedLegStore;
  readonly #report: (entered: CellEntered) => void;
  readonly #reported = new Map<string, Reported>();
  /** The journeys that may have something left to report. */
  readonly #open = new Set<string>();
  /** No party enters a cell before this world time, unless a ledger or a map changes. */
  #quietUntil = -Infinity;

  constructor(client: JourneyClient, store: ReportedLegStore, report: (entered: CellEntered) => void) {
    this.#client = client;
    this.#store = store;
    this.#report = report;
    const stored = store.read();
    for (const ledger of client.ledgers.all()) this.#skipPast(ledger, stored[ledger.id]);
    client.ledgers.onChange((before, after) => {
      if (!after) return;
      if (before && extendsLedger(after, before)) this.#open.add(after.id);
      else this.#skipPast(after);
      this.check();
    });
  }

  /** Call on every advance of the clock. */
  onClock(): void {
    if (this.#client.clock.now() >= this.#quietUntil) this.check();
  }

  /** Call when a map may have changed. */
  check(): void {
    this.#quietUntil = Infinity;
    if (this.#open.size === 0) return;
    const [now, world] = [this.#client.clock.now(), this.#client.readWorld()];
    const entered = [...this.#open].flatMap((id) => this.#takeNew(id, now, world));
    if (entered.length > 0) this.#save();
    for (const each of entered) this.#report(each);
  }

  /** Counts as reported all that had happened when this tab first saw a journey. */
  #skipPast(ledger: Ledger, [storedIndex, storedSeconds = 0]: number[] = []): void {
    const { index, time } = entryAt(ledger);
    const seconds = Math.max(0, this.#client.clock.now() - time, storedIndex === index ? storedSeconds : 0);
    this.#reported.set(ledger.id, { index, seconds: new Map([[index, seconds]]) });
    this.#open.add(ledger.id);
  }

  #takeNew(id: string, now: number, world: World): CellEntered[] {
    const [ledger, reported] = [this.#client.ledgers.find(id), this.#reported.get(id)];
    if (!ledger || !reported) {
      this.#open.delete(id);
      return [];
    }
    // A rest or a fight may yet cut the stored leg short. Catching up changes the ledger, which brings another check.
    if (isBehind(ledger, now, world)) {
      this.#quietUntil = -Infinity;
      return [];
    }

    const { record } = ledger;
    const visits: CellVisit[] = [];
    const count = countUpTo(record, now);
    for (let position = countWhile(record, ({ index }) => index <= reported.index) - 1; position < count; position++)
      visits.push(...takeUnreported(record, position, reported, now, world));

    const last = entryAt(ledger);
    if (count < record.length) this.#quietUntil = Math.min(this.#quietUntil, record[count]?.time ?? now);
    else if (!last.party.map || now >= recordEnd(last)) this.#open.delete(id);
    else {
      const next = cellVisitsDuring(record, count - 1, Infinity, world).find(({ time }) => time >= now - 1);
      // The time of a visit is rounded to a second.
      this.#quietUntil = Math.min(this.#quietUntil, (next?.time ?? Infinity) - 1);
    }
    return visits.map(({ time, cell, believedCell, site }) => ({
      id,
      time,
      cell,
      believedCell,
      terrain: terrainKeyAt(site),
    }));
  }

  #save(): void {
    const legs: ReportedLegs = {};
    for (const { id } of this.#client.ledgers.active()) {
      const reported = this.#reported.get(id);
      if (reported) legs[id] = [reported.index, reported.seconds.get(reported.index) ?? Number.MAX_SAFE_INTEGER];
    }
    this.#store.write(legs);
  }
}

/** Returns the visits of one entry that have not been reported, and notes that they now are. */
function takeUnreported(
  record: readonly Entry[],
  position: number,
  reported: Reported,
  now: number,
  world: World,
): CellVisit[] {
  const entry = record[position];
  if (!entry) return [];
  const { index, time } = entry;
  const until = entryEnd(record, position, now);
  const isNew = index > reported.index;
  const reportedUntil = time + (reported.seconds.get(index) ?? Infinity);
  if (!isNew && until <= reportedUntil) return [];

  reported.index = Math.max(reported.index, index);
  // An order cuts a leg short, and undoing the order brings the rest of the leg back.
  if (until < recordEnd(entry)) reported.seconds.set(index, until - time);
  else reported.seconds.delete(index);
  const earlier = isNew ? [] : cellVisitsDuring(record, position, reportedUntil, world);
  return cellVisitsDuring(record, position, until, world).slice(earlier.length);
}
