import type { Party } from "../../core/journey/party";
import { stopOf } from "../../core/journey/party-state";
import type { CardSpan } from "../../core/ledger/cards";
import { keyLinksHere, type KeyLink } from "../key-links";
import type { Passage } from "../passed";
import type { JourneyView } from "../session";
import { cellName } from "../text/cell-text";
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
  /** The keyed cell that has stopped the party. */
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

/** Returns the last few keyed cells and regions that the party entered, and the keyed cell that has stopped it. */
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
  const isHalted = stopOf(party) === "keyed" && cell && keys.length > 0;
  const stop = isHalted ? { label: formatter.t("Card.halts"), find: cellFind(cell, keys) } : null;
  if (stop) byPlace.delete(`cell ${cell}`);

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
