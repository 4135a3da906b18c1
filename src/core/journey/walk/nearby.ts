import { milesToNearest, walk, type Point } from "../../geometry";
import type { Engine } from "../engine";
import { goalCourseOf, isAtGoal, NEARBY_MILES } from "../goal";
import { actualHeading } from "../headings";
import { withState } from "../navigation";
import type { Ending, Party } from "../party";
import { endingFor } from "./choose-endings";
import { keyIn, obstacleBetween, placesWithin, type Feature } from "./crossings";
import { atStoppingPoint, keysAlong } from "./free-crossings";

// A party that moves freely can expect something where it is not quite yet. It then walks on to it.

/** The stop that the party really makes, and how much further its actual position goes for it. */
export interface NearbyStop {
  ending: Ending;
  furtherMiles: number;
}

/**
 * Takes the ending of a leg, and looks at the `position` where the party really is then. Returns the real stop if the
 * goal or the place that it expects is there after all, or just ahead.
 */
export function findNearby(
  party: Party,
  { kind, place }: Ending,
  position: Point,
  engine: Engine,
): NearbyStop | undefined {
  const { ground } = engine.surroundingsOf(party);
  const [goal, heading] = [goalCourseOf(party), actualHeading(party) ?? 0];
  const endingHere = (feature: Feature, of = party): Ending | undefined =>
    endingFor(of, { ...feature, side: "actual", seconds: 0 }, engine);

  const isLooking =
    kind === "goal-missing" || (kind === "step" && goal && milesToNearest(party.actual, heading, goal.at) > 0);
  if (isLooking) {
    const ending = goal && isAtGoal(party, position, goal.at, engine) && endingHere({ kind: "goal" });
    return ending ? { ending, furtherMiles: 0 } : undefined;
  }
  if (kind !== "place-missing" || !ground) return undefined;
  if (ground.siteAt(position).known?.id === place?.id)
    return { ending: { kind: "known-place", place }, furtherMiles: 0 };

  const here = ground.cells ? keyIn(party, ground.cells.offsetAt(position), ground.cells) : [];
  const ahead = (place?.isCell ? keysAlong : placesWithin)(party, position, heading, NEARBY_MILES, engine);
  for (const feature of [...here.map((key) => ({ ...key, miles: 0 })), ...ahead.map(atStoppingPoint)]) {
    // The party is looking for the place, so it stops there even if its goal lies inside.
    const ending = endingHere(feature, withState(party, "lost"));
    if (!ending || ending.place?.id !== place?.id) continue;
    const isReachable = !obstacleBetween(party, position, walk(position, heading, feature.miles), engine);
    return isReachable ? { ending, furtherMiles: feature.miles } : undefined;
  }
  return undefined;
}
