import * as v from "valibot";
import { isSamePlace, shifted } from "../geometry";
import { carriedNavigation, type LastJourney } from "../journey/carry-over";
import { endStep } from "../journey/detour";
import { withoutEvents } from "../journey/engine";
import { backOnCourse, forkOf, veerOf, withState } from "../journey/navigation";
import type { Party, Stop } from "../journey/party";
import { liftStop, stopOf, withoutSearch } from "../journey/party-state";
import { courseAfterJump } from "../journey/waypoints";
import { withMap } from "../map/relink";
import type { Rules } from "../rules/rules";
import { defineOrder } from "./define-order";

// The order by which two parties become one. ledger/split-and-join.ts gives it to both of their journeys.

/** These stops come from what the party believed, so they end with that belief. */
const STOPS_OF_BELIEF: (Stop | null)[] = ["realised", "goal-missing", "place-missing"];

export const JOIN_ORDER = defineOrder({
  kind: "join",
  fields: {
    /** The id of the other journey's start order, which an import keeps, and its name. */
    journey: v.string(),
    name: v.string(),
    /** One of the two journeys ends. The other goes on, with its own belief or with the other party's. */
    outcome: v.picklist(["ends", "keeps-belief", "takes-belief"]),
  },
  apply({ party }, { outcome }, { joining, rules }) {
    if (outcome === "ends") return withoutEvents({ ...party, halt: "ended", stop: null });
    return withoutEvents(outcome === "takes-belief" && joining ? withBeliefOf(joining, party, rules) : party);
  },
  postsCard: true,
  button: null,
});

/** Makes a party as right or as wrong as another that is in the same place. Its token then goes to the other's. */
function withBeliefOf(joining: LastJourney, party: Party, rules: Rules): Party {
  const { map, actual, course } = party;
  const linked = map ? withMap(joining.party, map) : joining.party;
  // The way back to a fork belongs to the other journey.
  const other = forkOf(linked) ? withState(linked, "lost") : linked;
  const believed = shifted(actual, shifted(other.believed, other.actual, -1));
  const navigation = carriedNavigation(other, joining.rules, rules);
  const changed: Party = {
    ...backOnCourse(STOPS_OF_BELIEF.includes(stopOf(party)) ? liftStop(party) : party),
    believed,
    navigation,
    // The veer that it takes stands for the rest of the period. A lost party that takes none rolls its own.
    period: { ...party.period, veered: veerOf({ ...party, navigation }) !== null },
    course: courseAfterJump(withoutSearch(course), party.believed, believed),
    map: map && { ...map, withheld: other.map?.withheld ?? null },
  };
  // A step was dragged from where the party believed it was until now.
  return course?.kind === "step" && !isSamePlace(believed, party.believed) ? endStep(changed) : changed;
}
