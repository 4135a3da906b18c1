import { isViewHidden } from "../checks/notice-check";
import { bearing, EIGHT_HEADINGS, milesBetween, walk, type Point } from "../geometry";
import { EDGE_ID, type Ground, type Place } from "../ground";
import { HORIZON_MILES } from "../map/landmark-source";
import { marksOf } from "../map/site";
import { chosenValue } from "./conditions";
import type { Engine, Moment } from "./engine";
import type { Party, SiteMarks } from "./party";

// What a party really sees from where it stands. The rules don't go by this: they have their own ticks for the weather.

/** How many miles one sees in each of these, worst first. */
const SIGHT_MILES = { darkness: 0, fog: 0, rain: 1 } as const;

type Hindrance = keyof typeof SIGHT_MILES;

const HINDRANCES: readonly Hindrance[] = ["darkness", "fog", "rain"];

export interface SightLimit {
  miles: number;
  /** "obscured" is the GM's word, under rules that ask how much of the view is. */
  cause: Hindrance | "obscured";
}

export interface SeenLandmark {
  place: Place;
  /** Its nearest point. */
  at: Point;
  /** Null if the party is at it. */
  bearing: number | null;
  miles: number;
}

export interface Neighbour {
  bearing: number;
  marks: SiteMarks;
}

export interface View {
  limit: SightLimit | null;
  /** The cells next to the party's that are on the picture. With no grid, the ground at the horizon in eight directions. */
  around: Neighbour[];
  /** Whether the party can see that far. */
  seesAround: boolean;
  /** Nearest first. */
  landmarks: SeenLandmark[];
}

/** A party that is this close to a landmark's edge is at the landmark. */
export const AT_LANDMARK_MILES = 0.01;

/**
 * Returns what shortens the view at some time, if anything does. The GM's ticks have the last word over the sun and the
 * weather. One tick that stands for several things, such as poor visibility, counts as the mildest of them.
 */
export function sightLimit({ time, party }: Moment, engine: Engine): SightLimit | null {
  if (isViewHidden(party, engine)) return { miles: 0, cause: "obscured" };
  const { sunrise, sunset } = engine.daylight(time);
  const inForce = new Set(HINDRANCES.filter((each) => party.weather[each]));
  if (time < sunrise || time > sunset || sunrise === sunset) inForce.add("darkness");
  for (const field of engine.rules.fields) {
    const followed = HINDRANCES.filter((each) => field.kind === "tick" && field.follows?.includes(each));
    const [ticked, mildest] = [chosenValue(field, party.conditions), followed.at(-1)];
    if (ticked === false) for (const each of followed) inForce.delete(each);
    if (ticked === true && mildest) inForce.add(mildest);
  }
  const cause = HINDRANCES.find((each) => inForce.has(each));
  return cause ? { miles: SIGHT_MILES[cause], cause } : null;
}

/** Returns the landmarks in sight from a point. By cells, one in the party's own cell is seen in any weather. */
export function landmarksSeen(from: Point, { plan }: Party, ground: Ground, limit: SightLimit | null): SeenLandmark[] {
  const isInOwnCell = (at: Point): boolean => plan.byCells && ground.cells?.stepsBetween(from, at) === 0;
  return ground
    .siteAt(from)
    .landmarks.map((place) => {
      const at = ground.nearestPointOf(place, from);
      const miles = milesBetween(from, at);
      return { place, at, miles, bearing: miles < AT_LANDMARK_MILES ? null : bearing(from, at) };
    })
    .filter(({ at, miles }) => miles < (limit?.miles ?? Infinity) + AT_LANDMARK_MILES || isInOwnCell(at));
}

function neighboursOf(from: Point, ground: Ground, horizonMiles: number): Neighbour[] {
  const { cells } = ground;
  return (cells?.headings ?? EIGHT_HEADINGS).flatMap((heading) => {
    const cell = cells?.neighbour(cells.offsetAt(from), heading);
    const site = ground.siteAt(cells && cell ? cells.centreOf(cell) : walk(from, heading, horizonMiles));
    const isOnPicture = cells && cell ? cells.scene.grid.contains(cell) : site.impassable?.id !== EDGE_ID;
    return isOnPicture ? { bearing: heading, marks: marksOf(site) } : [];
  });
}

/** Returns null for a party with no map. In clear daylight it sees the next cells, however wide they are. */
export function viewAt(moment: Moment, engine: Engine): View | null {
  const { party } = moment;
  const { ground } = engine.surroundingsOf(party);
  if (!ground) return null;
  const limit = sightLimit(moment, engine);
  return {
    limit,
    around: neighboursOf(party.actual, ground, limit?.miles || HORIZON_MILES),
    seesAround: !limit || (limit.miles > 0 && limit.miles >= (ground.cells?.miles ?? 0) / 2),
    landmarks: landmarksSeen(party.actual, party, ground, limit).sort((a, b) => a.miles - b.miles),
  };
}
