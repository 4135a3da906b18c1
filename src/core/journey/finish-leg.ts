import { milesBetween } from "../geometry";
import { finishCellMove } from "./cell-move";
import { courseSetAside } from "./detour";
import { withoutEvents, type Moment, type Outcome } from "./engine";
import { believedHeading, nextDestination, positionsMatch } from "./headings";
import { partyAt } from "./leg";
import { backOnCourse, forkOf, withState } from "./navigation";
import type { Leg, Party, Stop } from "./party";
import { endStep, foundAt } from "./party-state";
import { forget, remember } from "./stop-memory";

function stopped(party: Party, stop: Stop, { place }: Leg): Outcome {
  const where = place && { place: place.name, ...(place.isCell && { cellId: place.id }) };
  const pending = { kind: stop, ...(stop === "impassable" && { placeId: place?.id }) };
  return { party: { ...party, stop: pending }, events: [{ kind: "stop", stop, ...where }] };
}

/** Returns what happens at the end of a leg that was cut short, such as an arrival or a turn at a waypoint. */
export function finishLeg(moment: Moment, leg: Leg): Outcome {
  const walked = partyAt(moment, leg.until);
  const atCentre = leg.completes ? finishCellMove(walked) : walked;
  const party = leg.completes === "step" ? endStep(atCentre) : atCentre;
  const [{ course, navigation }, fork] = [party, forkOf(party)];
  const hasMoved = milesBetween(moment.party.actual, party.actual) > 0;
  // A step can end at the goal that it put aside.
  const goal = [course, courseSetAside(party)].find((each) => each?.kind === "goal") ?? null;
  // A party that moves by cells stays on the centre, even if its destination is elsewhere in the cell.
  const believed = (!leg.completes && nextDestination(party)?.at) || party.believed;
  const atDestination: Party = { ...party, believed, actual: positionsMatch(party) ? believed : party.actual };
  switch (leg.endsAt) {
    case "fork":
      return {
        party: backOnCourse({ ...party, ...(fork && { believed: fork.believed, actual: fork.actual }) }),
        events: [{ kind: "fork" }],
      };
    case "waypoint":
      return withoutEvents({
        ...atDestination,
        course: course && course.kind !== "heading" ? { ...course, via: course.via.slice(1) } : course,
      });
    case "sighting":
      return withoutEvents(
        navigation.state === "lost"
          ? { ...party, navigation: { ...navigation, landmarkInSight: leg.place?.name } }
          : party,
      );
    case "step":
      return withoutEvents(endStep(atDestination));
    case "goal-missing": {
      const missed = goal && { kind: goal.kind, at: goal.at, via: [], missedOn: believedHeading(moment.party) };
      return stopped({ ...party, believed, course: missed, detour: null }, leg.endsAt, leg);
    }
    case "arrived":
      return stopped(
        { ...foundAt(party, (!leg.completes && goal?.at) || party.actual), course: null, detour: null },
        leg.endsAt,
        leg,
      );
    case "place-missing":
      return stopped(
        leg.place?.isCell ? party : remember(hasMoved ? forget(party, "missing") : party, leg.place?.id, "missing"),
        leg.endsAt,
        leg,
      );
    case "known-place":
      return stopped(foundAt(party, party.actual), leg.endsAt, leg);
    case "impassable":
      return stopped(hasMoved ? forget(party, "crossed") : party, leg.endsAt, leg);
    case "realised":
      return stopped(withState(party, "aware"), leg.endsAt, leg);
    case "keyed":
      return stopped(party, leg.endsAt, leg);
    case "cell":
    case null:
      return withoutEvents(party);
  }
}
