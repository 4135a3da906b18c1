import { roundOff } from "../geometry";
import type { PaceProfile } from "./party";

// A pace profile is a list of [seconds, miles] points along a straight walk. It has one point at each change of pace,
// and one at the end of the walk.

/** A stored line is padded to a fixed size, so a profile keeps at most this many points. The last one stays exact. */
const MAX_POINTS = 4;

/** The terrain is read this far past a border, so that rounding can't return the terrain on the near side. */
export const PAST_BORDER_MILES = 1e-5;

/**
 * Converts seconds to miles along a profile, or miles to seconds. `from` and `to` are indexes into a point. A value
 * past the end of the profile gives the last point's result.
 */
function interpolate(profile: PaceProfile, from: 0 | 1, to: 0 | 1, value: number): number {
  let last: PaceProfile[number] = [0, 0];
  for (const point of profile) {
    if (value < point[from])
      return last[to] + ((value - last[from]) * (point[to] - last[to])) / (point[from] - last[from]);
    last = point;
  }
  return last[to];
}

export function milesAfter(profile: PaceProfile, seconds: number): number {
  return interpolate(profile, 0, 1, Math.max(0, seconds));
}

export function secondsToWalk(profile: PaceProfile, miles: number): number {
  return interpolate(profile, 1, 0, Math.max(0, miles));
}

/** Returns the first `miles` of a profile, reduced to at most `MAX_POINTS` points and rounded for storing. */
function profileUntil(profile: PaceProfile, miles: number): PaceProfile {
  const earlier = profile.filter(([, walked]) => walked < miles - PAST_BORDER_MILES);
  const keepEvery = Math.ceil(earlier.length / (MAX_POINTS - 1));
  const kept: PaceProfile = [
    ...earlier.filter((_, index) => index % keepEvery === 0),
    [secondsToWalk(profile, miles), miles],
  ];
  return kept.map(([seconds, walked]) => [roundOff(seconds, 6), roundOff(walked)]);
}

/** Returns the first `seconds` of a profile, or less if it reaches `maxMiles` sooner, ready for storing. */
export function cutShort(profile: PaceProfile, seconds: number, maxMiles = Infinity): PaceProfile {
  return profileUntil(profile, Math.min(milesAfter(profile, seconds), maxMiles));
}

/** Returns what is left of a profile after its first `seconds`. */
export function profileAfter(profile: PaceProfile, seconds: number): PaceProfile {
  const walked = milesAfter(profile, seconds);
  return profile
    .filter(([at]) => at > seconds)
    .map(([at, miles]) => [roundOff(at - seconds, 6), roundOff(miles - walked)]);
}
