import type { Engine } from "./engine";
import type { Party, Side } from "./party";

// Remembers the places that a party has stopped for, so that they don't stop it again.

/** A stored line is padded to a fixed size, so the party remembers only this many of the latest places. */
const MAX_PLACES = 8;

type StopOutcome = Party["stoppedFor"][number]["outcome"];

export function remembers({ stoppedFor }: Party, placeId: string, outcome: StopOutcome): boolean {
  return stoppedFor.some((each) => each.placeId === placeId && each.outcome === outcome);
}

export function remember(party: Party, placeId: string | undefined, outcome: StopOutcome): Party {
  return placeId === undefined
    ? party
    : { ...party, stoppedFor: [...party.stoppedFor, { placeId, outcome }].slice(-MAX_PLACES) };
}

export function forget(party: Party, outcome: StopOutcome): Party {
  return { ...party, stoppedFor: party.stoppedFor.filter((each) => each.outcome !== outcome) };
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
