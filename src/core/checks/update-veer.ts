import { cellsToMoveBy, cellTravelOf } from "../journey/cell-move";
import { withoutEvents, type Engine, type Outcome } from "../journey/engine";
import { isAstray, veerOf, withAstray } from "../journey/navigation";
import type { Party } from "../journey/party";
import { takeOptionalDie } from "../rolls/pending-dice";
import { roller, type CheckContext } from "./rolls";
import { afterCircling, rollLegVeer } from "./veer-roll";

// Decides whether a lost party's veer is rolled as a leg begins.

/** Whether the party has realised that it is lost, and has gone straight since. */
export function hasStoppedVeering(party: Party): boolean {
  const veer = veerOf(party);
  return party.navigation.state === "aware" && veer?.kind === "offset" && veer.degrees === 0;
}

/** Returns the party at full pace again. A row that slows it holds for one period. */
export function withFullProgress(party: Party): Party {
  const veer = veerOf(party);
  return veer?.progress === undefined || veer.fresh
    ? party
    : withAstray(party, { veer: { ...veer, progress: undefined } });
}

/**
 * Runs as a leg begins. It gives a veer to a party that has just got lost, and rolls a new one in each later period, or
 * for each cell, if the rules say so.
 */
export function updateVeer(party: Party, context: CheckContext): Outcome {
  if (!isAstray(party)) return withoutEvents(party);
  const { rules } = context.engine;
  return afterCircling((rules.veer.changes === "each-cell" ? veerForCell : veerForPeriod)(party, context), rules);
}

/** Returns the share of the way to its next cell that the party believes it has still to walk. */
function shareOfCellLeft(party: Party, engine: Engine): number {
  return cellsToMoveBy(party, engine)
    ? 1 - cellTravelOf(party).paid
    : (party.cell?.milesLeft ?? 0) / (engine.rules.cellMiles ?? 1);
}

function veerForCell(before: Party, { engine, assessment, opensCell }: CheckContext): Outcome {
  const [veer, { cell }] = [veerOf(before), before];
  const { recheck, plot } = engine.rules;
  if (recheck?.onPass === "aware" && !plot && hasStoppedVeering(before)) return withoutEvents(before);
  const [party, fromTable] = takeOptionalDie(before, "direction");
  // A die from the table replaces a secret roll if the party has not yet moved on that roll. This happens, for example,
  // after a day on which the pace die took away the whole march.
  const isUnwalked = veer?.fresh ? veer.fresh === "rolled" : !opensCell && shareOfCellLeft(before, engine) > 0.999;
  const isReplaced = isUnwalked && fromTable !== undefined;
  if (veer && !isReplaced && (veer.fresh || !opensCell || assessment.steady)) return withoutEvents(before);
  return rollLegVeer(party, engine, roller(engine, `cell/${cell?.count}`), fromTable);
}

function veerForPeriod(party: Party, { engine, assessment, roll: periodRoll }: CheckContext): Outcome {
  const [veer, { period, hour }] = [veerOf(party), party];
  if (period.veered) return withoutEvents(party);
  // A die from the table is used only once, even if the period needs several directions.
  const settled = { ...party, period: { ...period, veered: true } };
  const [veered, fromTable] = takeOptionalDie(settled, "direction");
  // Several retries can fail in one period, and each needs its own direction, so those dice depend on the hour.
  const roll = engine.rules.retry ? roller(engine, `hour/${hour.count}`) : periodRoll;
  // A die from the table replaces one that a ruling rolled in secret just before this period.
  if (veer?.fresh === "rolled" && fromTable !== undefined)
    return rollLegVeer(withAstray(veered, { veer: null }), engine, roll, fromTable);
  if (veer && (veer.fresh || engine.rules.veer.changes === "never")) return withoutEvents(settled);
  return veer && assessment.steady ? withoutEvents(party) : rollLegVeer(veered, engine, roll, fromTable);
}
