import { bearing, milesBetween, roundOff, shifted, walk, type Point } from "../../geometry";
import { EDGE_ID, type Ground, type Place, type Site } from "../../ground";
import type { CellOffset } from "../../map/cell-grid";
import type { CellKey, JourneyCells } from "../../map/journey-cells";
import { regionsAt, terrainMarksIn } from "../../map/site";
import type { Engine } from "../engine";
import { PAST_BORDER_MILES } from "../pace-profile";
import type { Party, RecordedCrossing, Side, SiteMarks } from "../party";
import { remembers } from "../stop-memory";

// Both kinds of movement describe a leg as one list of crossings. choose-endings.ts picks the stop from that list, and
// the leg keeps its cells and regions for the cards, the log, the hooks and the players' map.

/** Something that a position comes to. */
export type Feature =
  | { kind: "known" | "impassable" | "landmark" | "region"; place: Place }
  /** `at` is a point in the cell. */
  | { kind: "cell"; at: Point; site?: SiteMarks }
  | { kind: "key"; cell: CellOffset; key: CellKey }
  /** A "search" is the end of the time that the party spends looking for a missing goal. */
  | { kind: "goal" | "waypoint" | "step" | "fork" | "search" };

/** A feature that lies some miles along a straight walk. */
export type FeatureAhead = Feature & { miles: number };

/** One of the party's positions comes to a feature, some seconds into a leg. */
export type Crossing = Feature & { side: Side; seconds: number };

/** A point in a cell is stored to this many decimals of a mile, which takes less room than the exact centre. */
const POINT_DECIMALS = 4;

/**
 * Returns the site that a straight walk comes to at a point. A painted route reaches a little way into the impassable
 * cells that it bends round, so that a walk along their edges stays on it. A walk that goes on past that strip is not
 * following the route, so for it the obstacle begins at the cell's border.
 */
export function siteWalkedInto(ground: Ground, point: Point, heading: number): Site {
  const [site, { cells }] = [ground.siteAt(point), ground];
  if (!cells || site.impassable || !site.covering.some(({ impassable, isRegion }) => impassable && !isRegion))
    return site;
  const [{ miles: toLeave = 0 } = {}] = cells.cellsEntered(point, walk(point, heading, 2 * cells.miles));
  for (let miles = 0; miles < toLeave - PAST_BORDER_MILES;) {
    const position = walk(point, heading, miles);
    const { impassable } = ground.siteAt(position);
    if (impassable) return { ...site, impassable };
    miles += ground.milesToChange(position, heading, toLeave - miles) + PAST_BORDER_MILES;
  }
  return site;
}

export function smallRegionsIn(cell: CellOffset, ground: Ground): Place[] {
  return ground.smallPlacesIn(cell).filter(({ isRegion }) => isRegion);
}

/** Returns the places that a position enters or comes in sight of, when it goes from one site to the one `at` a point. */
export function placesReached(before: Site, after: Site, at: Point, ground: Ground, { isDryRun }: Engine): Feature[] {
  const features: Feature[] = [];
  for (const kind of ["impassable", "known"] as const) {
    const place = after[kind];
    if (place && place !== before[kind]) features.push({ kind, place });
  }
  for (const place of after.landmarks)
    if (!before.landmarks.includes(place)) features.push({ kind: "landmark", place });
  if (isDryRun) return features;
  const earlier = regionsAt(before);
  const entered = regionsAt(after).filter((place) => !earlier.includes(place));
  // A small region counts for the cell that it lies in, so it was listed when that cell was entered.
  const small = entered.length > 0 && ground.cells ? smallRegionsIn(ground.cells.offsetAt(at), ground) : [];
  for (const place of entered) if (!small.includes(place)) features.push({ kind: "region", place });
  return features;
}

/** Returns the places that a straight walk of some miles reaches. */
export function placesWithin(
  party: Party,
  from: Point,
  heading: number,
  miles: number,
  engine: Engine,
): FeatureAhead[] {
  const { ground } = engine.surroundingsOf(party);
  if (!ground) return [];
  const reached: FeatureAhead[] = [];
  let before = ground.siteAt(from);
  for (let walked = 0; walked <= miles;) {
    const position = walk(from, heading, walked + PAST_BORDER_MILES);
    const site = siteWalkedInto(ground, position, heading);
    for (const feature of placesReached(before, site, position, ground, engine))
      reached.push({ ...feature, miles: walked });
    before = site;
    walked += ground.milesToChange(position, heading, miles - walked) + PAST_BORDER_MILES;
  }
  return reached;
}

/** Returns the first impassable place among some features, except any that the party may cross. */
export function firstObstacle(party: Party, features: readonly Feature[]): Place | undefined {
  return features
    .flatMap((feature) => (feature.kind === "impassable" ? feature.place : []))
    .find(({ id }) => !remembers(party, id, "crossed"));
}

/** Returns the first obstacle on a straight walk between two points. */
export function obstacleBetween(party: Party, from: Point, to: Point, engine: Engine): Place | undefined {
  const miles = milesBetween(from, to) - 2 * PAST_BORDER_MILES;
  return firstObstacle(party, placesWithin(party, from, bearing(from, to), miles, engine));
}

/**
 * Returns the edge of the picture, if the token comes to it on a straight walk although the believed position may not.
 * The two are apart while the party has been found and the players have not been shown where.
 */
export function edgeAheadOfToken(party: Party, heading: number, miles: number, engine: Engine): FeatureAhead[] {
  const { map, believed } = party;
  if (!map?.withheld || !map.follows) return [];
  return placesWithin(party, shifted(believed, map.withheld, -1), heading, miles, engine).filter(
    (feature) => feature.kind === "impassable" && feature.place.id === EDGE_ID,
  );
}

/** Returns a cell's key, if it has one and the journey is set to stop at keys. */
export function keyIn({ plan }: Party, cell: CellOffset, cells: JourneyCells): Feature[] {
  const key = plan.stopAtKeyed && cells.scene.keyOf(cell);
  return key ? [{ kind: "key", cell, key }] : [];
}

/** Returns the crossings that a leg keeps, oldest first. The leg begins at `from`, and each is put on a whole second. */
export function toRecord(crossings: readonly Crossing[], from: number): RecordedCrossing[] {
  return crossings
    .flatMap((crossing): RecordedCrossing[] => {
      const [side, seconds] = [crossing.side, roundOff(Math.round(from + crossing.seconds) - from, 3)];
      if (crossing.kind === "region" && side === "actual")
        return [{ kind: "region", seconds, id: crossing.place.id, site: terrainMarksIn(crossing.place) }];
      if (crossing.kind !== "cell") return [];
      const { at, site } = crossing;
      const rounded = { east: roundOff(at.east, POINT_DECIMALS), north: roundOff(at.north, POINT_DECIMALS) };
      return [{ kind: "cell", seconds, side, at: rounded, ...(site && { site }) }];
    })
    .sort((a, b) => a.seconds - b.seconds);
}
