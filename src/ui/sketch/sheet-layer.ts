import { CellGrid, type CellOffset } from "../../core/map/cell-grid";
import { cellLabel } from "../../core/map/numbering";
import { decodeCells, decodeNumbers, type SketchFlag } from "../../core/sketch/sketch-format";
import { pictureOf, toPicturePixel } from "../../foundry/map/picture";
import { foundryOffsetOf, readGrid } from "../../foundry/map/read-grid";
import { flagAt } from "../../foundry/read-flags";
import { readSketch } from "../../foundry/sketch/read-sketch";
import { canShowPicture, sheetOptions } from "../../foundry/sketch/sheet-options";
import { addLayer } from "../map/drawing";
import type { SheetContent } from "../sheet/content";
import { Sheet } from "../sheet/sheet";

/** Astray's layers are all above the picture and the fog. This one is above painted cells, and below Foundry's tokens. */
const SHEET_Z_INDEX = 150;
const TRACING_ALPHA = 0.8;

/** A scene whose grid was switched off has no cells to draw, but its picture must stay covered. */
function plainSquares(scene: Scene): CellGrid {
  const { size } = scene.grid;
  const firstCentre = { x: size / 2, y: size / 2 };
  return new CellGrid({ shape: "squares", size, firstCentre, isSecondLineAhead: false, picture: pictureOf(scene) });
}

/** Puts a scene's players' map on this client's canvas. Players load this file. */
export class SheetLayer {
  readonly container = Object.assign(addLayer("astray-sheet"), { zIndex: SHEET_Z_INDEX });
  readonly #scene: Scene;
  readonly #grid: CellGrid;
  readonly #sheet: Sheet;
  /** The sheet draws its numbers again when it is given another function. */
  #labels: { json: string; labelOf: SheetContent["labelOf"] } | undefined;

  constructor(scene: Scene) {
    const { width, height } = scene.dimensions;
    this.#scene = scene;
    this.#grid = readGrid(scene) ?? plainSquares(scene);
    this.container.eventMode = "none";
    this.#sheet = new Sheet(this.container, this.#grid, { ...toPicturePixel(scene, { x: 0, y: 0 }), width, height });
    this.showView();
  }

  /**
   * With `showsMoves`, the symbols that the last write moved slide into place. With `isTracing`, only the drawn cells are
   * shown, and the real map shows through them.
   */
  draw({ showsMoves = false, isTracing = false } = {}): void {
    this.container.alpha = isTracing ? TRACING_ALPHA : 1;
    const [flag, { hidePicture, numbers }] = [readSketch(this.#scene), sheetOptions(this.#scene)];
    const cells = flag ? decodeCells(flag, this.#grid.layout) : [];
    const kinds = flag?.kinds ?? [];
    const moves = decodeNumbers(showsMoves && flag?.moves, 4).map(
      ([column = 0, row = 0, fromColumn = 0, fromRow = 0]) => ({
        from: { column: fromColumn, row: fromRow },
        to: { column, row },
      }),
    );
    const content = {
      cells: cells.map((cell) => ({ ...cell, showsPicture: cell.confirmed && this.#isPictureVisibleIn(cell) })),
      kinds,
      isOpaque: hidePicture && !isTracing,
      labelOf: this.#labelsFor(numbers ? flag?.numbering : null),
      nameOf: (key: string) => kinds.find((kind) => kind.key === key)?.name ?? game.i18n.localize(`ASTRAY.Mark.${key}`),
      legendTitle: game.i18n.localize("ASTRAY.Sketch.legend"),
    };
    this.#sheet.draw(content, moves);
  }

  /** Call when the view has been panned, zoomed or resized. */
  showView(): void {
    const { pivot, scale } = canvas.stage ?? {};
    if (!pivot || !scale) return;
    const [width, height] = [innerWidth / scale.x, innerHeight / scale.x];
    const corner = toPicturePixel(this.#scene, { x: pivot.x - width / 2, y: pivot.y - height / 2 });
    this.#sheet.showView({ ...corner, width, height }, scale.x);
  }

  destroy(): void {
    this.#sheet.destroy();
    if (!this.container.destroyed) this.container.destroy({ children: true });
  }

  #isPictureVisibleIn(cell: CellOffset): boolean {
    if (!canShowPicture(this.#scene)) return false;
    const { i, j } = foundryOffsetOf(this.#scene, this.#grid, cell);
    return flagAt(this.#scene, `world-explorer.gridData.${i}_${j}.reveal`) === true;
  }

  #labelsFor(numbering: SketchFlag["numbering"] = null): SheetContent["labelOf"] {
    const json = JSON.stringify(numbering);
    if (json !== this.#labels?.json)
      this.#labels = { json, labelOf: numbering && ((cell) => cellLabel(this.#grid, numbering, cell)) };
    return this.#labels.labelOf;
  }
}
