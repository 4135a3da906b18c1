import type { Place } from "../ground";
import { conditionsInForce } from "../journey/conditions";
import { andThen, withoutEvents, type Engine, type Outcome } from "../journey/engine";
import { landmarkInSight, withState } from "../journey/navigation";
import type { Party, Verdict } from "../journey/party";
import { haltOnRealising } from "../journey/party-state";
import type { RollOf } from "../rolls/all-rolls";
import { takeGivenRoll, verdictOf } from "../rolls/pending-dice";
import { allOptions } from "../rules/features";
import { rerolled, rollCheck, roller, rollTest, type CheckContext, type Roller } from "./rolls";

// The test by which a lost party realises that it is lost. The rules call for it each period, or at a landmark.

/** The party learns that it is lost, and stops unless it is in camp already. */
export function realise(party: Party): Outcome {
  const aware = withState(party, "aware");
  return party.halt === "camped" ? withoutEvents(aware) : haltOnRealising(aware);
}

/** Like `realise`, for the rolls of a march. They stop the party at most once in a marching day. */
export function realiseOnTheMarch(party: Party): Outcome {
  return party.day?.hasRealised ? withoutEvents(withState(party, "aware")) : realise(party);
}

/** Makes the test at once, if the party is lost without knowing it. */
export function tryToNotice(party: Party, engine: Engine, roll: Roller, verdict?: Verdict, onPass = realise): Outcome {
  const { notice } = engine.rules;
  if (!notice || party.navigation.state !== "lost") return withoutEvents(party);
  const event = rollTest("awareness", notice, party, engine, roll, verdict);
  return andThen({ party, events: [event] }, event.passed ? onPass : withoutEvents);
}

/**
 * Makes the test at the start of a period, or for a landmark that has just been sighted. If the rules require a
 * landmark and none is in sight, the party must first find one.
 */
export function makeNoticeCheck(party: Party, context: CheckContext): Outcome {
  const { engine, assessment, opensPeriod, roll } = context;
  const { notice } = engine.rules;
  if (!notice || party.navigation.state !== "lost") return withoutEvents(party);
  const place = landmarkInSight(party);
  if (place !== undefined) {
    const { party: after, events } = testWithGivenRoll(
      party,
      engine,
      roller(engine, `sighting/${party.hour.count}/${place}`),
    );
    return { party: after, events: events.map((event) => (event.kind === "awareness" ? { ...event, place } : event)) };
  }
  if (!opensPeriod || party.plotted?.excusesCheck) return withoutEvents(party);
  const test = (next: Party): Outcome => testWithGivenRoll(next, engine, roll);
  if (notice.trigger === "period") return test(party);
  if (assessment.hopeless) return withoutEvents(party);
  const given = takeGivenRoll(party, "search", engine.rules);
  const search = rollCheck({ ...context, roll: rerolled(roll, given.rerolls) }, "search", given);
  return andThen({ party: given.party, events: [{ kind: "search", ...search }] }, search.lost ? withoutEvents : test);
}

function testWithGivenRoll(before: Party, engine: Engine, roll: Roller): Outcome {
  const given = takeGivenRoll(before, "awareness", engine.rules);
  return tryToNotice(given.party, engine, rerolled(roll, given.rerolls), verdictOf(given), realiseOnTheMarch);
}

/** Whether a landmark on the map that comes into sight gives the party a chance to notice. */
export function canNoticeAtLandmark(party: Party, engine: Engine): boolean {
  return (
    engine.rules.notice?.trigger === "landmark" && party.navigation.state === "lost" && !isViewHidden(party, engine)
  );
}

/** Makes the secret test for such a landmark. */
export function rollSighting(party: Party, landmark: Place, engine: Engine): RollOf<"awareness"> | undefined {
  const { notice } = engine.rules;
  const roll = roller(engine, `sighting/${party.hour.count}/${landmark.id}`);
  return notice && { ...rollTest("awareness", notice, party, engine, roll), place: landmark.name };
}

/** Whether the view is so obscured that even a perfect landmark can't be seen. */
export function isViewHidden(party: Party, { rules }: Engine): boolean {
  const conditions = conditionsInForce(rules, party);
  return allOptions(rules).some(
    ({ waives }) => waives?.kind === "in-sight" && Number(conditions[waives.field]) >= waives.hiddenAt,
  );
}
