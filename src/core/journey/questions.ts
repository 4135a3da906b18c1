import { plotObjection } from "../checks/plot-check";
import { dieKeyOf, ROLL_KINDS, ROLLS, type RollKind } from "../rolls/all-rolls";
import { isAnswer } from "../rolls/pending-dice";
import { makeRolls } from "./begin-leg";
import type { Engine } from "./engine";
import { isDiceEvent } from "./events";
import { isAstray, isOnCourse, landmarkInSight } from "./navigation";
import type { PreparedLeg } from "./prepare-leg";

// What the GM must be asked before a leg can begin.

/**
 * What a die that is asked for will be used for. It is "unused" if it is asked only so that players see no difference.
 */
export type DiePurpose = RollKind | "unused";

/**
 * Something that the GM must supply before the journey goes on: the day's conditions, whether a jump of the clock was
 * travel, whether the party marches on a scene that is not overland, or a die from the table.
 */
export interface Question {
  kind: "conditions" | "jump" | "marching" | "roll";
  /** The world time at which the journey is waiting. */
  time: number;
  /** Set if `time` moves on with the clock, because the party is held up. This then tells one question from the next. */
  heldSince?: number;
  /** What the die is for, if one is given with the answer. */
  purpose?: DiePurpose;
  /** Set on a question about a roll that is put to the navigator's player. The GM can answer it too. */
  isForPlayer?: boolean;
  /** Set on a question that is asked of a stopped or camped party, before the order that lets it go on. */
  isBeforeResuming?: boolean;
}

export function questionBefore(leg: PreparedLeg, engine: Engine): Question | null {
  const time = leg.march.from;
  if (leg.needsConditions) return { kind: "conditions", time, purpose: purposeOfPeriodDie(leg, engine) };
  if (leg.needsPlayer) return { kind: "roll", time, purpose: "check", isForPlayer: true };
  const purpose = awaitedDie(leg, engine);
  return purpose && { kind: "roll", time, purpose };
}

/** Returns what the next die from the table is needed for, or null if the leg can begin without one. */
export function awaitedDie(leg: PreparedLeg, engine: Engine): DiePurpose | null {
  const { party } = leg;
  if (leg.needsDie) return purposeOfPeriodDie(leg, engine);
  if (party.plan.dice !== "table") return null;
  // The leg's rolls are tried out, to find the first that would be made in secret without the GM having said so. Under
  // rules with a `recheck`, the check's die is asked for only through `needsDie`. That goes by the believed path, so
  // the question does not show whether the party is lost.
  const rolls = makeRolls(leg, engine)
    .events.filter(isDiceEvent)
    .filter(({ kind }) => ROLLS[kind].question && (kind !== "check" || !engine.rules.recheck));
  return (
    rolls.find((roll) => roll.by === "secret" && roll.roll !== null && !isAnswered(roll.kind, leg, engine))?.kind ??
    null
  );
}

/** Every period asks for one die, lost or not. This is the roll that it goes to. */
function purposeOfPeriodDie({ party, march }: PreparedLeg, engine: Engine): DiePurpose {
  const state = {
    isOnCourse: isOnCourse(party),
    isAstray: isAstray(party),
    isUnaware: party.navigation.state === "lost",
    isChecked: party.period.checked,
    seesLandmark: Boolean(landmarkInSight(party)),
    isAboutToPlot: !plotObjection({ time: march.from, party }, engine),
  };
  return ROLL_KINDS.find((kind) => ROLLS[kind].usesPeriodDie?.(state, engine.rules)) ?? "unused";
}

/** Whether a roll by the navigator's player would be used. That is secret, so only the GM may be told. */
export function playerRollCounts(leg: PreparedLeg, engine: Engine): boolean {
  return purposeOfPeriodDie(leg, engine) === "check";
}

function isAnswered(kind: RollKind, leg: PreparedLeg, engine: Engine): boolean {
  const { party } = leg;
  const key = dieKeyOf(kind);
  const { thisPeriod, nextPeriod, corrections } = party.pendingDice;
  if (kind in corrections || (nextPeriod?.[key] ?? thisPeriod?.[key]) !== undefined) return true;
  // Any answer to the period's question settles the roll that it was about, even an answer that has no die for it.
  const isPeriodRoll =
    ROLLS[kind].question === "period" && !landmarkInSight(party) && kind === purposeOfPeriodDie(leg, engine);
  return isPeriodRoll && isAnswer(thisPeriod);
}
