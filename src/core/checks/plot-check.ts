import { withoutEvents, type Engine, type Moment, type Outcome } from "../journey/engine";
import { backOnCourse, veerOf, withAstray, withState } from "../journey/navigation";
import type { Party, Verdict } from "../journey/party";
import { liftStop, withPeriodChecked } from "../journey/party-state";
import { Refusal, type RefusalCode } from "../refusal";
import { takeGivenRoll, takeOptionalDie, verdictOf } from "../rolls/pending-dice";
import { roller, rollTest, withRulingDice, type Roller } from "./rolls";
import { rollLegVeer, rollOrderedVeer } from "./veer-roll";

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
function plotWith(
  { time, party }: Moment,
  verdict: Verdict | undefined,
  roll: Roller,
  engine: Engine,
  rollWrongWay: (lost: Party) => Outcome,
): Outcome {
  const { plot } = engine.rules;
  if (!plot) throw new Refusal("notInRules");
  const plotting = { ...party, plotted: { at: time, excusesCheck: true } };
  const test = rollTest("plot", plot, plotting, engine, roll, verdict);
  if (test.passed) return { party: backOnCourse(plotting), events: [test] };
  const { party: lost, events } = rollWrongWay(withAstray(withState(plotting, "lost"), { veer: null }));
  const veer = veerOf(lost);
  return { party: withAstray(lost, { veer: veer && { ...veer, fresh: "ruled" } }), events: [test, ...events] };
}

/** Makes the test on the GM's order. */
export function makePlotCheck(
  { time, party: before }: Moment,
  dice: { awareness?: Verdict; direction?: number },
  engine: Engine,
): Outcome {
  const [party, roll] = withRulingDice(liftStop(before), engine);
  return plotWith({ time, party }, dice.awareness, roll, engine, (lost) =>
    rollOrderedVeer({ time, party: lost }, engine, roll, dice.direction),
  );
}

/** A party that marches on, knowing that it is lost, plots a new course as each leg begins, as often as the rules allow. */
export function plotOnTheMarch(moment: Moment, engine: Engine): Outcome {
  if (moment.party.stop || plotObjection(moment, engine)) return withoutEvents(moment.party);
  const given = takeGivenRoll(moment.party, "plot", engine.rules);
  const roll = roller(engine, `plot/${given.party.hour.count}`);
  const plotted = plotWith({ ...moment, party: given.party }, verdictOf(given), roll, engine, (lost) => {
    const [party, direction] = takeOptionalDie(lost, "direction");
    return rollLegVeer(party, engine, roll, direction);
  });
  // The test takes the place of the period's check.
  return { ...plotted, party: withPeriodChecked(plotted.party) };
}
