import type { Point } from "../geometry";
import { marksAt } from "../map/site";
import { lostChance } from "../rules/assess";
import { assessSite } from "./conditions";
import type { Engine } from "./engine";
import type { Party } from "./party";

/** Whether a route lies at a point, and the rules make it quicker or safer for this party than the ground beside it. */
export function hasHelpfulRoute(party: Party, point: Point, engine: Engine): boolean {
  const { rules } = engine;
  const site = marksAt(engine.surroundingsOf(party).ground, point);
  if (!site?.route) return false;
  const [on, beside] = [assessSite(party, site, engine), assessSite(party, { ...site, route: undefined }, engine)];
  const isWaived = on.waiver !== null && beside.waiver === null;
  return isWaived || on.costPerMile < beside.costPerMile || lostChance(rules, on) < lostChance(rules, beside);
}
