import { roundOff } from "../geometry";
import { milesPerUnit } from "../map/frame";
import { Refusal } from "../refusal";
import { asOneLine, misleadingNumber, toNumber, valueAsText } from "./values";

// Reads how far off a landmark can be seen, as a GM types it: "12", "20 km" or "2 hexes".

/** The size of a map's cells. */
export interface CellScale {
  /** From one cell's centre to the next. */
  miles: number;
  isSquare: boolean;
}

const AMOUNT_AND_UNIT = /^(\P{L}*)(.*)$/u;
const CELLS = /^(hex(e?s)?|hexagons?|sqs?|squares?|cells?)\.?$/i;
/** A square's diagonal in widths. It is rounded up, so that the far centre is surely within reach. */
const DIAGONAL = 1.42;

/**
 * Returns how many widths away the cells lie that are `count` steps off. The corner squares are included only if that
 * stops short of the next square in a straight line, which is so for one and two squares.
 */
function widthsTo(count: number, isSquare: boolean): number {
  const steps = Math.floor(count);
  const toCorner = steps * DIAGONAL;
  return isSquare && toCorner < steps + 1 ? Math.max(count, toCorner) : count;
}

/** Returns miles. A bare number is in `ownUnit`, and `scale` is null if the size of a cell is not known. */
export function readSightMiles(field: string, typed: string, ownUnit: "miles" | "km", scale: CellScale | null): number {
  const text = asOneLine(typed.normalize("NFKC"));
  const [, digits = "", unit = ""] = AMOUNT_AND_UNIT.exec(text) ?? [];
  const amount = toNumber(digits);
  const details = { field, value: valueAsText(text) };
  if (amount >= 0) {
    const miles = milesPerUnit(unit || ownUnit);
    if (miles) return roundOff(amount * miles);
    if (CELLS.test(unit)) {
      if (!scale) throw new Refusal("noCellScale", details);
      return roundOff(widthsTo(amount, scale.isSquare) * scale.miles);
    }
  }
  throw misleadingNumber(field, digits) ?? new Refusal("notADistance", details);
}
