import { withFittingDice } from "../checks/fitting-dice";
import { lacksNavigatorRoll } from "../checks/navigator-roll";
import { milesBetween } from "../geometry";
import { marksAt } from "../map/site";
import { isAnswer, withDiceForDueCheck } from "../rolls/pending-dice";
import { assess, type Assessment } from "../rules/assess";
import type { March } from "../schedule";
import type { WeatherReport } from "../world";
import { centred } from "./cell-move";
import { withClockOffset } from "./clock-offset";
import { conditionsInForce, observe } from "./conditions";
import { advanceCounters, findOpenings } from "./counters";
import type { Engine, Moment } from "./engine";
import { marchAfter, partyAt } from "./leg";
import { overruleOn } from "./map-overrule";
import type { Party } from "./party";
import { siteWalkedBefore } from "./walked-before";

/**
 * The next leg as it is about to begin, before any die is rolled.
 * Players can see when a card or a question is due, so only `party` may depend on whether the party is lost.
 */
export interface PreparedLeg {
  march: March;
  /** The party with its day, hour and period advanced, and with the conditions observed at its actual position. */
  party: Party;
  /** The same party, but with the conditions that it would observe at its believed position. */
  believedParty: Party;
  opensPeriod: boolean;
  /** Whether the party is setting out for another cell, under rules that roll for each. */
  opensCell: boolean;
  /** Whether this is the first leg of the period whose conditions call for a check. */
  isCheckDue: boolean;
  /** Whether the GM must first give the day's conditions. */
  needsConditions: boolean;
  /** Whether the GM must first give the period's die. It is asked of a lost party too, whether or not it is used. */
  needsDie: boolean;
  /** Whether the navigator's player must first roll. The player of a lost party is asked too. */
  needsPlayer: boolean;
}

export function prepareLeg(last: Moment, engine: Engine): PreparedLeg {
  const walked = withClockOffset(centred(partyAt(last, Infinity), engine), engine.calendar);
  const before = withFittingDice(walked, engine.rules, engine);
  const march = marchAfter(last, engine.calendar);
  const opens = findOpenings(before, march, engine);
  const { ground, weather } = engine.surroundingsOf(before);
  const party: Party = {
    ...before,
    ...advanceCounters(before, march, opens, engine),
    weather: recordedWeather(march.from, engine) ?? weather,
  };
  if (party.mapOverrule && !overruleOn(party, march, engine.calendar)) delete party.mapOverrule;
  party.site = siteWalkedBefore(party, march.from, engine) ?? marksAt(ground, party.actual);
  party.observed = observe(party, engine, party.site);

  const isOnSameGround = !ground || milesBetween(party.believed, party.actual) === 0;
  const believedParty = isOnSameGround
    ? party
    : { ...party, observed: observe(party, engine, marksAt(ground, party.believed)) };
  const { waiver, hopeless } = assessWithoutSecrets(believedParty, engine);
  const isCheckDue = !party.period.checkWasDue && !waiver;
  const needsConditions = opens.day && asksForConditions(before, march);
  const needsDie = isCheckDue && !hopeless && lacksTableDie(party);
  const withDice = isCheckDue ? withDiceForDueCheck(party, march.from) : party;
  return {
    march,
    party: withDice,
    believedParty,
    opensPeriod: opens.period,
    opensCell: opens.cell,
    isCheckDue,
    needsConditions,
    needsDie,
    needsPlayer: isCheckDue && !hopeless && lacksNavigatorRoll(withDice, engine),
  };
}

/** Time that is walked again, after an undo or a reroll, has the weather that it had the first time. */
function recordedWeather(time: number, { weatherPeriods }: Engine): WeatherReport | undefined {
  return weatherPeriods?.find(({ until }) => until > time)?.weather;
}

/**
 * Assesses the conditions without using the actual position. The real distance to a goal is secret, so a goal is
 * treated as being out of a magic map's range.
 */
function assessWithoutSecrets(believedParty: Party, { rules }: Engine): Assessment {
  const milesToGoal = believedParty.course?.kind === "goal" ? Infinity : 0;
  return assess(rules, conditionsInForce(rules, believedParty), milesToGoal);
}

/** The GM is never asked about the first day, because its conditions were given when the journey started. */
function asksForConditions({ day, plan, answeredUntil }: Party, march: March): boolean {
  return day !== null && plan.ask === "daily" && answerTimeOf(march) >= (answeredUntil ?? -Infinity);
}

/** The time that is compared with `answeredUntil`. An early start counts as being at the usual time of setting out. */
export function answerTimeOf({ from, dayStart }: March): number {
  return Math.max(from, dayStart);
}

function lacksTableDie({ plan, plotted, pendingDice }: Party): boolean {
  const isAnswered = isAnswer(pendingDice.thisPeriod) || isAnswer(pendingDice.nextPeriod);
  return plan.dice === "table" && !plotted?.excusesCheck && !isAnswered;
}
