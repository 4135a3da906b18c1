import { milesBetween, roundOff, type Point } from "../../core/geometry";
import type { Party, Side } from "../../core/journey/party";
import type { JourneyCells } from "../../core/map/journey-cells";
import type { Rules } from "../../core/rules/rules";
import type { World } from "../../core/world";
import { counted, distance, number, type Formatter } from "./formatter";

// Writes distances in hexes or squares for a party that moves by cells, and names the cells that it is in.

/** The largest denominator of a fraction that is still easy to read. */
const MAX_DENOMINATOR = 12;

/** Returns a formatter that knows the cells of a party's map. */
export function withCells(formatter: Formatter, party: Party, world: World): Formatter {
  const cells = party.map && world.surroundingsOf(party).ground?.cells;
  return { ...formatter, cells, byCells: party.plan.byCells };
}

/** Returns the cells that the journey moves by, or null if it moves freely. */
export function cellsMovedBy({ cells, byCells }: Formatter): JourneyCells | null {
  return (byCells && cells) || null;
}

/** Returns the part of a language key that names a grid's cells. */
export function cellUnit({ scene }: JourneyCells): "hexes" | "squares" {
  return scene.grid.layout.shape === "squares" ? "squares" : "hexes";
}

/** Writes a number of cells, such as "2 hexes". */
export function cellCount(formatter: Formatter, cells: JourneyCells, count: number): string {
  return counted(formatter, `Distance.${cellUnit(cells)}`, count);
}

/** Like `cellCount`, for a distance that is not nothing, even if it rounds to no cells. */
function cellsApart(formatter: Formatter, cells: JourneyCells, count: number): string {
  return count > 0 ? cellCount(formatter, cells, count) : formatter.t(`Cells.underOne.${cellUnit(cells)}`);
}

/** Returns the numerator and the denominator of the simple fraction that is nearest to a number. */
export function simpleFraction(value: number): [number, number] {
  if (value > 0 && value < 1 / MAX_DENOMINATOR) return [1, Math.round(1 / value)];
  const errorOf = (denominator: number): number =>
    roundOff(Math.abs(Math.round(value * denominator) / denominator - value));
  const denominators = Array.from({ length: MAX_DENOMINATOR }, (_, index) => index + 1);
  const best = denominators.reduce((best, other) => (errorOf(other) < errorOf(best) ? other : best));
  return [Math.round(value * best), best];
}

/** Writes the length of a path through some points. */
export function pathLength(formatter: Formatter, path: Point[]): string {
  const cells = cellsMovedBy(formatter);
  const total = (measure: (from: Point, to: Point) => number): number =>
    path.reduce((sum, to, index) => sum + measure(path[index - 1] ?? to, to), 0);
  if (!cells) return distance(formatter, total(milesBetween));
  const steps = total((from, to) => cells.stepsBetween(from, to));
  return cellsApart(formatter, cells, steps);
}

/** Writes how far the actual position is from the believed one. */
export function distanceOff(formatter: Formatter, party: Party): string {
  return pathLength(formatter, [party.actual, party.believed]);
}

/** Writes some miles. For a party that moves by cells, that is "2 hexes" or "2 to 3 hexes". */
export function lengthInCells(formatter: Formatter, miles: number): string {
  const cells = cellsMovedBy(formatter);
  if (!cells) return distance(formatter, miles);
  const count = roundOff(miles / cells.miles, 1);
  if (miles === 0) return cellCount(formatter, cells, 0);
  if (count < 1 || Number.isInteger(count)) return cellsApart(formatter, cells, Math.floor(count));
  return formatter.t("Cells.range", {
    fewer: number(formatter, Math.floor(count)),
    distance: cellCount(formatter, cells, Math.ceil(count)),
  });
}

/** Writes miles in a straight line. For a party that moves by cells, that is "about" a whole number of them. */
export function roughLength(formatter: Formatter, miles: number): string {
  const cells = cellsMovedBy(formatter);
  const count = cells ? Math.round(miles / cells.miles) : 0;
  if (!cells || count === 0) return lengthInCells(formatter, miles);
  return formatter.t("Cells.about", { distance: cellCount(formatter, cells, count) });
}

/** Returns the miles that a day's march comes to in whole moves. Any march at all makes at least one. */
export function inWholeMoves(miles: number, cellMiles: number): number {
  return miles > 0 ? cellMiles * Math.max(1, Math.floor(roundOff(miles / cellMiles, 2))) : 0;
}

/** Writes a pace, such as "24 miles a day", "4 hexes a day" or "2 hexes in 3 days". With `points`, it says how far those go. */
export function dailyPace(formatter: Formatter, miles: number, rules?: Rules, points?: number): string {
  const cells = cellsMovedBy(formatter);
  const marched = cells && rules?.wholeMoves ? inWholeMoves(miles, cells.miles) : miles;
  const data = { distance: lengthInCells(formatter, marched) };
  if (points !== undefined) return counted(formatter, "Outlook.points", points, data);
  const [moves, days] = cells ? simpleFraction(marched / cells.miles) : [0, 1];
  return cells && moves > 0 && moves < days
    ? counted(formatter, "Outlook.slowPace", days, { distance: cellCount(formatter, cells, moves) })
    : formatter.t("Outlook.pace", data);
}

/** Says which cell one of the party's positions is in, as in "in 0608". Returns null on a scene with no grid. */
export function inCell({ cells, t }: Formatter, party: Party, side: Side): string | null {
  if (!cells) return null;
  const cell = cells.cellAt(party[side]);
  return cell ? t("Reading.inCell", { cell: cell.label }) : t("Reading.offMap");
}

/** Returns the label of the cell that one of the party's positions is in, or null on a scene with no grid. */
export function cellName({ cells, t }: Formatter, party: Party, side: Side): string | null {
  return cells ? (cells.cellAt(party[side])?.label ?? t("Map.off")) : null;
}

/** Names the cell that the party is really in, and the believed one beside it where that differs. */
export function cellNames(formatter: Formatter, party: Party): string | null {
  const [actual, believed] = [cellName(formatter, party, "actual"), cellName(formatter, party, "believed")];
  return actual && believed && actual !== believed ? formatter.t("Cells.both", { actual, believed }) : actual;
}

/** Returns the label of the cell where the party's goal or step ends, if it has one. */
export function destinationLabel({ cells }: Formatter, { course }: Party): string | undefined {
  return course && course.kind !== "heading" ? cells?.cellAt(course.at)?.label : undefined;
}
