import { partyAt } from "../../core/journey/leg";
import { isOnCourse } from "../../core/journey/navigation";
import type { Party } from "../../core/journey/party";
import { viewAt } from "../../core/journey/view";
import { isReported, latestCard, shownSpan, spanBefore, type CardSpan, type ShownSpan } from "../../core/ledger/cards";
import { leftOffAt } from "../../core/ledger/clock-jumps";
import { engineOf, entryAt, startTimeOf, type Entry, type Ledger } from "../../core/ledger/ledger";
import { withCalendar } from "../../core/ledger/terms";
import { isRewound, whereabouts, type Whereabouts } from "../../core/ledger/whereabouts";
import type { Button } from "../commands/all-commands";
import { navigatorName } from "../forms/navigator-fields";
import { readingContext, type ReadingContext } from "../reading";
import type { JourneyView } from "../session";
import { templateRenderer } from "../templates";
import { inCell, withCells } from "../text/cell-text";
import { describeView, type ViewText } from "../text/describe-view";
import { moveHeading } from "../text/directions";
import { dateAndTime, timeRelativeTo, type Formatter } from "../text/formatter";
import { withPastTimes } from "../text/past-times";
import { cardButtons, newsButtons, type CardButtons } from "./card-buttons";
import { encountersContext, type EncountersContext } from "./card-encounters";
import { rollsContext, type RollsContext } from "./card-rolls";
import { findsContext, keyedStopOf, type FindsContext } from "./finds";
import { narration, type Narration } from "./narration";
import { noticesOf } from "./notices";
import { passagesOnCard, passedContext, type PassedContext } from "./passed-rows";
import { siteNews, type SiteNews } from "./site-news";

export interface FullCard extends CardButtons {
  name: string;
  when: string;
  /** Set if the party was on course all along. The folded card then has this line in place of `reading`. */
  oneLine: string | null;
  reading: ReadingContext;
  /** What the GM must not miss, such as why the party has stopped. */
  notices: string[];
  finds: FindsContext;
  siteNews: (SiteNews & { buttons: Button[] })[];
  encounters: EncountersContext;
  /** The narration's line, if the folded card has room for it. */
  ground: string | null;
  isLatest: boolean;
  // The rest is shown only when the card is unfolded.
  narration: Narration;
  /** What the party sees from where it is. Only the latest card says. */
  view: ViewText | null;
  navigator: string | null;
  passed: PassedContext | null;
  rolls: RollsContext;
}

/** `gone` is the sentence shown in place of a card whose entries were undone, or whose journey is missing. */
export type CardContext = FullCard | { gone: string };

export const renderCard = templateRenderer<CardContext>("card");

function describeSpan(formatter: Formatter, span: ShownSpan): string {
  const [from, time] = [span.entries[0]?.time ?? span.time, span.marchedUntil];
  if (time - from < formatter.calendar.minuteSeconds) return dateAndTime(formatter, from);
  return formatter.t("Time.span", { from: dateAndTime(formatter, from), to: timeRelativeTo(formatter, time, from) });
}

/**
 * Returns where the party is at the end of a card. If it has since finished its step or been given a new course, the
 * card keeps the headings that it marched on.
 */
function whereaboutsAtEnd({ entries, time }: CardSpan, last: Entry): Whereabouts {
  const where = whereabouts(last, time);
  const lastLeg = last.kind !== "leg" && !where.stop && entries.findLast(({ party }) => party.leg);
  if (!lastLeg) return where;
  const { believed, actual } = whereabouts(lastLeg, lastLeg.time);
  return {
    ...where,
    believed: { ...where.believed, heading: believed.heading },
    actual: { ...where.actual, heading: actual.heading },
  };
}

/** Whether the party was on course, and where it believed it was, for the whole of a card. */
function wasOnCourse({ entries }: CardSpan, where: Whereabouts): boolean {
  return (
    where.offBy === 0 &&
    entries.some(({ kind }) => kind !== "order") &&
    entries.every(
      ({ party, events }) => isOnCourse(party) && events.every(({ kind }) => kind !== "restored" && kind !== "found"),
    )
  );
}

/** Writes the line of a party that is on course: when, in which cell, and on what heading. */
function describeOnCourse(formatter: Formatter, span: ShownSpan, party: Party, where: Whereabouts): string {
  const from = span.entries[0]?.time ?? span.time;
  const [firstDate, lastDate] = [
    formatter.date(from),
    formatter.date(span.entries.findLast(({ kind }) => kind === "leg")?.time ?? from),
  ];
  const hours = span.entries[0]?.rules.period === "day" ? firstDate : describeSpan(formatter, span);
  const when = firstDate === lastDate ? hours : formatter.t("Time.span", { from: firstDate, to: lastDate });
  const cell = inCell(formatter, party, "actual");
  const way =
    where.actual.heading === null
      ? []
      : [formatter.t("Card.heading", { heading: moveHeading(formatter, where.actual.heading) })];
  const place = cell === null ? [] : [cell];
  return formatter.t("Card.oneLine", { when, facts: formatter.list([formatter.t("Card.onCourse"), ...place, ...way]) });
}

export function cardContext(present: JourneyView, card: number, ledgers: readonly Ledger[] = []): CardContext {
  const { ledger, world } = present;
  const isLatest = card === latestCard(ledger);
  // Moving the clock back takes nothing off a card.
  const reached = isRewound(ledger, present.now) ? leftOffAt(entryAt(ledger), world) : present.now;
  const covered = shownSpan(ledger, card, reached);
  const last = covered?.entries.at(-1);
  if (!covered || !last) return { gone: present.formatter.t("Card.undone", { name: entryAt(ledger).party.plan.name }) };
  // The journey may have had another map and another clock at the card's time.
  const formatter = withPastTimes(withCells(present.formatter, last.party, world), ledger, covered.entries);
  const view = { ...present, formatter, world: withCalendar(world, formatter.calendarAt(covered.time)) };
  const party = partyAt(last, covered.time);
  const before = spanBefore(ledger, card, present.now);
  const passages = passagesOnCard(view, covered, before);
  const from = before?.enteredUntil ?? startTimeOf(ledger);
  const news = siteNews(view, { span: covered, from, passages }, ledgers, isLatest ? present : undefined);
  const seen = isLatest ? viewAt({ time: covered.time, party }, engineOf(ledger, view.world, covered.time)) : null;
  const reported = covered.entries.filter((entry) => isReported(entry) || entry.events.length > 0);
  const where = whereaboutsAtEnd(covered, last);
  const keyedStop = keyedStopOf(view, covered);
  const notices = noticesOf(formatter, covered, where, keyedStop !== null);
  const encounters = encountersContext(view, covered, reached);
  const untold = passages.filter(({ cell }) => !cell || !news.some((each) => each.cell === cell));
  const finds = findsContext(
    view,
    covered,
    untold,
    keyedStop,
    notices.length + 2 * news.length + (encounters.latest ? 2 : 0),
  );
  const isOneLine = wasOnCourse(covered, where);
  const story = narration(view, last, where, covered.time);
  const sights = seen && describeView(view, party, seen);
  const reading = readingContext(formatter, where, party);
  const navigator = navigatorName(party.plan);
  const isFound = where.offBy === 0 && where.state === "on-course" && notices.length > 0;
  const isCrowded = news.length > 0 && notices.length + news.length + finds.finds.length > 1;
  return {
    name: party.plan.name,
    when: describeSpan(formatter, covered),
    oneLine: isOneLine ? describeOnCourse(formatter, covered, party, where) : null,
    // A notice that the party is found says more than the reading's line about where it is, and news needs its room.
    reading: {
      ...reading,
      off: isFound || isCrowded ? "" : reading.off,
    },
    notices,
    finds,
    siteNews: news.map((each) => ({ ...each, buttons: isLatest ? newsButtons(present, each) : [] })),
    encounters,
    ground:
      isOneLine || encounters.latest || notices.length + news.length > 0 || finds.stop || finds.finds.length > 1
        ? null
        : story.line,
    isLatest,
    // The view names every landmark in sight.
    narration: sights?.inSight ? { ...story, line: story.groundLine } : story,
    view: sights,
    navigator: navigator ? formatter.t("Card.navigator", { navigator }) : null,
    passed: passedContext(formatter, passages, covered, keyedStop?.cell),
    rolls: rollsContext(
      view,
      reported.filter(({ kind }) => kind !== "encounter"),
      where.state,
      notices,
    ),
    ...(isLatest ? cardButtons(present, reported, ledgers, news.length > 0) : { onward: [], folded: [] }),
  };
}
