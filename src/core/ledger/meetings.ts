import { milesBetween } from "../geometry";
import { NEARBY_MILES } from "../journey/goal";
import { marchAfter, partyAt } from "../journey/leg";
import type { Party } from "../journey/party";
import { isTravelling } from "../journey/party-state";
import { convertedPoint, sceneIdOf } from "../map/relink";
import type { World } from "../world";
import { journeyWithStart, ownLinkOf, splitOf, startIdOf } from "./earlier-journeys";
import { countUpTo, entryAt, hasEnded, startTimeOf, type Ledger } from "./ledger";

// Finds out when two parties are really in the same place. It is read from their records and never written, so players
// can't tell.

/** With no grid, two parties on the march are compared this often. */
const GRIDLESS_STEP_MINUTES = 5;

/** Whether two parties are really in the same cell of one scene or, where it has no grid, within a mile. */
export function areTogether(party: Party, other: Party, world: World): boolean {
  const [{ map }, { ground }] = [party, world.surroundingsOf(party)];
  if (!map || !other.map || !ground || sceneIdOf(map) !== sceneIdOf(other.map)) return false;
  const there = convertedPoint(other.actual, other.map, map);
  return ground.cells
    ? ground.cells.stepsBetween(party.actual, there) === 0
    : milesBetween(party.actual, there) < NEARBY_MILES;
}

/** Returns a journey's party at some time, unless the journey is not under way then, or has yet to catch up with it. */
function partyOnRecord(ledger: Ledger, time: number, world: World): Party | undefined {
  const entry = entryAt(ledger, time);
  if (time < startTimeOf(ledger) || entry.party.halt === "ended") return undefined;
  const isLast = entry === entryAt(ledger) && isTravelling(entry.party);
  // A question waits at the start of a march, and the clock is then a second past that.
  return isLast && time > marchAfter(entry, world.calendar).from + 1 ? undefined : partyAt(entry, time);
}

/** Returns undefined if one of the two journeys has no party at that time. */
function togetherAt(ledger: Ledger, other: Ledger, time: number, world: World): boolean | undefined {
  const [party, otherParty] = [partyOnRecord(ledger, time, world), partyOnRecord(other, time, world)];
  return party && otherParty && areTogether(party, otherParty, world);
}

/**
 * Returns the other journeys that are under way at some time between two. Once the date has been set back, the party's
 * own past can lie in that time too, and is left out.
 */
function othersDuring(ledger: Ledger, ledgers: readonly Ledger[], from: number, until: number): Ledger[] {
  const token = ownLinkOf(ledger)?.token;
  const isOver = (other: Ledger): boolean =>
    hasEnded(other) && (entryAt(other).time <= from || (token !== undefined && ownLinkOf(other)?.token === token));
  return ledgers.filter((other) => other.id !== ledger.id && startTimeOf(other) <= until && !isOver(other));
}

/** Returns the journeys whose parties are really where a journey's is, at some time. */
export function companionsAt(ledger: Ledger, ledgers: readonly Ledger[], time: number, world: World): Ledger[] {
  return othersDuring(ledger, ledgers, time, time).filter((other) => togetherAt(ledger, other, time, world));
}

/** Returns the times, from the entry in force at `from` up to `until`, at which a party may be somewhere new. */
function movingTimes({ record }: Ledger, from: number, until: number, world: World): number[] {
  const step = GRIDLESS_STEP_MINUTES * world.calendar.minuteSeconds;
  return record.slice(Math.max(0, countUpTo(record, from) - 1), countUpTo(record, until)).flatMap(({ time, party }) => {
    const { leg } = party;
    if (leg?.progress.kind !== "walk") return leg ? [time, leg.until] : [time];
    // A party that walks freely is on the border at the time of a crossing.
    const onTheWay = world.surroundingsOf(party).ground?.cells
      ? (leg.crossings ?? [])
          .filter((each) => each.kind === "cell" && each.side === "actual")
          .map(({ seconds }) => time + seconds + 1)
      : Array.from({ length: Math.floor((leg.until - time) / step) }, (_, index) => time + (index + 1) * step);
    return [time, ...onTheWay, leg.until];
  });
}

export interface Meeting {
  other: Ledger;
  time: number;
}

/** Returns each other party's latest coming together with a journey's, after `from` and up to `until`. */
export function meetingsDuring(
  ledger: Ledger,
  ledgers: readonly Ledger[],
  from: number,
  until: number,
  world: World,
): Meeting[] {
  const sceneAt = (each: Ledger, time: number): string | null => {
    const { map } = entryAt(each, time).party;
    return map && sceneIdOf(map);
  };
  const scenes = new Set([sceneAt(ledger, from), sceneAt(ledger, until)].filter(Boolean));
  const nearby = othersDuring(ledger, ledgers, from, until).filter(
    (other) => scenes.has(sceneAt(other, from)) || scenes.has(sceneAt(other, until)),
  );
  return nearby.flatMap((other) => {
    const changes = [ledger, other].flatMap((each) => movingTimes(each, from, until, world));
    const times = [...new Set([from, ...changes.filter((time) => time > from && time < until), until])].sort(
      (a, b) => a - b,
    );
    const together = times.map((time) => togetherAt(ledger, other, time, world));
    const time = times.findLast((_, index) => together[index] && together[index - 1] === false);
    return time === undefined ? [] : { other, time };
  });
}

/** Returns the id of the start of the journey that a party first split off from, or else of its own. */
function originOf(ledger: Ledger, ledgers: readonly Ledger[]): string {
  let start = startIdOf(ledger);
  // The journeys of an edited backup could form a loop.
  for (let steps = ledgers.length; steps > 0; steps--) {
    const journey = journeyWithStart(start, ledgers);
    const from = journey && splitOf(journey);
    if (!from) break;
    start = from.start;
  }
  return start;
}

/** Returns the journeys that could join one at some time. With no map, those are the other parts of its own party. */
export function joinableAt(ledger: Ledger, ledgers: readonly Ledger[], time: number, world: World): Ledger[] {
  const { map, halt } = entryAt(ledger, time).party;
  if (halt === "ended" || hasEnded(ledger)) return [];
  const others = map
    ? companionsAt(ledger, ledgers, time, world)
    : othersDuring(ledger, ledgers, time, time).filter(
        (other) => !entryAt(other, time).party.map && originOf(other, ledgers) === originOf(ledger, ledgers),
      );
  return others.filter((other) => !hasEnded(other));
}

/** Sorts two journeys that join. The one that started first goes on, so that the main party keeps its name and token. */
export function mainAndJoining(ledger: Ledger, other: Ledger): [main: Ledger, joining: Ledger] {
  const isYounger = startTimeOf(other) < startTimeOf(ledger) || splitOf(ledger)?.start === startIdOf(other);
  return isYounger ? [other, ledger] : [ledger, other];
}

/** Whether a journey has had an order, a search or an encounter since some time. Ending it as of then would lose that. */
export function hasNewsAfter({ record }: Ledger, time: number): boolean {
  return record.some(({ kind, time: when }) => when > time && ["order", "searchEnd", "encounter"].includes(kind));
}
