import { stopOf } from "../../core/journey/party-state";
import type { CardSpan } from "../../core/ledger/cards";
import { keyLinksHere, type KeyLink } from "../key-links";
import { siteButtons, type Passage, type SiteButtons } from "../passed";
import type { JourneyView } from "../session";
import { cellName } from "../text/cell-text";
import { counted, timeRelativeTo } from "../text/formatter";
import { coversSeveralDays } from "./card-rows";

/** A keyed cell or a named region. */
interface Find {
  /** Set unless all that the card tells of is from one day. */
  date: string | null;
  cell: string | null;
  keys: KeyLink[];
  site: SiteButtons | null;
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

function cellFind({ cell, keys, site }: Omit<KeyedStop, "label">, date: string | null = null): Find {
  // A note's name may have the label in it, which need not be said twice.
  return { date, cell: keys.some(({ name }) => name.includes(cell)) ? null : cell, keys, site, region: null };
}

/** The keyed cell at which the party last stopped on a card. */
export interface KeyedStop {
  label: string;
  cell: string;
  keys: KeyLink[];
  site: SiteButtons | null;
}

/** Returns the card's last stop if it was at a keyed cell, whether or not the party has gone on since. */
export function keyedStopOf(view: JourneyView, { entries, time }: CardSpan): KeyedStop | null {
  const { formatter } = view;
  const stops = entries.filter((each) => each.kind !== "encounter" && each.events.some(({ kind }) => kind === "stop"));
  const entry = stops.at(-1) ?? entries.at(-1);
  if (!entry || entry.kind === "searchEnd" || stopOf(entry.party) !== "keyed") return null;
  const [cell, keys] = [cellName(formatter, entry.party, "actual"), keyLinksHere(view, entry)];
  const hasGoneOn = entries.some((later) => later.index > entry.index && !later.party.stop);
  const label = hasGoneOn
    ? formatter.t("Card.halted", { time: timeRelativeTo(formatter, entry.time, time) })
    : formatter.t("Card.halts");
  return cell && keys.length > 0
    ? { label, cell, keys, site: siteButtons({ entry, time: entry.time, cell, keys }) }
    : null;
}

/** Returns the last few keyed cells and regions that the party entered, apart from the place of its last stop. */
export function findsContext(
  { formatter }: JourneyView,
  span: CardSpan,
  passages: Passage[],
  keyedStop: KeyedStop | null,
  noticeCount = 0,
): FindsContext {
  const needsDates = coversSeveralDays(formatter, [span.entries[0] ?? span, span, ...passages]);
  const byPlace = new Map<string, Find>();
  for (const passage of passages) {
    const { time, cell, keys, regions } = passage;
    const date = needsDates ? formatter.date(time) : null;
    if (cell && keys.length > 0)
      byPlace.set(`cell ${cell}`, cellFind({ cell, keys, site: siteButtons(passage) }, date));
    for (const region of regions) byPlace.set(`region ${region}`, { date, cell: null, keys: [], site: null, region });
  }

  const stop = keyedStop && { label: keyedStop.label, find: cellFind(keyedStop) };
  if (keyedStop) byPlace.delete(`cell ${keyedStop.cell}`);
  // A notice names a region that has stopped the party.
  const lastStop = span.entries.flatMap(({ events }) => events).findLast((event) => event.kind === "stop");
  if (lastStop?.stop === "known-place" || lastStop?.stop === "arrived") byPlace.delete(`region ${lastStop.place}`);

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
