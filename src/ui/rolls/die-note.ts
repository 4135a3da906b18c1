import { isLowBetter } from "../../core/checks/navigator-roll";
import { milesToGoal } from "../../core/journey/headings";
import { readConditions } from "../../core/input/conditions";
import { astrayOf, navigationAfter } from "../../core/journey/navigation";
import { previewNextLeg, questionAhead } from "../../core/ledger/travel";
import { Refusal } from "../../core/refusal";
import { conditionsFrom, type ConditionsForm } from "../forms/condition-fields";
import type { Values } from "../forms/fields";
import { observedWith } from "../forms/map-conditions";
import type { JourneyView } from "../session";
import { conditionsInForce } from "../../core/journey/conditions";
import type { Party } from "../../core/journey/party";
import type { DiePurpose } from "../../core/journey/questions";
import { ROLLS } from "../../core/rolls/all-rolls";
import { assess, testNumbers, type Assessment } from "../../core/rules/assess";
import { loses } from "../../core/rules/odds";
import type { Check, Rules } from "../../core/rules/rules";
import { number, signed, type Formatter } from "../text/formatter";
import { causeLabel, numberName } from "../text/labels";

/** What a roll's numbers depend on. The start dialog has no whole party yet. */
type RollingParty = Pick<Party, "conditions" | "observed"> & Partial<Party>;

type Numbers = Pick<Assessment, "target" | "bonus"> & Partial<Pick<Assessment, "advantage" | "disadvantage">>;

/**
 * Returns what a GM must know to roll a real die: the number to beat, the bonus and any advantage. It is "" for a roll
 * that neither passes nor fails.
 */
export function dieNote(formatter: Formatter, rules: Rules, purpose: DiePurpose, party: RollingParty): string {
  const against = purpose === "unused" ? undefined : ROLLS[purpose].against;
  const conditions = conditionsInForce(rules, party);
  if (against === "check") {
    const { waiver, hopeless, ...numbers } = assess(rules, conditions, hasStarted(party) ? milesToGoal(party) : 0);
    if (hopeless) return formatter.t("DieNote.hopeless");
    const note = describeNumbers(formatter, numberName(formatter, rules), rules.check, numbers);
    // The die is still used if the party leaves the road before the period is over.
    return waiver ? formatter.t("DieNote.waived", { cause: causeLabel(formatter, rules, waiver), note }) : note;
  }
  const test = against && rules[against];
  if (!test) return "";
  const lostSeconds = hasStarted(party) ? (astrayOf(party)?.lostSeconds ?? 0) : 0;
  const numbers = testNumbers(rules, test, conditions, Math.floor(lostSeconds / formatter.calendar.hourSeconds));
  // The game's word for the check's number, such as "DC", suits only a test that is rolled in the same way.
  const isLikeCheck = rules.check.lostWhen === "below" && rules.check.die === test.die;
  const name = isLikeCheck ? numberName(formatter, rules) : formatter.t("Sum");
  return describeNumbers(formatter, name, { die: test.die, lostWhen: "below" }, numbers);
}

/** Returns the note for a die that is entered now. It goes to the roll that is waiting, or else to the next period. */
export function dieNoteAhead(view: JourneyView, rules: Rules, purpose: DiePurpose): string {
  const { ledger, now, world, formatter } = view;
  const { party, opensPeriod } = previewNextLeg(ledger, now, world);
  const { period, hour } = party;
  const isForNextPeriod = !opensPeriod && !questionAhead(ledger, now, world, true);
  // A test can get easier with each hour that the party is lost.
  const hoursAfterThis = typeof rules.period === "number" ? period.firstHour + rules.period - hour.count - 1 : 0;
  const seconds = isForNextPeriod ? hour.secondsLeft + hoursAfterThis * formatter.calendar.hourSeconds : 0;
  return dieNote(formatter, rules, purpose, { ...party, navigation: navigationAfter(party, seconds) });
}

/** Returns the note for a die in a form that also sets the conditions, as they are typed there. */
export function dieNoteIn(form: ConditionsForm, purpose: DiePurpose, values: Values): string {
  const { formatter, rules, party } = form;
  try {
    const conditions = readConditions(rules, conditionsFrom(form, values));
    const observed = observedWith(form, party.observed, values);
    return dieNote(formatter, rules, purpose, { ...party, conditions, observed });
  } catch (error) {
    if (error instanceof Refusal) return formatter.t("DieNote.unknown");
    throw error;
  }
}

function hasStarted(party: RollingParty): party is Party {
  return party.navigation !== undefined;
}

function describeNumbers(formatter: Formatter, name: string, check: Check, numbers: Numbers): string {
  const { target, bonus, advantage, disadvantage } = numbers;
  const { die, count = 1 } = check;
  const totals = Array.from({ length: count * die - count + 1 }, (_, index) => count + index);
  const passing = totals.filter((total) => !loses(check, total + bonus, target));
  const isLow = isLowBetter(check);
  const needed = isLow ? passing.at(-1) : passing[0];
  const range = needed === undefined ? "none" : passing.length === totals.length ? "any" : isLow ? "low" : "high";
  const sentences = [
    formatter.t(`DieNote.passes.${range}`, {
      name,
      target: number(formatter, target),
      needed: number(formatter, needed ?? 0),
    }),
    bonus === 0 ? formatter.t("DieNote.noBonus") : formatter.t("DieNote.bonus", { bonus: signed(formatter, bonus) }),
  ];
  if (advantage) sentences.push(formatter.t(`DieNote.advantage.${isLow ? "lower" : "higher"}`));
  if (disadvantage) sentences.push(formatter.t(`DieNote.disadvantage.${isLow ? "higher" : "lower"}`));
  return sentences.join(" ");
}
