import { withoutEvents, type Outcome } from "../journey/engine";
import type { RollEvent } from "../journey/events";
import { backOnCourse, isAstray, withAstray, withState } from "../journey/navigation";
import type { Party } from "../journey/party";
import { withPeriodChecked } from "../journey/party-state";
import { takeGivenRoll } from "../rolls/pending-dice";
import { rollPeriodCheck } from "./navigator-roll";
import type { CheckContext } from "./rolls";

// The check that a party on course makes once in each period, to see whether it gets lost.

export function makeCourseCheck(party: Party, context: CheckContext): Outcome {
  const { assessment, opensPeriod } = context;
  const { waiver } = assessment;
  if (party.period.checked) return withoutEvents(party);
  if (party.plotted?.excusesCheck) {
    return {
      party: withPeriodChecked(party),
      events: opensPeriod ? [{ kind: "excused" }] : [],
    };
  }
  // The period stays unchecked, so the check is still made if the party leaves the road later in it.
  if (waiver) return { party, events: opensPeriod ? [{ ...waiver, kind: "waived" }] : [] };

  const given = takeGivenRoll(party, "check", context.engine.rules);
  return applyCheck(given.party, { kind: "check", ...rollPeriodCheck(context, given) });
}

/**
 * Applies a check's result. A pass puts the party on course. A failure leaves it lost with no veer, so that a new veer
 * is rolled next.
 */
export function applyCheck(party: Party, event: RollEvent): Outcome {
  const checked = { ...party, period: { ...party.period, checked: true, veered: false } };
  if (!event.lost) return { party: backOnCourse(checked), events: [event] };
  const lost = isAstray(checked) ? checked : withState(checked, "lost");
  return { party: withAstray(lost, { veer: null, retryAt: null }), events: [event] };
}
