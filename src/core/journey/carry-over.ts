import { ORIGIN, shifted } from "../geometry";
import { alignedFrame, stretched, toPixel } from "../map/frame";
import { withMap } from "../map/relink";
import { hasSpeed } from "../rules/features";
import type { Rules } from "../rules/rules";
import { veerOf, withState } from "./navigation";
import type { MapLink, Navigation, Party, Plan } from "./party";
import { stopOf } from "./party-state";

// What a party takes with it from one journey into the next.

/** A party as its last journey leaves it, and that journey's rules. */
export interface LastJourney {
  party: Party;
  rules: Rules;
}

/** Whether the party is still on its way, so that a new journey would be a second one beside it. */
export function isUnderWay(party: Party): boolean {
  return party.halt !== "ended" && stopOf(party) !== "arrived";
}

/**
 * Returns the last journey's settings. `initial` is the plan of a first journey under `rules`. If those are other rules
 * than last time, they replace the pace and the hours that the GM had left as the old rules gave them.
 */
export function carriedPlan({ party, rules: lastRules }: LastJourney, rules: Rules, initial: Plan): Plan {
  const plan = { ...party.plan, name: isUnderWay(party) ? initial.name : party.plan.name };
  if (rules.id === lastRules.id) return plan;
  for (const key of ["milesPerDay", "hoursPerDay"] as const)
    if (plan[key] === lastRules.pace[key]) plan[key] = initial[key];
  if (plan.encounters === true && !rules.encounters) plan.encounters = false;
  delete plan.encounterLevel;
  // A speed is measured against the pace of its own rules.
  if (hasSpeed(rules)) plan.milesPerDay = initial.milesPerDay;
  return { ...plan, byCells: plan.byCells || initial.byCells };
}

/**
 * Moves a new link's origin to where the players have been shown the party. That is no secret, so neither is the link.
 * It can differ from the token's place, since a token snaps to the grid and waits at the end of a step.
 */
export function carriedLink({ map, believed }: Party, link: MapLink): MapLink {
  if (!map) return link;
  const shown = toPixel(map, shifted(believed, map.withheld, -1));
  return alignedFrame(link, ORIGIN, stretched(shown, map.picture, link.picture));
}

export function carriedNavigation(party: Party, lastRules: Rules, rules: Rules): Navigation {
  // Rules with no wrong turns have no way back from one, so under those the party is simply lost.
  const isStranded = party.navigation.state === "wrong-turn" && !rules.wrongTurns;
  const { navigation } = isStranded ? withState(party, "lost") : party;
  if (navigation.state === "on-course" || navigation.state === "wrong-turn") return navigation;
  const { state, lostSeconds, retryAt } = navigation;
  // Rules with another kind of veer roll their own as the party sets out.
  const veer = isStranded || rules.veer.kind === lastRules.veer.kind ? veerOf(party) : null;
  return { state, veer, lostSeconds, retryAt };
}

/** Returns where the party is and how lost it is, in the miles of the new journey's link. */
export function carriedWhereabouts(
  last: LastJourney,
  link: MapLink,
  rules: Rules,
): Pick<Party, "map" | "believed" | "actual" | "navigation"> {
  const party = withMap(last.party, link);
  const { map, believed, actual } = party;
  return { map, believed, actual, navigation: carriedNavigation(party, last.rules, rules) };
}
