import { bearing, milesBetween, walk, type Point } from "../geometry";
import type { Ground, Place } from "../ground";
import { partyAt } from "../journey/leg";
import { PAST_BORDER_MILES, secondsToWalk } from "../journey/pace-profile";
import type { World } from "../world";
import { entryEnd, timeInLeg } from "./entry-times";
import type { Entry } from "./ledger";

// Works out from a journey's record which named regions the party really entered.

export interface RegionVisit {
  time: number;
  region: Place;
  entry: Entry;
}

/** Returns the named regions that decide what is at a point, and the landmarks that it lies within. */
function regionsAt(ground: Ground, point: Point): Place[] {
  const { terrain, route, known, impassable, landmarks } = ground.siteAt(point);
  const within = landmarks.filter((landmark) => milesBetween(point, ground.nearestPointOf(landmark, point)) === 0);
  return [...new Set([known, ...within, terrain, route, impassable])].flatMap((place) =>
    place?.isRegion ? [place] : [],
  );
}

/** Returns the regions that the party entered during the entry at a position in the record, up to `now`. */
export function regionVisitsDuring(
  record: readonly Entry[],
  position: number,
  now: number,
  world: World,
): RegionVisit[] {
  const [previous, entry] = [record[position - 1], record[position]];
  const ground = entry && world.surroundingsOf(entry.party).ground;
  if (!entry || !previous || !ground) return [];
  const { actual: from, leg } = entry.party;
  const until = entryEnd(record, position, now);
  const to = partyAt(entry, until).actual;
  const [heading, miles] = [bearing(from, to), milesBetween(from, to)];
  const groundBefore = world.surroundingsOf(previous.party).ground;
  let before = groundBefore
    ? regionsAt(groundBefore, partyAt(previous, entryEnd(record, position - 1, Infinity)).actual)
    : [];

  const visits: RegionVisit[] = [];
  const visit = (point: Point, walked: number): void => {
    const here = regionsAt(ground, point);
    const time = timeInLeg(entry, leg ? secondsToWalk(leg.actual, walked) : 0, until);
    for (const region of here) if (!before.some(({ id }) => id === region.id)) visits.push({ time, region, entry });
    before = here;
  };
  for (let walked = 0; walked + PAST_BORDER_MILES < miles;) {
    const point = walk(from, heading, walked + PAST_BORDER_MILES);
    visit(point, walked);
    walked += ground.milesToChange(point, heading, miles - walked) + PAST_BORDER_MILES;
  }
  visit(to, miles);
  return visits;
}
