import { isSamePlace } from "../geometry";
import { isNearlySameData, isSameData } from "../records";
import type { World } from "../world";
import { cellTravelOf } from "./cell-move";
import type { Engine, ReplacedLeg } from "./engine";
import { goalCourseOf } from "./goal";
import { partyAt, recordEnd } from "./leg";
import { isBacktracking, veerOf } from "./navigation";
import { profileAfter } from "./pace-profile";
import type { Leg, Party, SiteMarks } from "./party";
import type { LegSpan } from "./walk/leg-timing";

// An undo, or an order at an earlier time, has the party walk some time again. If the map has been changed since, it
// still walks the ground that was there then, for as long as it goes the same way at the same time.

/** Returns a digest of everything that a leg's plan reads from the map, or undefined with no map. */
export function mapDigest(party: Party, world: World): string | undefined {
  const { ground } = world.surroundingsOf(party);
  if (!ground) return undefined;
  return ground.marksDigest + ((party.plan.stopAtKeyed && ground.cells?.scene.keysDigest()) || "");
}

/** Returns the replaced legs that were walked after a time, on a map that has since changed. The latest walk is first. */
function legsOnOldMap(time: number, engine: Engine): ReplacedLeg[] {
  const isOld = ({ party }: ReplacedLeg): boolean => party.leg?.mapDigest !== mapDigest(party, engine);
  return engine.replacedLegs?.filter((leg) => leg.until > time && isOld(leg)).reverse() ?? [];
}

/** Returns those of them that were under way at that time, and had the party just where it now is. */
function legsFromHere(party: Party, time: number, engine: Engine): ReplacedLeg[] {
  return legsOnOldMap(time, engine).filter(
    (leg) =>
      leg.time <= time &&
      leg.party.map?.token === party.map?.token &&
      isSamePlace(partyAt(leg, time).actual, party.actual),
  );
}

/** Returns when such a leg next began or was broken off, as by a change of the map. The walk is broken there again. */
export function nextBreakInWalk(time: number, engine: Engine): number {
  const breakOf = (leg: ReplacedLeg): number =>
    leg.time > time ? leg.time : leg.until < recordEnd(leg) ? leg.until : Infinity;
  return legsOnOldMap(time, engine).reduce((first, leg) => Math.min(first, breakOf(leg)), Infinity);
}

/** Returns what the map said about the party's actual position, if it has stood there at this time before. */
export function siteWalkedBefore(party: Party, time: number, engine: Engine): SiteMarks | undefined {
  return legsFromHere(party, time, engine)[0]?.party.site;
}

/** Returns the heading that a secret die sent the party on, if it was rolled from here in the same hour before. */
export function headingRolledBefore(party: Party, engine: Engine): number | undefined {
  const isSameRoll = ({ party: then }: ReplacedLeg): boolean =>
    then.hour.count === party.hour.count &&
    then.cell?.count === party.cell?.count &&
    then.plotted?.at === party.plotted?.at &&
    isSamePlace(then.actual, party.actual);
  return legsOnOldMap(party.day?.start ?? -Infinity, engine)
    .filter(isSameRoll)
    .flatMap(({ events }) =>
      events.flatMap((event) =>
        event.kind === "direction" && event.by === "secret" && event.veer === "heading" ? event.degrees : [],
      ),
    )[0];
}

/** Returns all that decides a leg's walk, but for the map and the rules. */
function walkInputs(party: Party, paid: number): unknown {
  const { plan, believed, course, conditions, weather, stoppedFor, navigation } = party;
  const { milesPerDay, hoursPerDay, byCells, stopAtKeyed, stopAgain, playersMap } = plan;
  return [
    [milesPerDay, hoursPerDay, byCells, stopAtKeyed, stopAgain, playersMap, plan.dice === "table"],
    [believed, paid, course, goalCourseOf(party), stoppedFor, party.cell?.count, party.map?.withheld],
    [navigation.state, veerOf(party), isBacktracking(party)],
    [conditions, weather, party.mapOverrule?.options, party.period.dark, party.day?.paceRoll, party.day?.hasRealised],
  ];
}

/** Returns the part of a leg that comes after its first `seconds`. */
function restOfLeg(leg: Leg, seconds: number): Leg {
  if (seconds === 0) return leg;
  const later = <Timed extends { seconds: number }>(list: Timed[]): Timed[] =>
    list.filter((each) => each.seconds > seconds).map((each) => ({ ...each, seconds: each.seconds - seconds }));
  const { progress, sightings, crossings } = leg;
  return {
    ...leg,
    progress:
      progress.kind === "walk"
        ? {
            ...progress,
            believed: profileAfter(progress.believed, seconds),
            actual: profileAfter(progress.actual, seconds),
          }
        : progress,
    sightings: later(sightings),
    ...(crossings && { crossings: later(crossings) }),
  };
}

/**
 * Takes a party whose leg is planned on the present map. Returns it with the leg that it walked the first time instead,
 * if nothing but the map differs. `paid` is the share of a move that it had paid before the leg was planned.
 */
export function asWalkedBefore(
  planned: Party & { leg: Leg },
  paid: number,
  span: LegSpan,
  engine: Engine,
): (Party & { leg: Leg }) | undefined {
  for (const earlier of legsFromHere(planned, span.from, engine)) {
    const [{ leg }, seconds] = [earlier.party, span.from - earlier.time];
    const then = partyAt(earlier, span.from);
    const inputsThen = walkInputs(then, seconds === 0 ? earlier.paidBefore : cellTravelOf(then).paid);
    if (!leg || leg.until > span.until || !isSameData(earlier.rules, engine.rules)) continue;
    if (!isNearlySameData(inputsThen, walkInputs(planned, paid))) continue;
    // The room of the line stays that of the present map, so that it does not show whether the party went the same way.
    const { expectedCrossings } = planned.leg;
    const rest = { ...restOfLeg(leg, seconds), ...(expectedCrossings !== undefined && { expectedCrossings }) };
    return { ...planned, cellTravel: then.cellTravel, turnedTo: then.turnedTo, leg: rest };
  }
  return undefined;
}
