import { isSamePlace } from "../geometry";
import type { SiteMarks } from "../journey/party";
import { cellVisitsOf, legCrossings, siteOf } from "../ledger/crossings";
import { continuationOf } from "../ledger/earlier-journeys";
import type { Entry, Ledger } from "../ledger/ledger";
import { isSameCell } from "../map/cell-grid";
import { sceneIdOf } from "../map/relink";
import { marksAt } from "../map/site";
import type { TerrainKind } from "../terrain/kinds";
import type { World } from "../world";
import { believedCellsDuring, type BelievedCell } from "./believed-cells";
import { isFinding, isOrder, withholdsJump } from "./findings";
import { terrainSeen } from "./terrain-seen";

// Works out all that one journey ever draws on the players' map. The result does not depend on the clock.

/** One symbol, as the party drew it. */
export interface Drawing extends BelievedCell {
  scene: string;
  terrain: string | null;
  /** The index of the ledger's line during which it was drawn. */
  line: number;
  /** Set for the cell that an earlier journey left the party in. It is shown only if no other drawing is there. */
  isCarriedOver?: boolean;
}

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
  journey: string;
  /** Oldest first. */
  drawings: Drawing[];
  confirmations: Confirmation[];
  /** The indexes of the lines at which the party learned where it was. */
  findings: number[];
  /** The cells that it was really in, and that none of its own confirmations has. */
  unconfirmed: Drawing[];
}

interface EntryDrawings {
  until: number;
  /** The cell that the entry begins in, and then those that it enters. */
  believed: Drawing[];
  /** The cells that a party moving freely really enters. */
  entered: Drawing[];
}

/**
 * Returns what the map says about the place where a party waits to set out. A GM may paint it after starting the
 * journey, so it goes by the map as it is until the first march, and from then on by what that march found.
 */
function siteBeforeMarch({ party }: Entry, firstLeg: Entry | undefined, world: World): SiteMarks | undefined {
  if (!firstLeg) return marksAt(world.surroundingsOf(party).ground, party.actual);
  const { map, actual } = firstLeg.party;
  const isSameScene = map && party.map && sceneIdOf(map) === sceneIdOf(party.map);
  return siteOf(isSameScene && isSamePlace(actual, party.actual) ? firstLeg.party : party, world);
}

/** Reads ledgers, and remembers what it has read. Make a new one when a map or the kinds of terrain have changed. */
export class SketchReader {
  readonly #kinds: readonly TerrainKind[];
  readonly #ledgers = new WeakMap<Ledger, SketchHistory>();
  readonly #entries = new WeakMap<Entry, EntryDrawings>();

  constructor(kinds: readonly TerrainKind[]) {
    this.#kinds = kinds;
  }

  historyOf(ledger: Ledger, world: World): SketchHistory {
    const history = this.#ledgers.get(ledger) ?? this.#read(ledger, world);
    this.#ledgers.set(ledger, history);
    return history;
  }

  #read(ledger: Ledger, world: World): SketchHistory {
    const { id, record } = ledger;
    const isContinuation = continuationOf(ledger) !== undefined;
    const findings: number[] = [];
    const drawings: Drawing[] = [];
    const confirmations: Confirmation[] = [];
    const entered: Drawing[] = [];
    let found = { drawings: 0, entered: 0 };
    let last: Drawing | undefined;
    const firstLeg = record.find(({ kind }) => kind === "leg");
    for (const [position, entry] of record.entries()) {
      const previous = record[position - 1];
      const isReveal = isOrder(entry, "reveal");
      let during = this.#during(entry, record[position + 1]?.time ?? Infinity, world);
      if (during && entry.index < (firstLeg?.index ?? Infinity)) {
        const site = siteBeforeMarch(entry, firstLeg, world);
        const terrain = terrainSeen(entry, site, this.#kinds);
        during = { ...during, believed: during.believed.map((drawing) => ({ ...drawing, site, terrain })) };
      }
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
      // A reveal or a new withheld jump changes the shown cell without any walking, so that cell gets no new drawing.
      if (!during || isReveal || withholdsJump(entry, previous)) last = during?.believed[0];
      for (const drawing of during?.believed ?? []) {
        if (last?.scene !== drawing.scene || !isSameCell(last.shown, drawing.shown))
          drawings.push(isContinuation && !previous ? { ...drawing, isCarriedOver: true } : drawing);
        last = drawing;
      }
      entered.push(...(during?.entered ?? []));
    }
    return { journey: id, drawings, confirmations, findings, unconfirmed: entered };
  }

  #during(entry: Entry, until: number, world: World): EntryDrawings | undefined {
    const { party, time, index } = entry;
    if (!party.plan.playersMap || !party.map) return undefined;
    const known = this.#entries.get(entry);
    if (known?.until === until) return known;
    const cells = world.surroundingsOf(party).ground?.cells;
    if (!cells) return undefined;
    const scene = sceneIdOf(party.map);
    const drawn = (place: BelievedCell): Drawing => ({
      ...place,
      scene,
      terrain: terrainSeen(entry, place.site, this.#kinds),
      line: index,
    });
    const crossings = legCrossings(entry, until, world);
    const walked = party.leg?.progress.kind === "walk" ? cellVisitsOf(crossings, world) : [];
    const during = {
      until,
      believed: believedCellsDuring(entry, crossings, cells, world).map(drawn),
      entered: walked.map(({ cell, site }) => drawn({ time, shown: cell, believed: cell, actual: cell, site })),
    };
    this.#entries.set(entry, during);
    return during;
  }
}
