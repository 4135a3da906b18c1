import { sumOf } from "../arithmetic";
import type { Roll } from "../dice";
import { walk } from "../geometry";
import { withGridDie } from "../input/rolls";
import { cellsToMoveBy } from "../journey/cell-move";
import { assessSite, conditionsInForce } from "../journey/conditions";
import type { Engine, Moment, Outcome } from "../journey/engine";
import type { JourneyEvent } from "../journey/events";
import { NEARBY_MILES } from "../journey/goal";
import { veerOf, withAstray } from "../journey/navigation";
import type { Party } from "../journey/party";
import { prepareLeg } from "../journey/prepare-leg";
import { obstacleToward } from "../journey/walk/turn-aside";
import { headingRolledBefore } from "../journey/walked-before";
import { marksAt } from "../map/site";
import { assess } from "../rules/assess";
import { tableOf, tableOwner } from "../rules/features";
import type { Rules } from "../rules/rules";
import { veerKindOf } from "../veers/all-veers";
import { rollOnTable, type TableRow } from "../veers/failure-table";
import type { VeerContext } from "../veers/veer-kind";
import type { Roller } from "./rolls";

// Rolls a lost party's veer. The kinds of veer in ../veers decide what the die means.

/** Rolls which way a lost party goes. `rolledBefore` is the heading that this very roll gave on an earlier map. */
export function rollVeer(
  party: Party,
  engine: Engine,
  roll: Roller,
  fromTable?: number,
  rolledBefore?: number,
): Outcome {
  const { rules } = engine;
  const rule = rules.veer;
  const cells = cellsToMoveBy(party, engine);
  // Trying every heading is slow, so a forecast is spared it where the next move can't be blocked.
  const reach = Math.max(party.plan.milesPerDay, 2 * (cells?.miles ?? 0));
  const mayBeBlocked = engine.surroundingsOf(party).ground?.mayHaveObstaclesNear(party.actual, reach);
  // The GM may have entered a die for a terrain's table, which can have more faces than the set's own veer.
  const fitsVeer = fromTable !== undefined && fromTable <= withGridDie(rules, cells).veer.die;
  const isConfined = assess(rules, conditionsInForce(rules, party)).confined;
  const veer = veerOf(party);
  const context: VeerContext = {
    offset: veer?.kind === "offset" ? veer.degrees : 0,
    roll: (sides) => roll(sides, "direction", fitsVeer ? fromTable : undefined),
    rollTotal: (sides, count) => rollTotal(roll, sides, count, fromTable),
    isFromTable: fitsVeer,
    gridHeadings: cells?.headings,
    // Obstacles change what the die's faces mean, so one that was marked since must not change an earlier roll.
    isPassable: (heading) =>
      rolledBefore === undefined ? !mayBeBlocked || !obstacleToward(party, heading, engine) : heading === rolledBefore,
    isPreferred: (heading) => isConfined && isConfinedToward(party, heading, engine),
  };
  const owner = tableOwner(rules, conditionsInForce(rules, party));
  const table = owner && tableOf(rules, owner);
  const { rolled, direction, row } = table ? rollOnTable(table, context) : veerKindOf(rule).roll(rule, context);
  const { kind, ...way } = direction;
  const read = row === undefined ? undefined : tableOf(rules, owner)?.rows[row];
  const source = (read?.note || read?.kind === "circle") && { row, ...(owner && { table: owner }) };
  return {
    party: withAstray(party, { veer: { ...direction, fresh: "rolled" } }),
    events: [{ kind: "direction", ...rolled, veer: kind, ...way, ...source }],
  };
}

/** Whether the next cell on a heading has ground that a party keeps to. */
function isConfinedToward(party: Party, heading: number, engine: Engine): boolean {
  const { ground } = engine.surroundingsOf(party);
  const ahead = walk(party.actual, heading, ground?.cells?.miles ?? engine.rules.cellMiles ?? NEARBY_MILES);
  return assessSite(party, marksAt(ground, ahead), engine).confined;
}

/** A leg that is walked again rolls the same die as before. An order's die is a new one, so it has no earlier heading. */
export function rollLegVeer(party: Party, engine: Engine, roll: Roller, fromTable?: number): Outcome {
  return rollVeer(party, engine, roll, fromTable, headingRolledBefore(party, engine));
}

function rollTotal(roll: Roller, die: number, count: number, fromTable = 0): Roll {
  if (fromTable >= count && fromTable <= count * die) return roll(die, "direction", fromTable);
  const faces = Array.from({ length: count }, (_, index) => roll(die, `direction/${index}`).roll);
  return { die, roll: sumOf(faces), by: "secret" };
}

/** Returns the row of a table that an event points to. `rules` are those of the event's time. */
export function rowRead(rules: Rules, event: JourneyEvent): TableRow | undefined {
  return event.kind === "direction" && event.row !== undefined
    ? tableOf(rules, event.table)?.rows[event.row]
    : undefined;
}

/** If the row that was read brings the party back to where the period began, puts it there at once. */
export function afterCircling({ party, events }: Outcome, rules: Rules): Outcome {
  const actual = party.period.beganAt;
  if (!actual || !events.some((event) => rowRead(rules, event)?.kind === "circle")) return { party, events };
  return { party: { ...party, actual }, events };
}

/**
 * Rolls the veer of a party that an order has just made lost. Between two periods the veer is for the next one, so
 * there is no earlier place to circle back to.
 */
export function rollOrderedVeer({ time, party }: Moment, engine: Engine, roll: Roller, fromTable?: number): Outcome {
  const rolled = rollVeer(party, engine, roll, fromTable);
  const isMidPeriod = party.period.beganAt && !prepareLeg({ time, party }, engine).opensPeriod;
  return isMidPeriod ? afterCircling(rolled, engine.rules) : rolled;
}
