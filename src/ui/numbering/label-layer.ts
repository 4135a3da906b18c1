import { isSameCell, type CellGrid, type CellOffset } from "../../core/map/cell-grid";
import type { Pixel } from "../../core/map/frame";
import { cellLabel, type Numbering } from "../../core/map/numbering";
import { addGraphics, addLabel, addLayer, COLORS, stroke } from "../map/drawing";
import { captureLeftButton, cellInMiddleOfView } from "../map/pointer";

/** Labels are drawn this many cells to each side of the middle one. Each is a texture, so a whole map would be slow. */
const REACH = { columns: 8, rows: 6 };
/** The labels are drawn once the GM has stopped typing or panning for this long. */
const SETTLE_MS = 120;

interface LabelPreview {
  grid: CellGrid;
  numbering: Numbering;
  chosen: CellOffset;
}

/** Shows a numbering on the map, to this GM alone, and reports the points that they click. */
export class LabelLayer {
  readonly #scene: Scene;
  readonly #onClick: (pixel: Pixel) => void;
  readonly #stopListening: () => void;
  #layer: PIXI.Container | undefined;
  #preview: LabelPreview | undefined;
  /** Whether the GM has moved the view since they last chose a cell. The labels then follow the view. */
  #followsView = true;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(scene: Scene, onClick: (pixel: Pixel) => void) {
    this.#scene = scene;
    this.#onClick = onClick;
    const panned = Hooks.on("canvasPan", () => {
      this.#followsView = true;
      this.#drawSoon();
    });
    const ready = Hooks.on("canvasReady", () => this.#drawSoon());
    const tornDown = Hooks.on("canvasTearDown", () => this.#clear());
    this.#stopListening = () => {
      Hooks.off("canvasPan", panned);
      Hooks.off("canvasReady", ready);
      Hooks.off("canvasTearDown", tornDown);
    };
  }

  show(preview: LabelPreview): void {
    if (this.#preview && !isSameCell(this.#preview.chosen, preview.chosen)) this.#followsView = false;
    this.#preview = preview;
    this.#drawSoon();
  }

  destroy(): void {
    clearTimeout(this.#timer);
    this.#stopListening();
    this.#clear();
  }

  #clear(): void {
    this.#layer?.destroy({ children: true });
    this.#layer = undefined;
  }

  #drawSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#draw(), SETTLE_MS);
  }

  /** The layer is kept from one drawing to the next, so that no click falls between two. */
  #emptyLayer(): PIXI.Container {
    for (const child of this.#layer?.removeChildren() ?? []) child.destroy();
    if (this.#layer) return this.#layer;
    const layer = addLayer("astray-numbering");
    captureLeftButton(layer, this.#onClick);
    return (this.#layer = layer);
  }

  #draw(): void {
    if (!this.#preview || !canvas.ready || canvas.scene !== this.#scene) return;
    const { grid, numbering, chosen } = this.#preview;
    const layer = this.#emptyLayer();
    const corners = grid.cornersOf(chosen);
    stroke(addGraphics(layer), [[...corners, ...corners.slice(0, 1)]], COLORS.actual, 3);

    const middle = this.#followsView ? grid.nearestOnPicture(cellInMiddleOfView(this.#scene, grid)) : chosen;
    for (let column = middle.column - REACH.columns; column <= middle.column + REACH.columns; column++) {
      for (let row = middle.row - REACH.rows; row <= middle.row + REACH.rows; row++) {
        const cell = { column, row };
        if (!grid.contains(cell)) continue;
        const { x, y } = grid.centreOf(cell);
        const label = addLabel(layer, cellLabel(grid, numbering, cell), { x, y });
        // Books print their numbers at the top or the bottom of a cell, so the middle is free to compare them with.
        label.anchor.set(0.5);
        label.position.set(x, y);
        label.scale.set(1);
        label.scale.set(grid.layout.size * Math.min(0.8 / label.width, 0.35 / label.height));
      }
    }
  }
}
