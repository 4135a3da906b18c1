import type { Party } from "./party";

// Remembers the places that a party has stopped for, so that they don't stop it again.

type Outcome = Party["stoppedFor"][number]["outcome"];

export function remembers({ stoppedFor }: Party, placeId: string, outcome: Outcome): boolean {
  return stoppedFor.some((each) => each.placeId === placeId && each.outcome === outcome);
}

export function remember(party: Party, placeId: string | undefined, outcome: Outcome): Party {
  return placeId === undefined ? party : { ...party, stoppedFor: [...party.stoppedFor, { placeId, outcome }] };
}

export function forget(party: Party, outcome: Outcome): Party {
  return { ...party, stoppedFor: party.stoppedFor.filter((each) => each.outcome !== outcome) };
}
