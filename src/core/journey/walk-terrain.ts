import { bearing, milesBetween, roundOff, walk, type Point } from "../geometry";
import type { Place, Site } from "../ground";
import { assess, cellsGained } from "../rules/assess";
import type { World } from "../world";
import { conditionsInForce, observe } from "./conditions";
import type { Engine } from "./engine";
import { PAST_BORDER_MILES } from "./pace-profile";
import type { PaceProfile, Party } from "./party";
import { remembers } from "./stop-memory";

/** A marked place that a straight walk enters or comes in sight of, `miles` from the walk's start. */
export interface ReachedPlace {
  kind: "known" | "impassable" | "landmark";
  place: Place;
  miles: number;
}

/**
 * Returns the miles of a day's march in the party's present conditions. The day's pace die can bring that down to 0.
 */
export function milesPerMarchingDay(party: Party, { rules }: Pick<Engine, "rules">): number {
  const { costPerMile, paceDie } = assess(rules, conditionsInForce(rules, party));
  const face = party.day?.paceRoll;
  const cells = paceDie && face ? cellsGained(paceDie, face) : 0;
  return Math.max(0, roundOff(party.plan.milesPerDay / costPerMile + cells * (rules.cellMiles ?? 0)));
}

/** Returns a key that is the same for two sites if `observe` reads the same from both. */
function marksThatSetPace({ terrain, route, landmarks }: Site): string {
  return `${terrain?.terrain}/${terrain?.kind?.key}/${route?.route}/${landmarks[0]?.landmarkQuality}`;
}

function placesReached(before: Site, after: Site, miles: number): ReachedPlace[] {
  const entered = (["impassable", "known"] as const).flatMap((kind) => {
    const place = after[kind];
    return place && place !== before[kind] ? [{ kind, place, miles }] : [];
  });
  const sighted = after.landmarks.filter((place) => !before.landmarks.includes(place));
  return [...entered, ...sighted.map((place) => ({ kind: "landmark" as const, place, miles }))];
}

/**
 * Walks in a straight line for `seconds`, changing pace wherever the terrain changes. Returns the walk's pace profile
 * and the marked places that it reaches. The party covers the share `progress` of its usual distance.
 */
export function walkTerrain(
  party: Party,
  from: Point,
  heading: number,
  seconds: number,
  engine: Engine,
  progress = 1,
): { profile: PaceProfile; reached: ReachedPlace[] } {
  const { ground } = engine.surroundingsOf(party);
  const marchSeconds = party.plan.hoursPerDay * engine.calendar.hourSeconds;
  if (!ground)
    return {
      profile: [[seconds, (progress * milesPerMarchingDay(party, engine) * seconds) / marchSeconds]],
      reached: [],
    };

  // On a finely marked map, an hour's walk meets the same few terrains many times.
  const paceByMarks = new Map<string, number>();
  const profile: PaceProfile = [];
  const reached: ReachedPlace[] = [];
  let before = ground.siteAt(from);
  for (let [elapsed, miles] = [0, 0]; elapsed < seconds;) {
    const position = walk(from, heading, miles + PAST_BORDER_MILES);
    const site = ground.siteAt(position);
    reached.push(...placesReached(before, site, miles));
    before = site;
    const marks = marksThatSetPace(site);
    const milesPerDay =
      paceByMarks.get(marks) ?? milesPerMarchingDay({ ...party, observed: observe(party, engine, site) }, engine);
    paceByMarks.set(marks, milesPerDay);
    const milesPerSecond = (progress * milesPerDay) / marchSeconds;
    const milesLeft = milesPerSecond * (seconds - elapsed);
    const toChange = ground.milesToChange(position, heading, milesLeft) + PAST_BORDER_MILES;
    elapsed = toChange < milesLeft ? elapsed + toChange / milesPerSecond : seconds;
    miles += Math.min(toChange, milesLeft);
    profile.push([elapsed, miles]);
  }
  return { profile, reached };
}

/** Returns the marked places that a straight walk of some miles reaches. */
export function placesWithin(party: Party, from: Point, heading: number, miles: number, world: World): ReachedPlace[] {
  const { ground } = world.surroundingsOf(party);
  if (!ground) return [];
  const reached: ReachedPlace[] = [];
  let before = ground.siteAt(from);
  for (let walked = 0; walked <= miles;) {
    const position = walk(from, heading, walked + PAST_BORDER_MILES);
    const site = ground.siteAt(position);
    reached.push(...placesReached(before, site, walked));
    before = site;
    walked += ground.milesToChange(position, heading, miles - walked) + PAST_BORDER_MILES;
  }
  return reached;
}

/** Whether a straight walk between two points meets no impassable ground, except any that the party may cross. */
export function isWayClear(party: Party, from: Point, to: Point, world: World): boolean {
  const miles = milesBetween(from, to) - 2 * PAST_BORDER_MILES;
  return placesWithin(party, from, bearing(from, to), miles, world).every(
    ({ kind, place }) => kind !== "impassable" || remembers(party, place.id, "crossed"),
  );
}
