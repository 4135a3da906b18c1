import { milesBetween, shifted, type Point } from "../geometry";
import type { Party } from "./party";

/** A move that is this close to half done, as a share of its length, is on the border. */
const ROUNDING_SHARE = 1e-6;
/** How far a position on a border is taken into the next cell. It is enough for a token to snap to that cell. */
const NUDGE_SHARE = 0.02;

/**
 * Returns one of the party's positions, for reading the map or placing the token. A day's march often ends exactly on
 * the border between two cells. The party has then entered the next cell, so the point is moved just inside it.
 */
export function insideCell(party: Party, side: "believed" | "actual"): Point {
  const move = party.cellTravel?.move;
  if (!move) return party[side];
  const shareLeft = milesBetween(party.believed, move.believed.to) / milesBetween(move.believed.from, move.believed.to);
  const isOnBorder = Math.abs(shareLeft - 0.5) <= ROUNDING_SHARE;
  return isOnBorder ? shifted(party[side], shifted(move[side].to, move[side].from, -1), NUDGE_SHARE) : party[side];
}
