import { milesBetween, milesToNearest, walk, type Point } from "../../geometry";
import type { Place } from "../../ground";
import type { World } from "../../world";
import { courseSetAside } from "../detour";
import type { Engine } from "../engine";
import { actualHeading, knowsWayToGoal, nextDestination } from "../headings";
import { withState } from "../navigation";
import { milesAfter, PAST_BORDER_MILES, secondsToWalk } from "../pace-profile";
import type { Leg, PaceProfile, Party, Side } from "../party";
import { remembers } from "../stop-memory";
import { isWayClear, placesWithin, type ReachedPlace } from "../walk-terrain";

// Lists the things that could cut a leg short, and picks the one that comes first.

/** Something this close counts as being there: a goal on a scene with no grid, or a place that the party expects. */
export const NEARBY_MILES = 1;
/** How far short of something a position stops so as not to touch it. */
const JUST_SHORT_MILES = 0.001;

/** Something that would cut a leg short, some miles along the believed or the actual walk. */
export interface Ending {
  endsAt: NonNullable<Leg["endsAt"]>;
  side: Side;
  miles: number;
  place?: Leg["place"];
  /** How much further the actual position goes, to reach a place that turned out to be close by. */
  furtherMiles?: number;
}

/**
 * Whether a party at `point` can't miss a goal: it is within half a cell, or a mile with no grid, and can get there.
 */
function isAtGoal(party: Party, point: Point, goal: Point, world: World): boolean {
  const cellMiles = world.surroundingsOf(party).ground?.cells?.miles;
  return (
    milesBetween(point, goal) < (cellMiles ? cellMiles / 2 : NEARBY_MILES) && isWayClear(party, point, goal, world)
  );
}

/** Returns the goal that the party's course ends at. A step counts if it ends at the goal that it put aside. */
export function goalAtEnd(party: Party, world: World): Point | null {
  const [course, aside] = [party.course, courseSetAside(party)];
  if (course?.kind === "goal") return course.at;
  return course?.kind === "step" && aside?.kind === "goal" && isAtGoal(party, course.at, aside.at, world)
    ? aside.at
    : null;
}

export function knownPlaceAtGoal(party: Party, world: World): Place | undefined {
  const goal = goalAtEnd(party, world);
  return goal ? world.surroundingsOf(party).ground?.siteAt(goal).known : undefined;
}

/** Returns as much of a place as a leg stores. */
export function storedPlace(place: Place | undefined): Leg["place"] {
  return place && { id: place.id, name: place.name };
}

/**
 * Returns the ending at which the party really comes to its goal: the nearest point of its walk, if that is near
 * enough.
 */
export function arrivalEndings(party: Party, engine: Engine): Ending[] {
  const { course, actual } = party;
  if (course?.kind !== "goal" || course.via.length > 0) return [];
  const heading = actualHeading(party) ?? 0;
  const miles = milesToNearest(actual, heading, course.at);
  if (!isAtGoal(party, walk(actual, heading, miles), course.at, engine)) return [];
  return [{ endsAt: "arrived", side: "actual", miles, place: storedPlace(knownPlaceAtGoal(party, engine)) }];
}

/**
 * Returns the ending at which the party believes it has reached a waypoint, the end of a step, or its goal. A waypoint
 * counts only within `legMiles`, since nothing is gained by reaching it early.
 */
export function destinationEndings(party: Party, legMiles: number, engine: Engine): Ending[] {
  const destination = nextDestination(party);
  if (!destination) return [];
  const miles = milesBetween(party.believed, destination.at);
  if (destination.is === "waypoint")
    return miles <= legMiles + PAST_BORDER_MILES ? [{ endsAt: "waypoint", side: "believed", miles }] : [];
  const endsAt = goalAtEnd(party, engine) ? "goal-missing" : "step";
  return [{ endsAt, side: "believed", miles, place: storedPlace(knownPlaceAtGoal(party, engine)) }];
}

/**
 * Returns the endings at which one of the party's positions enters a place that it knows, or meets impassable ground.
 * The believed position stops exactly where a party on course would, because players can see those places on the map.
 * Players who have only their own map can't, so the believed position then stops at none.
 */
export function placeEndings(party: Party, side: Side, reached: ReachedPlace[], engine: Engine): Ending[] {
  const { plan } = party;
  if (side === "believed" && plan.playersMap) return [];
  return reached.flatMap(({ kind, place, miles }): Ending[] => {
    if (kind === "landmark" || (side === "believed" && remembers(party, place.id, "missing"))) return [];
    if (kind === "impassable" && remembers(party, place.id, "crossed")) return [];
    // A party that knows its way does not stop on entering the place that contains its goal. It goes on to the goal.
    const isHeadingForGoal = side === "believed" || knowsWayToGoal(party);
    if (kind === "known" && isHeadingForGoal && place === knownPlaceAtGoal(party, engine)) return [];
    const stop = kind === "known" ? "known-place" : "impassable";
    const stopMiles = kind === "known" ? miles + PAST_BORDER_MILES : Math.max(0, miles - JUST_SHORT_MILES);
    return [{ endsAt: side === "actual" ? stop : "place-missing", side, miles: stopMiles, place: storedPlace(place) }];
  });
}

/**
 * Takes an ending at which the party expects its goal or a place, and looks at the `position` where it really is
 * then. If the thing is there after all, or just ahead, returns the ending at which the party finds it.
 */
export function checkExpectation(party: Party, ending: Ending, position: Point, engine: Engine): Ending {
  if (ending.endsAt === "goal-missing") {
    const goal = goalAtEnd(party, engine);
    return goal && isAtGoal(party, position, goal, engine) ? { ...ending, endsAt: "arrived" } : ending;
  }
  if (ending.endsAt !== "place-missing") return ending;
  if (engine.surroundingsOf(party).ground?.siteAt(position).known?.id === ending.place?.id)
    return { ...ending, endsAt: "known-place" };
  const ahead = placesWithin(party, position, actualHeading(party) ?? 0, NEARBY_MILES, engine);
  const [found] = placeEndings(withState(party, "lost"), "actual", ahead, engine);
  return found && found.place?.id === ending.place?.id ? { ...found, furtherMiles: found.miles } : ending;
}

/** Returns the ending that is reached soonest on the believed or the actual walk. The first in the list wins a tie. */
export function firstEnding(
  endings: Ending[],
  profiles: Record<Side, PaceProfile>,
): (Ending & { seconds: number }) | undefined {
  return endings
    .filter(({ side, miles }) => miles <= milesAfter(profiles[side], Infinity))
    .map((ending) => ({ ...ending, seconds: secondsToWalk(profiles[ending.side], ending.miles) }))
    .sort((a, b) => a.seconds - b.seconds)[0];
}
