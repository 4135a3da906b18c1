import { roundOff } from "../geometry";
import type { Astray, Fork, Navigation, Party, Veer } from "./party";

// Reads and changes whether a party is on course, on a wrong turn, lost, or aware that it is lost.

/** Returns the navigation of a party that is lost, knowingly or not. A party on a wrong turn knows the way back. */
export function astrayOf({ navigation }: Party): Astray | null {
  return navigation.state === "lost" || navigation.state === "aware" ? navigation : null;
}

export function isAstray(party: Party): boolean {
  return astrayOf(party) !== null;
}

export function isOnCourse({ navigation }: Party): boolean {
  return navigation.state === "on-course";
}

/** Returns the way that a party really goes, or null if it goes where it means to. */
export function veerOf({ navigation }: Party): Veer | null {
  if (navigation.state === "wrong-turn") return { kind: "heading", degrees: navigation.degrees, fresh: null };
  return navigation.state === "on-course" ? null : navigation.veer;
}

export function forkOf({ navigation }: Party): Fork | null {
  return navigation.state === "wrong-turn" ? navigation.fork : null;
}

export function isBacktracking(party: Party): boolean {
  return forkOf(party)?.returning === true;
}

export function landmarkInSight({ navigation }: Party): string | undefined {
  return navigation.state === "lost" ? navigation.landmarkInSight : undefined;
}

/** Makes the party lost or aware. One that was astray already keeps its veer, its time lost and its next try. */
export function withState(party: Party, state: Astray["state"]): Party {
  const { lostSeconds = 0, retryAt = null } = astrayOf(party) ?? {};
  return { ...party, navigation: { state, veer: veerOf(party), lostSeconds, retryAt } };
}

/** Changes the veer or the counters of a party that is astray. Any other party is returned as it is. */
export function withAstray(party: Party, changes: Partial<Omit<Astray, "state">>): Party {
  const astray = astrayOf(party);
  return astray ? { ...party, navigation: { ...astray, ...changes } } : party;
}

export function backOnCourse(party: Party): Party {
  const cellTravel = party.cellTravel && { ...party.cellTravel, carriedDegrees: 0 };
  return { ...party, cellTravel, turnedTo: undefined, navigation: { state: "on-course" } };
}

/** Returns the party's navigation after some more seconds of marching. */
export function navigationAfter({ navigation }: Party, seconds: number): Navigation {
  if (navigation.state === "on-course") return navigation;
  if (navigation.state !== "wrong-turn")
    return { ...navigation, lostSeconds: roundOff(navigation.lostSeconds + seconds, 3) };
  const { fork } = navigation;
  return { ...navigation, fork: { ...fork, seconds: fork.seconds + (fork.returning ? -seconds : seconds) } };
}
