import { continuationOf, splitOf, startIdOf } from "../ledger/earlier-journeys";
import { hasEnded, type Entry, type Ledger } from "../ledger/ledger";
import { isSameCell, type GridLayout } from "../map/cell-grid";
import { isSameLayout } from "../map/regrid";
import { sceneIdOf } from "../map/relink";
import type { TerrainKind } from "../terrain/kinds";
import type { World } from "../world";
import { drawingsDuring, withLayout, type Drawing, type EntryDrawings } from "./entry-drawings";
import { isFinding, isOrder, withholdsJump } from "./findings";
import { layoutOfLine, type EarlierLayout } from "./sketch-layouts";

// Works out all that one journey ever draws on the players' map. The result does not depend on the clock.

export interface Confirmation {
  time: number;
  /** How many of the journey's drawings had been made by then. */
  drawn: number;
  /** How many of those it confirms. The others were drawn after the party was found, when it may have strayed again. */
  confirmed: number;
  /**
   * Cells that the party was really in, and may have no drawing of. Moving freely, it can cross one between two
   * drawings.
   */
  entered: Drawing[];
  /** Whether the party had been found by then, on this journey or a later one. */
  isFound: boolean;
}

export interface SketchHistory {
  /** The id of the journey's start order, which every copy of the journey shares. */
  journey: string;
  /** The ids of the scenes that it draws on. */
  scenes: ReadonlySet<string>;
  /** Oldest first. */
  drawings: Drawing[];
  confirmations: Confirmation[];
  /** The indexes of the lines at which the party learned where it was. */
  findings: number[];
  /** The cells that it was really in, and that none of its own confirmations has. */
  unconfirmed: Drawing[];
  /** Whether painting or marking the map can change it. That does not depend on whether the party is lost. */
  readsMap: boolean;
}

function hasGridChanged(before: Drawing | undefined, after: Drawing | undefined): boolean {
  return before !== undefined && before.scene === after?.scene && !isSameLayout(before.layout, after.layout);
}

/**
 * Reads ledgers, and remembers what it has read. Make a new one when a scene's layouts or the kinds of terrain have
 * changed, and call `forgetMap` when only the terrain has.
 */
export class SketchReader {
  readonly #kinds: readonly TerrainKind[];
  readonly #earlierLayouts: ReadonlyMap<string, readonly EarlierLayout[]>;
  readonly #histories = new WeakMap<Ledger, SketchHistory>();
  /** The histories that go by the map as it is. */
  #historiesFromMap = new WeakMap<Ledger, SketchHistory>();
  /** By the id of a journey under way, whose ledger is read again each time that it grows. */
  readonly #entries = new Map<string, WeakMap<Entry, EntryDrawings>>();

  /** `earlierLayouts` are by scene id. */
  constructor(kinds: readonly TerrainKind[], earlierLayouts = new Map<string, readonly EarlierLayout[]>()) {
    this.#kinds = kinds;
    this.#earlierLayouts = earlierLayouts;
  }

  historyOf(ledger: Ledger, world: World): SketchHistory {
    const history = this.#histories.get(ledger) ?? this.#historiesFromMap.get(ledger) ?? this.#read(ledger, world);
    (history.readsMap ? this.#historiesFromMap : this.#histories).set(ledger, history);
    return history;
  }

  forgetMap(): void {
    this.#historiesFromMap = new WeakMap();
    this.#entries.clear();
  }

  #read(ledger: Ledger, world: World): SketchHistory {
    const { record } = ledger;
    const drawingsAt = this.#entryReader(ledger, world);
    const isContinuation = (continuationOf(ledger) ?? splitOf(ledger)) !== undefined;
    const findings: number[] = [];
    const drawings: Drawing[] = [];
    const confirmations: Confirmation[] = [];
    const entered: Drawing[] = [];
    let found = { drawings: 0, entered: 0 };
    let last: Drawing | undefined;
    let readsMap = false;
    for (const [position, entry] of record.entries()) {
      const previous = record[position - 1];
      const isReveal = isOrder(entry, "reveal");
      const isDrawing = entry.party.plan.playersMap && entry.party.map !== null;
      const during = isDrawing ? drawingsAt(entry, record[position + 1]?.time ?? Infinity) : undefined;
      // A scene that is missing, or has no grid, may get one.
      readsMap ||= isDrawing && (during?.readsMap ?? true);
      // With no jump to reveal, the order is accepted only while the party knows where it is.
      if (isFinding(entry, previous) || (isReveal && !previous?.party.map?.withheld)) {
        // The GM may have put the party in this cell, so it may have no drawing. It is dated from the journey's start,
        // so that a real drawing of the same cell counts as later and is the one that is shown.
        const here = during?.believed[0];
        if (here) entered.push({ ...here, time: record[0]?.time ?? entry.time });
        found = { drawings: drawings.length, entered: entered.length };
        findings.push(entry.index);
      }
      if (isReveal && (drawings.length > 0 || isContinuation)) {
        const counts = { drawn: drawings.length, confirmed: found.drawings, isFound: findings.length > 0 };
        confirmations.push({ time: entry.time, ...counts, entered: entered.splice(0, found.entered) });
        found.entered = 0;
      }
      // A reveal, a new withheld jump or a new grid changes the shown cell with no walking, so that gets no drawing.
      const isNewGrid = !isOrder(entry, "move") && hasGridChanged(last, during?.believed[0]);
      if (!during || isReveal || withholdsJump(entry, previous) || isNewGrid) last = during?.believed[0];
      for (const drawing of during?.believed ?? []) {
        if (last?.scene !== drawing.scene || !isSameCell(last.shown, drawing.shown))
          drawings.push(isContinuation && !previous ? { ...drawing, isCarriedOver: true } : drawing);
        last = drawing;
      }
      entered.push(...(during?.entered ?? []));
    }
    const scenes = new Set(drawings.map(({ scene }) => scene));
    return { journey: startIdOf(ledger), scenes, drawings, confirmations, findings, unconfirmed: entered, readsMap };
  }

  /** Returns a function that reads one of a ledger's entries, on the layout that its scene had at the time. */
  #entryReader(ledger: Ledger, world: World): (entry: Entry, until: number) => EntryDrawings | undefined {
    const known = this.#entries.get(ledger.id) ?? new WeakMap<Entry, EntryDrawings>();
    if (hasEnded(ledger)) this.#entries.delete(ledger.id);
    else this.#entries.set(ledger.id, known);
    const firstLeg = ledger.record.find(({ kind }) => kind === "leg");
    const worlds = new Map<GridLayout, World>();
    const worldOf = ({ party: { map }, index }: Entry): World => {
      const layout = map && layoutOfLine(this.#earlierLayouts.get(sceneIdOf(map)) ?? [], startIdOf(ledger), index);
      if (!layout) return world;
      const earlier = worlds.get(layout) ?? withLayout(world, layout);
      worlds.set(layout, earlier);
      return earlier;
    };
    return (entry, until) => {
      const before = known.get(entry);
      // What is drawn before the first march goes by that march, so it is always read again.
      if (before?.until === until && firstLeg && entry.index >= firstLeg.index) return before;
      const during = drawingsDuring(entry, { until, firstLeg, kinds: this.#kinds }, worldOf(entry));
      if (during) known.set(entry, during);
      return during;
    };
  }
}
