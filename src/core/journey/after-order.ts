import { cellsToMoveBy, cellTravelOf, centred, priceOf, wholeMoveSeconds } from "./cell-move";
import { withoutAbandonedSearch } from "./cell-search";
import type { Engine, Moment } from "./engine";
import type { Party } from "./party";
import { hasWayToGo } from "./party-state";
import { prepareLeg } from "./prepare-leg";
import { nextMove } from "./walk/next-cell";
import { turnedAside, withVeerTurned } from "./walk/turn-aside";

/** Whether an order has changed anything that the direction of the party's next move depends on. */
function hasTurned(party: Party, before: Party | undefined): boolean {
  const fields = ["course", "navigation", "believed", "actual", "map", "turnedTo"] as const;
  return !before || !party.cellTravel?.headings || fields.some((field) => party[field] !== before[field]);
}

/**
 * Returns the party that an order leaves, as its next leg will find it: on the centres of its cells, with the conditions
 * that it will observe, and with the direction and the price of its next move. `before` is missing for the first order.
 */
export function afterOrder(ordered: Moment, before: Party | undefined, engine: Engine): Party {
  const moment = { ...ordered, party: withoutAbandonedSearch(ordered) };
  const next = prepareLeg(moment, engine).party;
  const observed = { ...centred(moment.party, engine), observed: next.observed, site: next.site };
  // A party that is still stopped keeps the heading on which it came.
  const party = observed.stop ? observed : withVeerTurned(turnedAside(observed, engine));
  const [cells, { cellTravel }] = [cellsToMoveBy(party, engine), party];
  if (!cells) return { ...party, cellTravel: cellTravel && { ...cellTravel, headings: null, wholeMoveSeconds: null } };
  if (!hasWayToGo(party)) return party;

  const move = nextMove(party, cells, engine);
  const travel = cellTravelOf(party);
  const headings = hasTurned(party, before) ? cellTravelOf(move.party).headings : travel.headings;
  const price = priceOf(move.enters?.actual ?? party.actual, next, cells, engine);
  return { ...party, cellTravel: { ...travel, headings, wholeMoveSeconds: wholeMoveSeconds(price, engine) } };
}
