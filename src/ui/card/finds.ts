import { milesBetween } from "../../core/geometry";
import { hasCrossed } from "../../core/journey/cell-move";
import type { Party } from "../../core/journey/party";
import { stopOf } from "../../core/journey/party-state";
import { keyedEnding } from "../../core/journey/walk/keyed-endings";
import type { CardSpan } from "../../core/ledger/cards";
import { engineOf, recordUpTo } from "../../core/ledger/ledger";
import { keyLinksHere, type KeyLink } from "../key-links";
import type { Passage } from "../passed";
import type { JourneyView } from "../session";
import { cellName, cellsMovedBy } from "../text/cell-text";
import { counted, dayStart } from "../text/formatter";

/** A keyed cell or a named region. */
interface Find {
  /** Set if the party entered it on a day before the card's own. */
  date: string | null;
  cell: string | null;
  keys: KeyLink[];
  region: string | null;
}

/** What a folded card says that the party came across. */
export interface FindsContext {
  /** The keyed cell that has stopped the party, or is about to. */
  stop: { label: string; find: Find } | null;
  finds: Find[];
  /** Says how many were left out. */
  more: string | null;
}

/** A folded card has room for this many finds, and for one fewer with each notice. It always has at least one. */
const MAX_FINDS = 3;

function cellFind(cell: string, keys: KeyLink[], date: string | null = null): Find {
  // A note's name may have the label in it, which need not be said twice.
  return { date, cell: keys.some(({ name }) => name.includes(cell)) ? null : cell, keys, region: null };
}

/** Whether the party has crossed into a keyed cell, and has yet to reach the centre at which it will halt. */
function willHalt({ ledger, formatter, world }: JourneyView, span: CardSpan, party: Party): boolean {
  const [cells, move] = [cellsMovedBy(formatter), party.cellTravel?.move];
  if (!cells || !move || !hasCrossed(party, move, cells)) return false;
  if (milesBetween(move.actual.from, move.actual.to) === 0) return false;
  // Stops that were made after the card don't count, or an old card would change.
  const engine = engineOf({ ...ledger, record: recordUpTo(ledger, span.time) }, world);
  return keyedEnding(party, "actual", cells.offsetAt(move.actual.to), 0, engine).length > 0;
}

/** Returns the last few keyed cells and regions that the party entered, and the keyed cell that it is in. */
export function findsContext(
  view: JourneyView,
  span: CardSpan,
  passages: Passage[],
  party: Party,
  noticeCount = 0,
): FindsContext {
  const { formatter } = view;
  const firstDay = dayStart(formatter.calendar, span.entries[0]?.time ?? span.time);
  const byPlace = new Map<string, Find>();
  for (const { time, cell, keys, regions } of passages) {
    const date = time < firstDay ? formatter.date(time) : null;
    if (cell && keys.length > 0) byPlace.set(`cell ${cell}`, cellFind(cell, keys, date));
    for (const region of regions) byPlace.set(`region ${region}`, { date, cell: null, keys: [], region });
  }

  const [cell, keys] = [cellName(formatter, party, "actual"), keyLinksHere(formatter, party)];
  const here = cell && keys.length > 0 ? cellFind(cell, keys) : null;
  const halt = stopOf(party) === "keyed" ? "now" : willHalt(view, span, party) ? "soon" : null;
  const stop = here && halt ? { label: formatter.t(`Card.halts.${halt}`), find: here } : null;
  if (stop) byPlace.delete(`cell ${cell}`);
  else if (here) byPlace.set(`cell ${cell}`, here);

  // If some must be left out, the keyed cells are kept before the regions.
  const all = [...byPlace.values()];
  const kept = all
    .toSorted((a, b) => Math.sign(a.keys.length) - Math.sign(b.keys.length))
    .slice(-Math.max(1, MAX_FINDS - noticeCount - (stop ? 1 : 0)));
  const leftOut = all.length - kept.length;
  return {
    stop,
    finds: all.filter((find) => kept.includes(find)),
    more: leftOut > 0 ? counted(formatter, "Card.moreFinds", leftOut) : null,
  };
}
