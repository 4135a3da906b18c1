import { knowsWhereItIs } from "../../core/journey/headings";
import type { ShownSpan } from "../../core/ledger/cards";
import { previousVisit } from "../../core/ledger/earlier-visits";
import { entryAt, hasEnded, type Ledger } from "../../core/ledger/ledger";
import { companionsAt, hasNewsAfter, mainAndJoining, meetingsDuring } from "../../core/ledger/meetings";
import { partyAtTime } from "../../core/ledger/whereabouts";
import { keyIdOf } from "../../core/map/journey-cells";
import type { Command } from "../commands/all-commands";
import { documentsHere, keyLinks, type KeyLink } from "../key-links";
import { siteButtons, type Passage, type SiteButtons } from "../passed";
import type { JourneyView } from "../session";
import { cellName, cellNames } from "../text/cell-text";
import { dateAndTime, timeRelativeTo } from "../text/formatter";

// What a folded card says about a search, a place that the party has seen before, and the other parties that it meets.

export interface SiteNews {
  text: string;
  /** The cell and the sites that follow the text. The card need not name them again. */
  cell?: string | null;
  keys: KeyLink[];
  site: SiteButtons | null;
  /** Only the latest card has one. */
  offer?: Offer;
}

/** What the GM can do about a piece of news. `value` is the time as of which, if that is not now. */
interface Offer {
  command: Command;
  value?: number;
}

/** A folded card has no room for more meetings than this. The journey window names all who are together. */
const MAX_MEETINGS = 2;

function news(text: string, offer?: Offer): SiteNews {
  return { text, keys: [], site: null, offer };
}

function searchNews({ ledger, formatter }: JourneyView, { entries }: ShownSpan): SiteNews[] {
  const entry = entries.findLast(({ kind }) => kind === "searchEnd");
  const sites = entry?.events.find((event) => event.kind === "cellSearch")?.sites;
  if (!entry || !sites) return [];
  const { party, time } = entry;
  const fresh = sites.filter(({ isNew }) => isNew);
  // A site that has been deleted or moved since keeps the name that it had.
  const documents = (fresh.length > 0 ? fresh : sites).map(
    ({ id, name }) =>
      documentsHere(formatter, party).find((each) => keyIdOf(each) === id) ?? { uuid: id, name, opens: null },
  );
  const keys = keyLinks(documents, ledger, time);
  const outcome = fresh.length > 0 ? "found" : sites.length > 0 ? "nothingNew" : "nothing";
  const text = formatter.t(`Sites.search.${outcome}`, { cell: cellNames(formatter, party) ?? "" });
  return [
    { ...news(text), keys, site: siteButtons({ entry, time, keys, cell: cellName(formatter, party, "actual") }) },
  ];
}

/** Tells of the last place that a lost party has come to again. `present` is given for the latest card. */
function recognitionNews(
  view: JourneyView,
  passages: Passage[],
  ledgers: readonly Ledger[],
  present?: JourneyView,
): SiteNews[] {
  const { ledger, formatter, world } = view;
  for (const passage of passages.toReversed()) {
    const { time, entry, places } = passage;
    // A known place has found the party by the end of its leg, so it is as lost as it was when the leg began.
    if (knowsWhereItIs(entry.party)) continue;
    for (const { placeId, name } of places) {
      const before = previousVisit(ledger, { placeId, time }, ledgers, world);
      if (before === undefined) continue;
      const hasGoneOn = passages.some((later) => later.cell && later.time > time);
      const text = formatter.t("Sites.beenBefore", { moment: dateAndTime(formatter, before) });
      const keys = passage.keys.some((key) => key.name === name) ? passage.keys : [{ name, opens: null }];
      const isStillLost = present && !hasEnded(ledger) && !knowsWhereItIs(partyAtTime(ledger, present.now));
      const offer: Offer = hasGoneOn ? { command: "foundThen", value: time + 1 } : { command: "makeFound" };
      return [{ text, keys, site: siteButtons(passage), cell: passage.cell, ...(isStillLost && { offer }) }];
    }
  }
  return [];
}

/** Tells of the parties that this one has met since `from`, and on the latest card of those that it is still with. */
function meetingNews(
  view: JourneyView,
  span: ShownSpan,
  from: number,
  ledgers: readonly Ledger[],
  present?: JourneyView,
): SiteNews[] {
  const { ledger, formatter, world } = view;
  // Whoever comes to a party that has been idle for longer has a card of their own that says so.
  const until = present ? Math.min(present.now, span.enteredUntil + formatter.calendar.daySeconds) : span.enteredUntil;
  const meetings = meetingsDuring(ledger, ledgers, from, until, world);
  const companions = present ? companionsAt(ledger, ledgers, present.now, world) : [];
  // A journey's first card leaves out those that it sets out with, such as the other half of a split.
  const isFirstCard = span.position === 0;
  const others = new Set([...meetings.map(({ other }) => other), ...(isFirstCard ? [] : companions)]);
  return [...others].slice(0, MAX_MEETINGS).map((other) => {
    const metAt = meetings.find((meeting) => meeting.other === other)?.time;
    const cell = cellName(formatter, partyAtTime(ledger, metAt ?? view.now), "actual");
    const text = formatter.t(`Sites.${metAt === undefined ? "together" : "met"}.${cell ? "inCell" : "nearby"}`, {
      name: entryAt(other).party.plan.name,
      cell: cell ?? "",
      time: timeRelativeTo(formatter, metAt ?? view.now, span.time),
    });
    if (!present || hasEnded(other) || hasEnded(ledger)) return news(text);
    if (companions.includes(other)) return news(text, { command: "join" });
    const isTooLate = hasNewsAfter(mainAndJoining(ledger, other)[1], metAt ?? -Infinity);
    return news(text, isTooLate ? undefined : { command: "joinThen", value: metAt });
  });
}

/** `passages` are what the party has entered since the card before, which ended at `from`. */
export function siteNews(
  view: JourneyView,
  { span, from, passages }: { span: ShownSpan; from: number; passages: Passage[] },
  ledgers: readonly Ledger[],
  present?: JourneyView,
): SiteNews[] {
  return [
    ...searchNews(view, span),
    ...recognitionNews(view, passages, ledgers, present),
    ...meetingNews(view, span, from, ledgers, present),
  ];
}
