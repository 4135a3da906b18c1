import { bearing, isSamePlace, milesBetween, shifted, type Point } from "../../geometry";
import type { Ground } from "../../ground";
import type { JourneyCells } from "../../map/journey-cells";
import { marksAt } from "../../map/site";
import type { Engine } from "../engine";
import { goalCourseOf } from "../goal";
import { nextDestination } from "../headings";
import { SIDES, type Party, type Side } from "../party";
import { realDestination } from "../waypoints";
import { edgeAheadOfToken, keyIn, placesWithin, type Crossing, type Feature } from "./crossings";
import { waypointsAfter } from "./next-cell";

// Lists what a party that moves by cells comes to with one move.

/** Returns the places that count for a cell: the small ones that lie in it. Impassable ground counts only where it is. */
function smallPlaces(centre: Point, ground: Ground, cells: JourneyCells): Feature[] {
  return ground
    .smallPlacesIn(cells.offsetAt(centre))
    .flatMap((place): Feature[] => [
      ...(place.known ? [{ kind: "known" as const, place }] : []),
      ...(place.landmarkQuality ? [{ kind: "landmark" as const, place }] : []),
      ...(place.isRegion ? [{ kind: "region" as const, place }] : []),
    ]);
}

function isSamePlaceFeature(a: Feature, b: Feature): boolean {
  return a.kind === b.kind && "place" in a && "place" in b && a.place === b.place;
}

/** Returns what one position comes to in going to a neighbour's centre: all that is in that cell or on the way. */
function featuresOfMove(party: Party, side: Side, to: Point, engine: Engine): Feature[] {
  const { ground } = engine.surroundingsOf(party);
  const [from, cells] = [party[side], ground?.cells];
  if (!ground || !cells || isSamePlace(from, to)) return [];
  const [heading, miles] = [bearing(from, to), milesBetween(from, to)];
  const onTheWay = [
    ...placesWithin(party, from, heading, miles, engine),
    ...(side === "believed" ? edgeAheadOfToken(party, heading, miles, engine) : []),
  ];
  // What the party had in its old cell, or could see from there, is not new.
  const seen = [
    ...smallPlaces(from, ground, cells),
    ...ground.siteAt(from).landmarks.map((place) => ({ kind: "landmark" as const, place })),
  ];
  const places = [...onTheWay, ...smallPlaces(to, ground, cells)].filter(
    (feature, index, all) => ![...seen, ...all.slice(0, index)].some((other) => isSamePlaceFeature(other, feature)),
  );
  const cell: Feature =
    side === "actual"
      ? { kind: "cell", at: to, site: marksAt(ground, to) }
      : { kind: "cell", at: shifted(to, party.map?.withheld, -1) };
  return [cell, ...places, ...keyIn(party, cells.offsetAt(to), cells)];
}

/** Returns the goal and the end of a step, for each position that is at one once it is on the centres `at`. */
export function coursePointsAt(
  party: Party,
  at: Record<Side, Point>,
  cells: JourneyCells,
): (Feature & { side: Side })[] {
  const [{ course }, goal] = [party, goalCourseOf(party)];
  if (!course) return [];
  const isIn = (side: Side, point: Point): boolean => cells.stepsBetween(at[side], point) === 0;
  const isLastStretch =
    course.kind !== "heading" && waypointsAfter(cells.offsetAt(at.believed), course.via, cells).length === 0;
  const isAtEnd = isLastStretch && nextDestination(party) !== null && isIn("believed", course.at);
  // A step or a heading comes to the goal that it put aside by entering its cell, unless the party has missed it there already.
  const entersGoal = (side: Side): boolean =>
    course.kind !== "goal" && !isSamePlace(party[side], at[side]) && (side === "actual" || goal?.missedOn === null);
  const looksForGoal = (side: Side): boolean =>
    isAtEnd ||
    entersGoal(side) ||
    (side === "actual" && course.kind === "goal" && (isLastStretch || realDestination(party) === course.at));
  return [
    ...SIDES.filter((side) => goal && looksForGoal(side) && isIn(side, goal.at)).map((side) => ({
      kind: "goal" as const,
      side,
    })),
    ...(isAtEnd && course.kind === "step" ? [{ kind: "step" as const, side: "believed" as const }] : []),
  ];
}

/** Returns the crossings of a move that is made after some seconds. Impassable ground is met before the move begins. */
export function crossingsOfMove(party: Party, to: Record<Side, Point>, seconds: number, engine: Engine): Crossing[] {
  return SIDES.flatMap((side) =>
    featuresOfMove(party, side, to[side], engine).map((feature) => ({
      ...feature,
      side,
      seconds: feature.kind === "impassable" ? 0 : seconds,
    })),
  );
}
