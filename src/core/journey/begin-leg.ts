import { makeCourseCheck } from "../checks/course-check";
import { makeNoticeCheck } from "../checks/notice-check";
import { rollPace } from "../checks/pace-roll";
import { plotOnTheMarch } from "../checks/plot-check";
import { makeRecheck } from "../checks/recheck";
import { makeRetryCheck, scheduleRetry } from "../checks/retry-check";
import { roller, type CheckContext } from "../checks/rolls";
import { updateVeer, withFullProgress } from "../checks/update-veer";
import { withoutCorrections } from "../rolls/pending-dice";
import { assess } from "../rules/assess";
import { conditionsInForce } from "./conditions";
import { andThen, type Engine, type Outcome } from "./engine";
import { milesToGoal } from "./headings";
import { backOnCourse, isAstray, isOnCourse } from "./navigation";
import type { Navigation, Party } from "./party";
import { isTravelling, liftStop } from "./party-state";
import { withPlannedLeg } from "./plan-leg";
import type { PreparedLeg } from "./prepare-leg";

/** Makes the rolls that are due as a leg begins, and plans the walk to the end of the marching hour. */
export function beginLeg(leg: PreparedLeg, engine: Engine): Outcome {
  const { march, isCheckDue } = leg;
  const { party: rolled, events } = makeRolls(leg, engine);
  const party: Party = {
    ...withoutCorrections(rolled),
    navigation: afterRolls(rolled.navigation),
    period: { ...rolled.period, checkWasDue: rolled.period.checkWasDue || isCheckDue },
    detour: rolled.detour && { ...rolled.detour, stop: null },
    plotted: rolled.plotted && { ...rolled.plotted, excusesCheck: false },
    pausedUntil: null,
  };
  if (!isTravelling(party)) return { party, events };
  return { party: withPlannedLeg(party, march, engine), events };
}

/** Once a leg's rolls are made, the party walks on its veer, and has no landmark left to roll for. */
function afterRolls(navigation: Navigation): Navigation {
  if (navigation.state === "on-course" || navigation.state === "wrong-turn") return navigation;
  const { state, veer, lostSeconds, retryAt } = navigation;
  return { state, veer: veer && { ...veer, fresh: null }, lostSeconds, retryAt };
}

/** Makes the checks that decide whether the party is lost. If it is, rolls its veer and the time of its next retry. */
export function makeRolls({ party: before, march, opensPeriod, opensCell }: PreparedLeg, engine: Engine): Outcome {
  const { rules } = engine;
  // The rolls are also tried out for a party that is still stopped, to find what it will be asked when it goes on.
  const goingOn = liftStop(before);
  const paced = rollPace(opensPeriod ? withFullProgress(goingOn) : goingOn, engine);
  const { party } = paced;
  const context: CheckContext = {
    engine,
    assessment: assess(rules, conditionsInForce(rules, party), milesToGoal(party)),
    opensPeriod,
    opensCell,
    roll: roller(engine, `period/${party.period.count}`),
  };
  const checked = andThen(paced, (next) => makeChecks(next, march.from, context));
  const veered = andThen(checked, (next) => updateVeer(next, context));
  return andThen(veered, (next) => scheduleRetry(next, context));
}

function makeChecks(party: Party, time: number, context: CheckContext): Outcome {
  const { waiver } = context.assessment;
  if (isAstray(party) && waiver?.kind === "in-range")
    return { party: backOnCourse(party), events: [{ ...waiver, kind: "restored" }] };
  if (isOnCourse(party)) return makeCourseCheck(party, context);
  const plot = (next: Party): Outcome => plotOnTheMarch({ time, party: next }, context.engine);
  // A party that is aware already plots in place of the other rolls. One that realises now plots after them.
  const early = plot(party);
  if (early.events.length > 0) return early;
  const tested = andThen(makeRecheck(party, context), (next) => makeNoticeCheck(next, context));
  return andThen(andThen(tested, plot), (next) => makeRetryCheck(next, context));
}
