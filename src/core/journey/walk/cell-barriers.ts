import { bearing, milesBetween, walk } from "../../geometry";
import type { JourneyCells } from "../../map/journey-cells";
import { hasCrossed } from "../cell-move";
import type { Engine } from "../engine";
import { SIDES, type CellMove, type Party } from "../party";
import { placesWithin } from "../walk-terrain";
import { placeEndings, type Ending } from "./leg-endings";

// Impassable ground in the way of a party that moves by cells. The party stops where it stands, and does not walk
// up to the edge of that ground.

/** Half way along a diagonal move the party touches two other squares, so the look ahead starts this far past them. */
const PAST_CORNER_MILES = 0.01;

/** Returns the stop for impassable ground that lies between the party and the next centre, or that it believes does. */
export function barrierAhead(party: Party, move: CellMove, cells: JourneyCells, engine: Engine): Ending | undefined {
  const skippedMiles = hasCrossed(party, move, cells) ? PAST_CORNER_MILES : 0;
  return SIDES.flatMap((side) => {
    const heading = bearing(party[side], move[side].to);
    const miles = milesBetween(party[side], move[side].to) - skippedMiles;
    const barriers = placesWithin(party, walk(party[side], heading, skippedMiles), heading, miles, engine).filter(
      ({ kind }) => kind === "impassable",
    );
    return placeEndings(party, side, barriers, engine);
  })[0];
}
