import { withoutEvents, type Outcome } from "../journey/engine";
import { astrayOf, withAstray } from "../journey/navigation";
import type { Party } from "../journey/party";
import { takeGivenRoll } from "../rolls/pending-dice";
import { applyCheck } from "./course-check";
import { rerolled, rollCheck, type CheckContext } from "./rolls";

// Under some rules, such as 5e's, a lost party makes the check again after a rolled number of marching hours.

/** Rolls the hours until a lost party's next retry, unless one is already scheduled. */
export function scheduleRetry(party: Party, { engine, roll }: CheckContext): Outcome {
  const { rules, calendar } = engine;
  const astray = astrayOf(party);
  if (!rules.retry || !astray || astray.retryAt !== null) return withoutEvents(party);
  const given = takeGivenRoll(party, "delay", rules);
  const rolled = roll(rules.retry.hoursDie, `delay/${party.hour.count}`, given.face);
  const retryAt = astray.lostSeconds + rolled.roll * calendar.hourSeconds;
  return { party: withAstray(given.party, { retryAt }), events: [{ kind: "delay", ...rolled }] };
}

export function makeRetryCheck(party: Party, context: CheckContext): Outcome {
  const [astray, { hour }] = [astrayOf(party), party];
  const isDue = context.engine.rules.retry && astray && astray.lostSeconds >= (astray.retryAt ?? Infinity);
  if (!isDue) return withoutEvents(party);
  const given = takeGivenRoll(party, "retry", context.engine.rules);
  const roll = rerolled(context.roll, given.rerolls);
  return applyCheck(given.party, { kind: "retry", ...rollCheck({ ...context, roll }, `retry/${hour.count}`, given) });
}
