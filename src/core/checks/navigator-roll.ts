import { sumOf } from "../arithmetic";
import { conditionsInForce } from "../journey/conditions";
import type { Engine } from "../journey/engine";
import type { RollEvent } from "../journey/events";
import type { NavigatorRoll, Party, Plan } from "../journey/party";
import { parseExtra, type Additions } from "../roll-request";
import type { GivenRoll } from "../rolls/pending-dice";
import { effectOf, type Assessment } from "../rules/assess";
import type { Check, Rules } from "../rules/rules";
import { rollCheck, type CheckContext, type Roller } from "./rolls";

// How the answer of the navigator's player reaches a period's check. Players see when they are asked, so an answer is
// used up when a check falls due on the believed path, whether or not the party really makes that check.

export function isRolledByPlayer(dice: Plan["dice"]): boolean {
  return dice === "blind" || dice === "open";
}

export function isLowBetter({ lostWhen }: Check): boolean {
  return lostWhen.endsWith("above");
}

/** Whether a check that is due must wait for the player. `party` has been through `withDiceForDueCheck`. */
export function lacksNavigatorRoll(party: Party, engine: Engine): boolean {
  const { plan, plotted, pendingDice } = party;
  if (!isRolledByPlayer(plan.dice) || !plan.navigator || pendingDice.navigator || plotted?.excusesCheck) return false;
  // A roll that the GM is correcting has been made once already.
  return Object.keys(pendingDice.corrections).length === 0 && engine.surroundingsOf(party).hasNavigatorPlayer === true;
}

/** Combines the player's advantage or disadvantage with those of the conditions. Any one of each cancels them all. */
function edgesWith({ edge }: Additions, party: Party, rules: Rules): Pick<Assessment, "advantage" | "disadvantage"> {
  const conditions = conditionsInForce(rules, party);
  const has = (kind: NonNullable<Additions["edge"]>): boolean =>
    edge === kind || rules.fields.some((field) => effectOf(field, conditions)[kind]);
  const [advantage, disadvantage] = [has("advantage"), has("disadvantage")];
  return { advantage: advantage && !disadvantage, disadvantage: disadvantage && !advantage };
}

function rollExtra({ extra }: Additions, roll: Roller, purpose: string): number {
  const values = (parseExtra(extra) ?? []).flatMap(({ amount, die }, term) =>
    die
      ? Array.from(
          { length: Math.abs(amount) },
          (_, index) => Math.sign(amount) * roll(die, `${purpose}/extra/${term}/${index}`).roll,
        )
      : amount,
  );
  return sumOf(values);
}

/** Returns an open roll's dice, unless the rules have since been given dice that can't show them. */
function fittingRoll({ rolled }: NavigatorRoll, { die, count = 1 }: Check): NavigatorRoll["rolled"] {
  return rolled?.totals.every((total) => total >= count && total <= count * die) ? rolled : undefined;
}

/** Rolls the period's check, with what the navigator's player rolled and added, if anything. */
export function rollPeriodCheck(context: CheckContext, given: GivenRoll): Omit<RollEvent, "kind"> {
  const { engine, assessment, roll } = context;
  const { party, rerolls } = given;
  const { check } = engine.rules;
  const purpose = `check/${rerolls}`;
  const answer = party.pendingDice.navigator;
  if (answer?.period !== party.period.count || assessment.hopeless) return rollCheck(context, purpose, given);

  const { added } = answer;
  const rolled = rerolls === 0 ? fittingRoll(answer, check) : undefined;
  const help = rolled?.extra ?? rollExtra(added, roll, purpose);
  const value = isLowBetter(check) ? 0 - help : help;
  const changed = { ...assessment, ...edgesWith(added, party, engine.rules), bonus: assessment.bonus + value };
  const event = rollCheck({ ...context, assessment: changed }, purpose, { ...given, totals: rolled?.totals });
  return added.edge || added.extra ? { ...event, added: { ...added, value } } : event;
}
