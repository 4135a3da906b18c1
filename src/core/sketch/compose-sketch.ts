import type { CellGrid, CellOffset } from "../map/cell-grid";
import { cellCode, MAX_CELL_NUMBER, type SketchCell } from "./sketch-format";
import type { Drawing, SketchHistory } from "./sketch-history";

// Puts together the players' map of one scene at one time, from all its journeys and the GM's corrections.

/** The GM's correction of one cell. It holds for as long as the drawing that it corrects is the cell's latest. */
export interface Correction extends CellOffset {
  /** The `id` of that drawing, or "" if the cell had none. */
  over: string;
  /** Null clears the cell. */
  terrain: string | null;
}

export interface DrawnCell extends SketchCell {
  /** Identifies the drawing. */
  id: string;
  /** Of several drawings in one cell, the latest is shown. */
  time: number;
  /** Where the party first drew it. */
  from: CellOffset;
}

export interface Sketch {
  /** What the players are shown, row by row. */
  cells: DrawnCell[];
  /** The party's latest drawing in each cell, without the corrections, by `cellCode`. */
  drawn: Map<string, DrawnCell>;
  /** Every cell that has been confirmed, even if it has been drawn over since. */
  confirmed: CellOffset[];
  /** How many drawings and confirmations went into it. These are the same whether or not a party is lost. */
  drawings: number;
  confirmations: number;
  /**
   * The line index of each journey's last drawing, as one text. It changes when a backdated order redoes the drawings.
   */
  lines: string;
}

function placeDrawings({ journey, drawings, confirmations }: SketchHistory, scene: string, now: number): DrawnCell[] {
  const past = confirmations.filter(({ time }) => time <= now);
  const drawn = Math.max(0, ...past.map((each) => each.drawn));
  const confirmed = Math.max(0, ...past.map((each) => each.confirmed));
  const place = (drawing: Drawing, id: string, cell: CellOffset, isConfirmed: boolean): DrawnCell[] => {
    const { terrain, time, shown } = drawing;
    if (drawing.scene !== scene || time > now) return [];
    return [
      {
        column: cell.column,
        row: cell.row,
        terrain,
        confirmed: isConfirmed,
        id: `${journey}/${id}`,
        time: drawing.isCarriedOver ? Number.MIN_SAFE_INTEGER : time,
        from: shown,
      },
    ];
  };
  return [
    ...past
      .flatMap(({ entered }) => entered)
      .flatMap((drawing, index) => place(drawing, `e${index}`, drawing.actual, true)),
    ...drawings.flatMap((drawing, index) => {
      const cell = index < confirmed ? drawing.actual : index < drawn ? drawing.believed : drawing.shown;
      return place(drawing, `${index}`, cell, index < confirmed);
    }),
  ];
}

export function composeSketch(
  histories: readonly SketchHistory[],
  scene: { id: string; grid: CellGrid; corrections: readonly Correction[] },
  now: number,
): Sketch {
  const fits = (cell: CellOffset): boolean =>
    scene.grid.contains(cell) && Math.max(cell.column, cell.row) <= MAX_CELL_NUMBER;
  const placed = histories
    .flatMap((history) => placeDrawings(history, scene.id, now))
    .filter(fits)
    .sort((a, b) => a.time - b.time);
  const drawn = new Map(placed.map((cell) => [cellCode(cell), cell]));
  const shown = new Map(drawn);
  for (const { column, row, over, terrain } of scene.corrections.filter(fits)) {
    const cell = { column, row };
    const under = drawn.get(cellCode(cell));
    if ((under?.id ?? "") !== over) continue;
    if (terrain === null) shown.delete(cellCode(cell));
    else shown.set(cellCode(cell), { ...cell, id: "", time: now, from: cell, confirmed: false, ...under, terrain });
  }
  const here = histories
    .map(({ drawings, confirmations }) => ({
      drawings: drawings.filter((drawing) => drawing.scene === scene.id && drawing.time <= now),
      confirmations: confirmations.filter(({ time }) => time <= now).length,
    }))
    .filter(({ drawings }) => drawings.length > 0);
  return {
    cells: [...shown.values()].sort((a, b) => a.row - b.row || a.column - b.column),
    drawn,
    confirmed: placed.filter(({ confirmed }) => confirmed),
    drawings: here.reduce((sum, { drawings }) => sum + drawings.length, 0),
    confirmations: here.reduce((sum, { confirmations }) => sum + confirmations, 0),
    lines: here.map(({ drawings }) => drawings.at(-1)?.line).join(),
  };
}

/** Returns the span of world time around `now` in which nothing is drawn or confirmed. It includes `from`. */
export function unchangedSpan(histories: readonly SketchHistory[], now: number): { from: number; until: number } {
  const span = { from: -Infinity, until: Infinity };
  for (const { drawings, confirmations } of histories) {
    for (const { time } of [...drawings, ...confirmations]) {
      if (time <= now) span.from = Math.max(span.from, time);
      else span.until = Math.min(span.until, time);
    }
  }
  return span;
}
