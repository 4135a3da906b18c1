import { noticeableLandmarks, rollSightings } from "../../checks/notice-check";
import type { Engine } from "../engine";
import { storedPlace, type Ending } from "./leg-endings";
import { PAST_BORDER_MILES, secondsToWalk } from "../pace-profile";
import type { Leg, PaceProfile, Party } from "../party";
import type { ReachedPlace } from "../walk-terrain";

/** A stored line is padded to a fixed size, so a leg keeps only this many of its latest sightings. */
const MAX_SIGHTINGS = 2;

/** What comes of the landmarks that a lost party sights during a leg. */
export interface LegSightings {
  endings: Ending[];
  /** Returns the secret tests that were made in the leg's first `seconds`, as the leg stores them. */
  within(profile: PaceProfile, seconds: number): Leg["sightings"];
}

/**
 * With secret dice the party tests each landmark, and the leg ends if it realises that it is lost. With real dice the
 * leg ends where a landmark comes into sight, so that the GM can be asked for the roll.
 */
export function sightLandmarks(party: Party, reached: ReachedPlace[], engine: Engine): LegSightings {
  const landmarks = noticeableLandmarks(party, reached, engine);
  if (party.plan.dice === "table") {
    const endings = landmarks.map(({ place, miles }): Ending => ({
      endsAt: "sighting",
      side: "actual",
      miles: miles + PAST_BORDER_MILES,
      place: storedPlace(place),
    }));
    return { endings, within: () => [] };
  }
  const sightings = rollSightings(party, landmarks, engine);
  return {
    endings: sightings
      .filter(({ event }) => event.passed)
      .map(({ miles }) => ({ endsAt: "realised", side: "actual", miles })),
    within: (profile, seconds) =>
      sightings
        .map(({ miles, event }) => ({ seconds: secondsToWalk(profile, miles), event }))
        .filter((sighting) => sighting.seconds <= seconds)
        .slice(-MAX_SIGHTINGS),
  };
}
