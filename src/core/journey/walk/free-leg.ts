import { milesBetween, roundOff, walk, type Point } from "../../geometry";
import type { Engine } from "../engine";
import { actualDestination, actualHeading, believedHeading, nextDestination } from "../headings";
import { veerOf } from "../navigation";
import { cutShort, milesAfter } from "../pace-profile";
import type { Leg, PaceProfile, Party, Side } from "../party";
import { walkTerrain } from "../walk-terrain";
import { checkKeyedExpectation, keyedEndingsAlong } from "./keyed-endings";
import {
  arrivalEndings,
  checkExpectation,
  destinationEndings,
  firstEnding,
  placeEndings,
  type Ending,
} from "./leg-endings";
import { sightLandmarks } from "./leg-sightings";
import { endTime, type LegSpan } from "./leg-timing";

/**
 * Plans a leg of a party that does not move by cells. Each position keeps the pace of its own ground, and the leg ends
 * early at the first thing that the party reaches, or believes it has reached.
 */
export function planFreeLeg(party: Party, span: LegSpan, engine: Engine): Leg {
  const legSeconds = span.until - span.from;
  const headings = { believed: believedHeading(party) ?? 0, actual: actualHeading(party) ?? 0 };
  const believed = walkTerrain(party, party.believed, headings.believed, legSeconds + span.graceSeconds, engine);
  const isSameWalk =
    !veerOf(party) &&
    headings.actual === headings.believed &&
    party.actual.east === party.believed.east &&
    party.actual.north === party.believed.north;
  const actual = isSameWalk
    ? believed
    : walkTerrain(
        party,
        party.actual,
        headings.actual,
        legSeconds + span.graceSeconds,
        engine,
        veerOf(party)?.progress,
      );
  const profiles = { believed: believed.profile, actual: actual.profile };
  const pointAfter = (side: Side, miles: number): Point => walk(party[side], headings[side], miles);
  const keyedEndings = (side: Side): Ending[] =>
    keyedEndingsAlong(party, side, party[side], pointAfter(side, milesAfter(profiles[side], Infinity)), engine);

  const actualLimit = maxActualMiles(party);
  const reached = actual.reached.filter(({ miles }) => miles <= actualLimit);
  const legMiles = milesAfter(actual.profile, legSeconds);
  const sightings = sightLandmarks(
    party,
    reached.filter(({ miles }) => miles <= legMiles),
    engine,
  );
  const firstPlace = firstEnding(
    [
      ...arrivalEndings(party, engine),
      ...destinationEndings(party, milesAfter(believed.profile, legSeconds), engine),
      ...placeEndings(party, "actual", reached, engine),
      ...keyedEndings("actual").filter(({ miles }) => miles <= actualLimit),
      ...placeEndings(party, "believed", believed.reached, engine),
      ...keyedEndings("believed"),
      ...sightings.endings,
    ],
    profiles,
  );
  // Under rules that roll for each cell, a party that moves freely starts a new cell after a fixed number of miles. If
  // another ending comes at the same time or just after, the leg ends there instead.
  const cellEnd =
    party.cell && firstEnding([{ endsAt: "cell", side: "believed", miles: party.cell.milesLeft }], profiles);
  const first =
    cellEnd && cellEnd.seconds + span.graceSeconds < (firstPlace?.seconds ?? Infinity) ? cellEnd : firstPlace;

  const seconds = first?.seconds ?? legSeconds;
  const actualProfile = cutShort(actual.profile, seconds, actualLimit);
  const position = pointAfter("actual", milesAfter(actualProfile, Infinity));
  const ending =
    first && (first.place?.isCell ? checkKeyedExpectation : checkExpectation)(party, first, position, engine);
  return {
    until: ending ? endTime(span, seconds, ending.endsAt, engine.calendar) : span.until,
    believed: cutShort(believed.profile, seconds),
    actual: lengthened(actualProfile, ending?.furtherMiles ?? 0),
    endsAt: ending?.endsAt ?? null,
    ...(ending?.place && { place: ending.place }),
    sightings: sightings.within(actual.profile, seconds),
  };
}

/** If the actual position reaches a waypoint first, it waits there for the believed one. */
function maxActualMiles(party: Party): number {
  const waypoint = nextDestination(party)?.is === "waypoint" && actualDestination(party);
  return waypoint ? milesBetween(party.actual, waypoint) : Infinity;
}

function lengthened(profile: PaceProfile, miles: number): PaceProfile {
  return profile.map((point, index) => (index === profile.length - 1 ? [point[0], roundOff(point[1] + miles)] : point));
}
