import type { Engine } from "./engine";
import { isOnCourse } from "./navigation";
import type { Party, Side } from "./party";

// Remembers the places that a party has stopped for, so that they don't stop it again.

/** A stored line is padded to a fixed size, so the party remembers only this many of the latest places. */
const MAX_PLACES = 8;

type StopOutcome = Party["stoppedFor"][number]["outcome"];

export function remembers({ stoppedFor }: Party, placeId: string, outcome: StopOutcome): boolean {
  return stoppedFor.some((each) => each.placeId === placeId && each.outcome === outcome);
}

export function hasMetObstacle({ stoppedFor }: Party): boolean {
  return stoppedFor.some(({ outcome }) => outcome === "met");
}

export function remember(party: Party, placeId: string | undefined, outcome: StopOutcome): Party {
  const others = party.stoppedFor.filter((each) => each.placeId !== placeId || each.outcome !== outcome);
  return placeId === undefined ? party : { ...party, stoppedFor: [...others, { placeId, outcome }].slice(-MAX_PLACES) };
}

export function forget(party: Party, outcome: StopOutcome): Party {
  return { ...party, stoppedFor: party.stoppedFor.filter((each) => each.outcome !== outcome) };
}

/**
 * Returns the places that a party remembers as a leg begins. It keeps out of an obstacle that it has met until the end of
 * the marching day on which it walks on from there, so one shore stops it at most once a day. A party on course
 * that is still making its way round remembers it for longer.
 */
export function memoryForLeg(party: Party, opensDay: boolean): Party["stoppedFor"] {
  const { stoppedFor, turnedTo } = party;
  const isGoingRound = isOnCourse(party) && turnedTo !== undefined;
  return opensDay && !isGoingRound ? stoppedFor.filter(({ hasLeft }) => !hasLeft) : stoppedFor;
}

/** Notes that the party has walked on from the obstacles that it has met. */
export function memoryAfterMoving({ stoppedFor }: Party): Party["stoppedFor"] {
  return stoppedFor.map((each) => (each.outcome === "met" ? { ...each, hasLeft: true } : each));
}

/**
 * Whether a keyed cell has stopped the party already. A journey can pass hundreds of them, too many for each line to
 * hold, so they are read from the stops on its record. A cell that the party only expected still stops it when it really
 * gets there.
 */
export function hasStoppedAtKey({ plan }: Party, cellId: string, side: Side, engine: Engine): boolean {
  const stops = plan.stopAgain ? [] : (engine.stopsAtCell?.(cellId) ?? []);
  return side === "believed" ? stops.length > 0 : stops.includes("keyed");
}
