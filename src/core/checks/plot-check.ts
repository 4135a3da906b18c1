import type { Engine, Moment, Outcome } from "../journey/engine";
import { backOnCourse, veerOf, withAstray, withState } from "../journey/navigation";
import type { Party, Verdict } from "../journey/party";
import { liftStop } from "../journey/party-state";
import { Refusal, type RefusalCode } from "../refusal";
import { rollTest, withRulingDice } from "./rolls";
import { rollOrderedVeer } from "./veer-roll";

// The test by which a party that knows it is lost plots a new course.

/** Returns why the party can't plot a course at this moment, or null if it can. */
export function plotObjection({ time, party }: Moment, engine: Engine): RefusalCode | null {
  if (!engine.rules.plot) return "notInRules";
  if (party.navigation.state !== "aware") return "notAware";
  return time < nextPlotTime(party, engine) ? "plottedTooSoon" : null;
}

/** Returns the earliest time at which the party may try again. */
export function nextPlotTime({ plotted }: Party, { rules, calendar }: Engine): number {
  return (plotted?.at ?? -Infinity) + (rules.plot?.everyHours ?? 0) * calendar.hourSeconds;
}

/** A pass puts the party on course. After a failure it has a new veer, and again believes that it is on course. */
export function makePlotCheck(
  moment: Moment,
  dice: { awareness?: Verdict; direction?: number },
  engine: Engine,
): Outcome {
  const { plot } = engine.rules;
  if (!plot) throw new Refusal("notInRules");
  const plotted = { at: moment.time, excusesCheck: true };
  const [party, roll] = withRulingDice({ ...liftStop(moment.party), plotted }, engine);
  const test = rollTest("plot", plot, party, engine, roll, dice.awareness);
  if (test.passed) return { party: backOnCourse(party), events: [test] };
  const failed: Moment = { ...moment, party: withAstray(withState(party, "lost"), { veer: null }) };
  const { party: lost, events } = rollOrderedVeer(failed, engine, roll, dice.direction);
  const veer = veerOf(lost);
  return { party: withAstray(lost, { veer: veer && { ...veer, fresh: "ruled" } }), events: [test, ...events] };
}
