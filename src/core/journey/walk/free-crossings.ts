import { milesBetween, milesToNearest, shifted, walk, type Point } from "../../geometry";
import type { Ground } from "../../ground";
import type { JourneyCells } from "../../map/journey-cells";
import { marksOf } from "../../map/site";
import type { Engine } from "../engine";
import { goalAtEnd, goalCourseOf, hasGoalAside, isAtGoal } from "../goal";
import { headingsOf, nextDestination, positionsMatch } from "../headings";
import { isOnCourse } from "../navigation";
import { milesAfter, PAST_BORDER_MILES, secondsToWalk } from "../pace-profile";
import { SIDES, type PaceProfile, type Party, type RecordedCrossing, type Side } from "../party";
import { realDestination } from "../waypoints";
import {
  keyIn,
  placesWithin,
  smallRegionsIn,
  toRecord,
  type Crossing,
  type Feature,
  type FeatureAhead,
} from "./crossings";

// Lists what lies along the straight walk of a party that moves freely.

/** A point this far past a cell's border is clearly inside it. */
const INSIDE_MILES = 0.01;

/** How far past a border a position stops, so that its token is clearly on the right side. Negative is short of it. */
const STOP_PAST_MILES: Partial<Record<Feature["kind"], number>> = {
  known: PAST_BORDER_MILES,
  impassable: -0.001,
  key: INSIDE_MILES,
};

/** Moves a feature from its border to the point at which a position would stop for it. */
export function atStoppingPoint<Ahead extends FeatureAhead>(feature: Ahead): Ahead {
  return { ...feature, miles: Math.max(0, feature.miles + (STOP_PAST_MILES[feature.kind] ?? 0)) };
}

/** Returns the keys of the cells that a straight walk enters. */
export function keysAlong(party: Party, from: Point, heading: number, miles: number, engine: Engine): FeatureAhead[] {
  const cells = party.plan.stopAtKeyed && engine.surroundingsOf(party).ground?.cells;
  if (!cells) return [];
  return cells
    .cellsEntered(from, walk(from, heading, miles))
    .flatMap((entered) => keyIn(party, entered.cell, cells).map((key) => ({ ...key, miles: entered.miles })));
}

/** Returns the least miles at which `holds` is true, given that it is false at `low` and true at `high`. */
function firstWhere(low: number, high: number, holds: (miles: number) => boolean): number {
  if (high - low < PAST_BORDER_MILES) return high;
  const middle = (low + high) / 2;
  return holds(middle) ? firstWhere(low, middle, holds) : firstWhere(middle, high, holds);
}

/**
 * Returns the cells that the actual position enters, with the small places in them. At the edge of
 * the picture a cell is entered only where the path through it comes onto the picture.
 */
function actualCellsAlong(
  party: Party,
  heading: number,
  miles: number,
  ground: Ground,
  cells: JourneyCells,
): FeatureAhead[] {
  const pointAfter = (walked: number): Point => walk(party.actual, heading, walked);
  const isOnPicture = (point: Point): boolean => cells.cellAt(point) !== null;
  const entered = cells.cellsEntered(party.actual, pointAfter(miles));
  if (!isOnPicture(party.actual)) entered.unshift({ cell: cells.offsetAt(party.actual), miles: 0 });
  return entered.flatMap(({ cell, miles: border }, index): FeatureAhead[] => {
    const centre = cells.centreOf(cell);
    const end = entered[index + 1]?.miles ?? miles;
    const inset = Math.min(INSIDE_MILES, (end - border) / 2);
    const [first, last] = [border + inset, end - inset];
    const seen = [first, last].map(pointAfter).find(isOnPicture);
    if (!seen) return [];
    const reached = isOnPicture(pointAfter(first))
      ? border
      : firstWhere(first, last, (at) => isOnPicture(pointAfter(at)));
    return [
      { kind: "cell", at: isOnPicture(centre) ? centre : seen, site: marksOf(ground.siteAt(centre)), miles: reached },
      ...smallRegionsIn(cell, ground).map((place) => ({ kind: "region" as const, place, miles: reached })),
    ];
  });
}

/** Returns the cells that one position enters. The believed cells are those that players are shown. */
export function cellsAlong(party: Party, side: Side, heading: number, miles: number, engine: Engine): FeatureAhead[] {
  const { ground } = engine.surroundingsOf(party);
  const cells = ground?.cells;
  if (!cells || engine.isDryRun) return [];
  if (side === "actual") return actualCellsAlong(party, heading, miles, ground, cells);
  const shown = shifted(party.believed, party.map?.withheld, -1);
  return cells
    .cellsEntered(shown, walk(shown, heading, miles))
    .map((entered) => ({ kind: "cell", at: cells.centreOf(entered.cell), miles: entered.miles }));
}

/** Returns the point of a position's walk that is nearest to a goal, if that is near enough to find it. */
function passingGoal(party: Party, side: Side, heading: number, goal: Point, engine: Engine): FeatureAhead[] {
  const miles = milesToNearest(party[side], heading, goal);
  // A step or a heading that leads away from the goal does not come to it.
  if (miles === 0 && hasGoalAside(party)) return [];
  return isAtGoal(party, walk(party[side], heading, miles), goal, engine) ? [{ kind: "goal", miles }] : [];
}

/** Returns where one position comes to the goal, and where the believed one comes to a waypoint or the end of a step. */
export function coursePointsAlong(party: Party, side: Side, heading: number, engine: Engine): FeatureAhead[] {
  const [goal, destination] = [goalCourseOf(party), nextDestination(party)];
  const isAside = hasGoalAside(party);
  const endsAtGoal = goalAtEnd(party, engine) !== null;
  if (side === "actual") {
    // A step that really ends at the goal is walked to its end, which takes as long as a lost party expects it to.
    const isOpen = isAside
      ? !(endsAtGoal && isOnCourse(party) && positionsMatch(party))
      : goal?.via.length === 0 || realDestination(party) === goal?.at;
    return goal && isOpen ? passingGoal(party, side, heading, goal.at, engine) : [];
  }
  const passed =
    isAside && !endsAtGoal && goal?.missedOn === null ? passingGoal(party, side, heading, goal.at, engine) : [];
  if (!destination) return passed;
  const kind = destination.is === "step" && endsAtGoal ? "goal" : destination.is;
  return [...passed, { kind, miles: milesBetween(party.believed, destination.at) }];
}

/** Gives each feature the time at which a party walking at a pace profile reaches it. */
export function timed(features: FeatureAhead[], side: Side, profile: PaceProfile): Crossing[] {
  return features.map((feature) => ({ ...feature, side, seconds: secondsToWalk(profile, feature.miles) }));
}

/** Returns the cells and regions that a leg of given pace profiles crosses, as the map is now. */
export function crossingsOfWalk(
  party: Party,
  profiles: Record<Side, PaceProfile>,
  from: number,
  engine: Engine,
): RecordedCrossing[] {
  const headings = headingsOf(party);
  const crossings = SIDES.flatMap((side) => {
    const miles = milesAfter(profiles[side], Infinity);
    const places = side === "actual" ? placesWithin(party, party.actual, headings.actual, miles, engine) : [];
    return timed([...cellsAlong(party, side, headings[side], miles, engine), ...places], side, profiles[side]);
  });
  return toRecord(crossings, from);
}
