import { believedHeading, courseHeading } from "../../core/journey/headings";
import { partyAt } from "../../core/journey/leg";
import { isBacktracking } from "../../core/journey/navigation";
import type { Party } from "../../core/journey/party";
import { siteOf } from "../../core/ledger/crossings";
import { recordUpTo, type Entry } from "../../core/ledger/ledger";
import type { Calendar } from "../../core/schedule";
import { isOrder } from "../../core/sketch/findings";
import { terrainSeen } from "../../core/sketch/terrain-seen";
import type { TerrainKind } from "../../core/terrain/kinds";
import type { JourneyView } from "../session";
import { pointName } from "../text/directions";
import { dayStart } from "../text/formatter";

/** A line names at most this many terrains: the last ones that the party saw. */
const MAX_TERRAINS = 3;

/** Returns the heading that the party believes it is marching on. On the way back to a fork, that is not its course. */
function headingKept(party: Party): number | null {
  if (!party.leg) return null;
  return (isBacktracking(party) ? null : courseHeading(party)) ?? believedHeading(party);
}

/** Counts the days from the first marching day to the last, without those that a change of date skipped. */
function dayNumber(record: readonly Entry[], calendar: Calendar): number {
  let seconds = 0;
  let previous: number | undefined;
  for (const entry of record) {
    const { day } = entry.party;
    if (!day) continue;
    const start = dayStart(calendar, day.start);
    if (!isOrder(entry, "answerJump")) seconds += start - (previous ?? start);
    previous = start;
  }
  return Math.round(seconds / calendar.daySeconds) + 1;
}

/**
 * Describes the latest day's march with only what the characters know: the day, the heading that they believe they kept,
 * and the kinds of terrain that they really saw.
 */
export function publicLine({ ledger, now, world, formatter }: JourneyView, kinds: readonly TerrainKind[]): string {
  const { t, calendar, lang } = formatter;
  const record = recordUpTo(ledger, now);
  const latest = record.findLast(({ party }) => party.leg) ?? record.at(-1);
  if (!latest) return "";
  const isInMarch = (entry: Entry): boolean =>
    entry === latest || (entry.party.leg !== null && entry.party.day?.start === latest.party.day?.start);
  const seen = record.flatMap((entry, position) => {
    if (!isInMarch(entry)) return [];
    const party = partyAt(entry, record[position + 1]?.time ?? now);
    return terrainSeen(entry, siteOf(party, world), kinds) ?? [];
  });
  const names = [...new Set(seen)]
    .slice(-MAX_TERRAINS)
    .map((terrain) => kinds.find(({ key }) => key === terrain)?.name ?? t(`Tell.ground.${terrain}`));
  const heading = headingKept(latest.party);
  return t(`Tell.${heading === null ? "stand" : "march"}.${names.length > 0 ? "ground" : "plain"}`, {
    day: String(dayNumber(record.slice(0, record.indexOf(latest) + 1), calendar)),
    heading: pointName(formatter, heading ?? 0),
    ground: new Intl.ListFormat(lang).format(names),
  });
}
