import { isUnderWay } from "../../core/journey/carry-over";
import { positionsMatch } from "../../core/journey/headings";
import type { Party } from "../../core/journey/party";
import type { TokenJourney } from "../../core/ledger/last-journey";
import type { Formatter } from "../text/formatter";
import type { FieldContext } from "./fields";

// What the start dialog says about the token's last journey.

export interface LastJourneyContext {
  /** Says where the party starts, and in what state. */
  text: string;
  /** The checkbox for the token's place, if the party would otherwise start where that journey leaves it. */
  atToken: FieldContext | null;
}

function stateOf(party: Party): string {
  if (party.navigation.state !== "on-course") return party.navigation.state;
  if (!positionsMatch(party)) return "misplaced";
  return party.map?.withheld ? "unrevealed" : "on-course";
}

/** `atToken` is the value of the checkbox. */
export function lastJourneyContext(
  { t }: Formatter,
  { party, isAtToken }: TokenJourney,
  atToken: unknown,
): LastJourneyContext {
  const data = { name: party.plan.name, state: t(`Start.state.${stateOf(party)}`) };
  if (!isAtToken) return { text: t("Start.last.moved", data), atToken: null };
  const checked = atToken === true;
  return {
    text: t(`Start.last.${checked ? "atToken" : isUnderWay(party) ? "underWay" : "ended"}`, data),
    atToken: { name: "atToken", label: t("Start.atToken.label"), hint: t("Start.atToken.hint"), isTick: true, checked },
  };
}
