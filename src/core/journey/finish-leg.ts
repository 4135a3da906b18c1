import { isSamePlace, type Point } from "../geometry";
import { EDGE_ID } from "../ground";
import { endStep } from "./detour";
import { andThen, withoutEvents, type Moment, type Outcome } from "./engine";
import { goalCourseOf } from "./goal";
import { believedHeading, nextDestination, positionsMatch } from "./headings";
import { partyAt } from "./leg";
import { backOnCourse, forkOf } from "./navigation";
import type { Ending, GoalCourse, Leg, Party, Side, Stop } from "./party";
import { foundAt, haltOnRealising } from "./party-state";
import { forget, remember } from "./stop-memory";

/** Returns what happens at the end of a leg that was cut short, such as an arrival or a turn at a waypoint. */
export function finishLeg(moment: Moment, leg: Leg): Outcome {
  return leg.endings.reduce(
    (outcome, ending) => andThen(outcome, (party) => applyEnding(party, ending, moment.party)),
    withoutEvents(partyAt(moment, leg.until)),
  );
}

function stopped(party: Party, stop: Stop, place: Ending["place"]): Outcome {
  const isAtEdge = place?.id === EDGE_ID;
  const where = isAtEdge ? { isAtEdge } : place && { place: place.name, ...(place.isCell && { cellId: place.id }) };
  const pending = { kind: stop, ...((stop === "impassable" || isAtEdge) && { placeId: place?.id }) };
  return { party: { ...party, stop: pending }, events: [{ kind: "stop", stop, ...where }] };
}

/** Stops a party that has searched for a day. If it goes on, it searches for another. */
function stoppedSearching(party: Party, course: GoalCourse): Outcome {
  return {
    party: {
      ...party,
      course: { ...course, searchBegan: undefined },
      stop: { kind: "goal-missing" },
    },
    events: [{ kind: "stop", stop: "goal-missing", isAfterSearch: true }],
  };
}

/** Applies one ending to the party at the end of its leg. `before` is the party as the leg began. */
function applyEnding(party: Party, { kind, place }: Ending, before: Party): Outcome {
  const [{ course, navigation }, goal] = [party, goalCourseOf(party)];
  // A party that walks freely is put exactly on the point that it has come to. One that moves by cells stays on its centre.
  const onPoint = (point: Point | undefined, side: Side): Point =>
    (before.leg?.progress.kind === "walk" && point) || party[side];
  const believed = onPoint(nextDestination(party)?.at, "believed");
  const atDestination: Party = { ...party, believed, actual: positionsMatch(party) ? believed : party.actual };
  // Several places can lie in the way of one move, so they are all remembered until the party has got further.
  const hasMoved = !isSamePlace(before.believed, party.believed);
  switch (kind) {
    case "fork":
      return { party: backOnCourse(atFork(party, onPoint)), events: [{ kind: "fork" }] };
    case "waypoint":
      return withoutEvents({
        ...atDestination,
        course: course && course.kind !== "heading" ? { ...course, via: course.via.slice(1) } : course,
      });
    case "sighting":
      return withoutEvents(
        navigation.state === "lost" ? { ...party, navigation: { ...navigation, landmarkInSight: place?.name } } : party,
      );
    case "step":
      return withoutEvents(endStep(atDestination));
    case "cell":
      return withoutEvents(party);
    case "goal-missing": {
      if (course?.kind === "goal" && course.searchBegan !== undefined) return stoppedSearching(party, course);
      const missed = goal && { kind: goal.kind, at: goal.at, via: [], missedOn: believedHeading(before) };
      // A step can pass the goal that it put aside, short of its own end.
      const expectedAt = isSamePlace(believed, party.believed) ? believed : onPoint(goal?.at, "believed");
      return stopped({ ...party, believed: expectedAt, course: missed, detour: null }, kind, place);
    }
    case "arrived":
      return stopped({ ...foundAt(party, onPoint(goal?.at, "actual")), course: null, detour: null }, kind, place);
    case "place-missing":
      return stopped(
        place?.isCell || place?.id === EDGE_ID
          ? party
          : remember(hasMoved ? forget(party, "missing") : party, place?.id, "missing"),
        kind,
        place,
      );
    case "known-place":
      return stopped(foundAt(party, party.actual), kind, place);
    case "impassable":
      return stopped(remember(hasMoved ? forget(party, "crossed") : party, place?.id, "met"), kind, place);
    case "realised":
      return haltOnRealising(party);
    case "keyed":
      return stopped(party, kind, place);
  }
}

/** Puts a party back as it was at its fork. */
function atFork(party: Party, onPoint: (point: Point, side: Side) => Point): Party {
  const [fork, { cellTravel }] = [forkOf(party), party];
  if (!fork) return party;
  return {
    ...party,
    believed: onPoint(fork.believed, "believed"),
    actual: onPoint(fork.actual, "actual"),
    cellTravel: cellTravel && { ...cellTravel, paid: fork.paid ?? 0 },
  };
}
