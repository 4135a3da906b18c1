import { headingOfPoint, nearestPoint } from "../../core/compass";
import { bearing, shifted, toHeading, toOffset, type Point } from "../../core/geometry";
import type { CellOffset } from "../../core/map/cell-grid";
import type { JourneyCells } from "../../core/map/journey-cells";
import { cellsMovedBy, cellUnit, simpleFraction } from "./cell-text";
import { counted, number, type Formatter } from "./formatter";

// Writes directions: in degrees for a party that moves freely, and in the grid's own terms for one that moves by cells.

/** Two angles that differ by less than this are the same but for rounding. */
const ROUNDING_DEGREES = 0.5;

/** Rounds a heading to one of the eight main compass points. The hex at 60° is the one to the north-east. */
export function toMainPoint(degrees: number): number {
  return toHeading(Math.round(degrees / 45) * 45);
}

function pointOf(formatter: Formatter, degrees: number): string {
  return nearestPoint(cellsMovedBy(formatter) ? toMainPoint(degrees) : degrees);
}

/** Abbreviates the nearest compass point, such as "WSW". By cells it is one of the eight main ones. */
export function shortPoint(formatter: Formatter, degrees: number): string {
  return formatter.t(`Compass.short.${pointOf(formatter, degrees)}`);
}

/** Names the nearest compass point, such as "west-south-west". */
export function pointName(formatter: Formatter, degrees: number): string {
  return formatter.t(`Compass.long.${pointOf(formatter, degrees)}`);
}

/** Says where something lies, such as "to the west". In some languages the preposition depends on the point. */
export function towardPoint(formatter: Formatter, degrees: number): string {
  return formatter.t(`Compass.toward.${pointOf(formatter, degrees)}`);
}

/** Returns the heading of the move that comes nearest to a heading. A party that moves freely can take any. */
export function nearestMove(formatter: Formatter, degrees: number): number {
  return cellsMovedBy(formatter)?.headingsNear(degrees)[0] ?? degrees;
}

/** Writes a heading, such as "WSW 255°", or by cells "SW" or "between SW and NW". */
export function heading(formatter: Formatter, degrees: number): string {
  const cells = cellsMovedBy(formatter);
  if (!cells) {
    const point = shortPoint(formatter, degrees);
    return formatter.t("Heading", { point, degrees: number(formatter, Math.round(degrees) % 360) });
  }
  const [nearest = 0, next = 0] = cells.headingsNear(degrees);
  if (Math.abs(toOffset(nearest - degrees)) < ROUNDING_DEGREES) return shortPoint(formatter, nearest);
  const [left, right] = toOffset(next - nearest) > 0 ? [nearest, next] : [next, nearest];
  return formatter.t("Cells.between", { left: shortPoint(formatter, left), right: shortPoint(formatter, right) });
}

/** Writes the way that a party is going at one moment. By cells that is always one of the grid's own directions. */
export function moveHeading(formatter: Formatter, degrees: number): string {
  return heading(formatter, nearestMove(formatter, degrees));
}

/** Writes the heading from one point to another, or by cells from the one's cell to the other's. */
export function headingFromTo(formatter: Formatter, from: Point, to: Point): string {
  const cells = cellsMovedBy(formatter);
  const centre = (point: Point): Point =>
    cells?.stepsBetween(from, to) ? cells.centreOf(cells.offsetAt(point)) : point;
  return heading(formatter, bearing(centre(from), centre(to)));
}

/**
 * Writes the moves between two cells that lie on none of the grid's own lines, such as "2 N, then 1 NE".
 * Returns null if one heading leads there, or if the party moves freely.
 */
export function turningWay(formatter: Formatter, from: Point, to: Point): string | null {
  const cells = cellsMovedBy(formatter);
  if (!cells) return null;
  const start = cells.offsetAt(from);
  const offsetTo = (cell: CellOffset): Point => shifted(cells.centreOf(cell), cells.centreOf(start), -1);
  const cross = (a: Point, b: Point): number => a.east * b.north - a.north * b.east;
  const [first = 0, second = 0] = cells.headingsNear(bearing(from, to));
  const runOn = (degrees: number, other: number): string | null => {
    const [along, across] = [offsetTo(cells.neighbour(start, degrees)), offsetTo(cells.neighbour(start, other))];
    const count = Math.round(cross(offsetTo(cells.offsetAt(to)), across) / cross(along, across));
    const point = shortPoint(formatter, degrees);
    return count > 0 ? formatter.t("Cells.run", { moves: number(formatter, count), point }) : null;
  };
  const [before, after] = [runOn(first, second), runOn(second, first)];
  return before && after && formatter.t("Cells.turn", { before, after });
}

/** Returns the angle from one of a grid's directions to the next. */
export function degreesPerTurn({ headings }: JourneyCells): number {
  return 360 / headings.length;
}

/**
 * Writes an angle off course, such as "15° left". By cells it is "one side to the left". A smaller angle turns only
 * some of the moves, so it is "1 hex to the left in every 4".
 */
export function veerText(formatter: Formatter, degrees: number): string {
  const [cells, side, size] = [cellsMovedBy(formatter), degrees < 0 ? "left" : "right", Math.abs(degrees)];
  if (!cells) return formatter.t(`Veer.degrees.${side}`, { degrees: number(formatter, size) });
  const turns = size / degreesPerTurn(cells);
  const [turned, moves] = simpleFraction(turns);
  if (turned > 0 && turned < moves)
    return counted(formatter, `Veer.${cellUnit(cells)}.drift.${side}`, turned, { moves: number(formatter, moves) });
  const turn = counted(formatter, `Veer.${cellUnit(cells)}.turn.${side}`, Math.round(turns));
  const isWhole = Math.abs(Math.round(turns) * degreesPerTurn(cells) - size) < ROUNDING_DEGREES;
  return isWhole ? turn : formatter.t("Veer.about", { turn });
}

/** Returns the grid's own heading if the party moves by cells and `typed` is its name, as "NE" is that of 60°. */
export function gridHeadingNamed(formatter: Formatter, typed: unknown): number | undefined {
  const named = typeof typed === "string" ? headingOfPoint(typed) : null;
  return cellsMovedBy(formatter)?.headings.find((degrees) => toMainPoint(degrees) === named);
}
