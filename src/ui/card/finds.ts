import type { Party } from "../../core/journey/party";
import { keyLinksHere, type KeyLink } from "../key-links";
import type { Passage } from "../passed";
import { cellName } from "../text/cell-text";
import { counted, type Formatter } from "../text/formatter";

/** A keyed cell or a named region. */
interface Find {
  cell: string | null;
  keys: KeyLink[];
  region: string | null;
}

/** What a folded card says that the party came across. */
export interface FindsContext {
  finds: Find[];
  /** Says how many were left out. */
  more: string | null;
}

const MAX_FINDS = 4;

/** Returns the last few keyed cells and regions that the party entered, and the keyed cell that it is in. */
export function findsContext(formatter: Formatter, passages: Passage[], party: Party): FindsContext | null {
  const here = { cell: cellName(formatter, party, "actual"), keys: keyLinksHere(formatter, party), regions: [] };
  const byPlace = new Map<string, Find>();
  for (const { cell, keys, regions } of [...passages, here]) {
    if (cell && keys.length > 0) {
      // A journal page's name often begins with its label, which need not be said twice.
      const isLabelled = keys.some(({ name }) => name.includes(cell));
      byPlace.set(`cell ${cell}`, { cell: isLabelled ? null : cell, keys, region: null });
    }
    for (const region of regions) byPlace.set(`region ${region}`, { cell: null, keys: [], region });
  }
  const all = [...byPlace.values()];
  if (all.length === 0) return null;
  // If some must be left out, the keyed cells are kept before the regions.
  const kept = all.toSorted((a, b) => Math.sign(a.keys.length) - Math.sign(b.keys.length)).slice(-MAX_FINDS);
  const leftOut = all.length - kept.length;
  return {
    finds: all.filter((find) => kept.includes(find)),
    more: leftOut > 0 ? counted(formatter, "Card.moreFinds", leftOut) : null,
  };
}
