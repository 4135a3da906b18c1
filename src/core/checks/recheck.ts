import { clamp } from "../arithmetic";
import { milesBetween, roundOff } from "../geometry";
import { cellsToMoveBy } from "../journey/cell-move";
import { andThen, withoutEvents, type Engine, type Outcome } from "../journey/engine";
import type { RollEvent } from "../journey/events";
import { astrayOf, backOnCourse, isAstray, veerOf, withAstray } from "../journey/navigation";
import type { Party, Veer } from "../journey/party";
import { foundAt, withPeriodChecked } from "../journey/party-state";
import { takeGivenRoll } from "../rolls/pending-dice";
import type { Rules } from "../rules/rules";
import { applyCheck } from "./course-check";
import { rollPeriodCheck } from "./navigator-roll";
import { realiseOnTheMarch } from "./notice-check";
import type { CheckContext } from "./rolls";
import { hasStoppedVeering, updateVeer } from "./update-veer";

// Under some rules a lost party goes on making the check in every period.

type Recheck = NonNullable<Rules["recheck"]>;

const NO_VEER: Veer = { kind: "offset", degrees: 0, fresh: null };

export function makeRecheck(party: Party, context: CheckContext): Outcome {
  const { rules } = context.engine;
  const { recheck } = rules;
  const { waiver } = context.assessment;
  if (!recheck || !isAstray(party) || party.period.checked) return withoutEvents(party);
  const given = takeGivenRoll(party, "check", rules);
  // If an order has just made the party lost, no check is made, unless the GM has entered or corrected its die.
  const isRuled = veerOf(party)?.fresh && given.face === undefined && !party.pendingDice.corrections.check;
  if (party.plotted?.excusesCheck || isRuled) return withoutEvents(withPeriodChecked(party));
  if (waiver) {
    if (!context.opensPeriod) return withoutEvents(party);
    if (recheck.onPass === "on-course")
      return { party: backOnCourse(party), events: [{ ...waiver, kind: "restored" }] };
    return { party, events: [{ ...waiver, kind: "waived" }] };
  }

  const event: RollEvent = { kind: "check", ...rollPeriodCheck(context, given), whileLost: true };
  if (event.lost) return fail(withPeriodChecked(given.party), event, recheck, context);
  return andThen({ party: withPeriodChecked(given.party), events: [event] }, (next) =>
    pass(next, recheck, context.engine),
  );
}

function pass(party: Party, { onPass }: Recheck, engine: Engine): Outcome {
  const { plot } = engine.rules;
  if (onPass === "found") {
    const found = { ...foundAt(party, party.actual), period: party.period };
    const miles = roundOff(milesBetween(party.believed, party.actual), 2);
    const cells = cellsToMoveBy(party, engine)?.stepsBetween(party.believed, party.actual);
    return {
      party: found,
      events: [{ kind: "found", miles, ...(cells !== undefined && { cells }), endedStep: found.course === null }],
    };
  }
  if (onPass === "aware" && plot)
    return party.navigation.state === "lost" ? realiseOnTheMarch(party) : withoutEvents(party);
  // With no test for a new course, a party that realises stops veering, and its next pass puts it on course.
  if (onPass === "aware" && party.navigation.state === "lost")
    return realiseOnTheMarch({ ...withAstray(party, { veer: NO_VEER }), period: { ...party.period, veered: true } });
  return withoutEvents(backOnCourse(party));
}

function fail(party: Party, event: RollEvent, { onFail }: Recheck, context: CheckContext): Outcome {
  const veer = veerOf(party);
  if (veer?.fresh === "ruled" || (onFail === "keep" && !hasStoppedVeering(party))) return { party, events: [event] };
  // If the rules also give a new try after some hours, this failure does not postpone that try.
  const failed = withAstray(applyCheck(party, event).party, { retryAt: astrayOf(party)?.retryAt ?? null });
  const rolled = andThen({ party: failed, events: [event] }, (next) => updateVeer(next, context));
  return onFail === "widen" && veer?.kind === "offset" ? widened(rolled, veer.degrees) : rolled;
}

/** Adds a turn that has just been rolled to the party's earlier offset. A turn to the other side changes nothing. */
function widened({ party, events }: Outcome, offset: number): Outcome {
  const veer = veerOf(party);
  if (veer?.kind !== "offset") return { party, events };
  const turn = veer.degrees;
  const degrees = turn * offset < 0 ? offset : clamp(offset + turn, -180, 180);
  return {
    party: withAstray(party, { veer: { ...veer, degrees } }),
    events: events.map((event) => (event.kind === "direction" ? { ...event, degrees } : event)),
  };
}
