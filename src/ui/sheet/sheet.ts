import { cellKey, type CellGrid, type CellOffset } from "../../core/map/cell-grid";
import { pixelAlong, type Pixel } from "../../core/map/frame";
import {
  drawEmblem,
  drawOutline,
  drawRoute,
  drawScrap,
  drawSwatch,
  drawSymbols,
  drawWash,
  FLAG_POINTS,
  groupOf,
  type RoutePiece,
} from "./cell-art";
import { CELL_UNITS, type Box, type SheetCell, type SheetContent } from "./content";
import { Legend } from "./legend";
import { overlaps } from "./legend-place";
import { Numbers } from "./numbers";
import { drawPaper, drawRuling, grown } from "./paper";
import { routeJoiner } from "./route-joins";
import { linesIn, type RouteLine } from "./route-lines";
import { sceneryOf } from "./scenery";
import { drawSite, placeSites, type Site } from "./sites";
import { stripTexture } from "./textures";

const SLIDE_MS = 1800;
const VIEW_MARGIN_CELLS = 3;
/** When cells are smaller than this on the screen, lettering is enlarged so that it can still be read. */
const LEGIBLE_CELL_PIXELS = 44;
const MAX_ENLARGEMENT = 4;
/** Smaller cells than this show one large drawing each, and bolder routes. */
const DETAILED_CELL_PIXELS = 26;

interface Move {
  from: CellOffset;
  to: CellOffset;
}

/** What is on the canvas for one cell. */
interface DrawnCell {
  /** The cell's lines, as a text to compare. */
  lines: string;
  /** Each lies at the cell's centre, in one of the sheet's layers. */
  parts: PIXI.Container[];
  box: Box;
  pieces: RoutePiece[];
  /** One of the two is shown, by the zoom. */
  symbols?: { near: PIXI.Container; far: PIXI.Container };
  /** The zoom for which it was last shown. */
  isFar?: boolean;
  site?: Site;
}

function layerOf(name: string | null = null, ...children: PIXI.Container[]): PIXI.Container {
  // Sorting keeps the picture the same in whatever order the cells were drawn.
  return Object.assign(groupOf(...children), { name, sortableChildren: children.length === 0 });
}

function isSameLook(a: SheetCell, b: SheetCell | undefined): boolean {
  const fields = ["terrain", "route", "site", "confirmed", "showsPicture"] as const;
  return fields.every((field) => a[field] === b?.[field]);
}

/** Draws the players' map. It reads nothing from Foundry, and every player loads it. */
export class Sheet {
  readonly #grid: CellGrid;
  readonly #bounds: Box;
  readonly #picture: Box;
  /** The pixels to one of the `CELL_UNITS`. */
  readonly #unit: number;
  readonly #corners: Pixel[];

  readonly #layers = {
    scraps: layerOf(),
    washes: layerOf(),
    holes: layerOf(),
    symbols: layerOf("symbols"),
    edges: layerOf(),
    lines: layerOf(),
    sites: layerOf("sites"),
  };
  readonly #root: PIXI.Container;
  readonly #paper: PIXI.Container;
  readonly #opaqueParts: PIXI.Container[];
  /** Draws the paper apart from the scene, so that a hole erases nothing else. */
  readonly #isolation = Object.assign(new PIXI.AlphaFilter(), { resolution: devicePixelRatio });
  readonly #numbers: Numbers;
  readonly #legend: Legend;

  #content: SheetContent | undefined;
  /** Both are by `cellKey`. */
  #cells = new Map<string, SheetCell>();
  readonly #drawn = new Map<string, DrawnCell>();
  /** What every cell's look depends on, as a text to compare. */
  #style = "";
  #view: Box;
  /** The size of a cell on the screen. Until the view is known, cells have their detail but no numbers. */
  #cellPixels = LEGIBLE_CELL_PIXELS;
  #enlargement = 1;

  /** The origin of `layer` is the picture's corner, and `bounds` is the whole padded canvas in its pixels. */
  constructor(layer: PIXI.Container, grid: CellGrid, bounds: Box) {
    const { size, picture, firstCentre } = grid.layout;
    this.#grid = grid;
    this.#bounds = this.#view = bounds;
    this.#picture = { x: 0, y: 0, ...picture };
    this.#unit = size / CELL_UNITS;
    this.#corners = grid.cornersOf({ column: 1, row: 1 }).map(({ x, y }) => ({
      x: Math.round((10 * (x - firstCentre.x)) / this.#unit) / 10,
      y: Math.round((10 * (y - firstCentre.y)) / this.#unit) / 10,
    }));
    this.#numbers = new Numbers(grid);
    this.#legend = new Legend(this.#corners);

    const { scraps, washes, holes, symbols, edges, lines, sites } = this.#layers;
    const [paper, ruling] = [drawPaper(this.#picture, bounds), drawRuling(grid, this.#picture, bounds)];
    this.#opaqueParts = [paper, ruling];
    this.#paper = layerOf("paper", paper, scraps, washes, ruling, holes);
    const routes = layerOf("routes", edges, lines);
    this.#root = groupOf(this.#paper, symbols, routes, this.#numbers.container, this.#legend.container, sites);
    this.#root.eventMode = "none";
    layer.addChild(this.#root);
  }

  /** Redraws only the cells that have changed. The cells in `moves` slide into place. */
  draw(content: SheetContent, moves: readonly Move[] = []): void {
    const [grid, before] = [this.#grid, this.#cells];
    const style = JSON.stringify([content.isOpaque, content.kinds]);
    const cells = new Map(content.cells.map((cell) => [cellKey(cell), cell]));
    const changed = new Map<string, CellOffset>();
    for (const [key, cell] of cells)
      if (style !== this.#style || !isSameLook(cell, before.get(key))) changed.set(key, cell);
    for (const [key, cell] of before) if (!cells.has(key)) changed.set(key, cell);
    [this.#content, this.#cells, this.#style] = [content, cells, style];

    for (const key of changed.keys()) this.#erase(key);
    // A change can alter the lines of cells up to three steps away.
    const near = new Map(changed);
    for (let step = 0; step < 3; step++)
      for (const cell of [...near.values()]) for (const other of grid.neighbours(cell)) near.set(cellKey(other), other);
    const joinsOf = routeJoiner(grid, cells);
    for (const key of near.keys()) {
      const cell = cells.get(key);
      if (cell) this.#drawCell(cell, linesIn(grid, cells, cell, joinsOf(cell)), content);
    }

    for (const part of this.#opaqueParts) part.visible = content.isOpaque;
    this.#paper.filters = this.#layers.holes.children.length > 0 ? [this.#isolation] : null;
    this.#legend.draw(content);
    this.#placeLettering();
    this.#showNumbers();
    if (moves.length > 0 && !matchMedia("(prefers-reduced-motion)").matches) this.#slide(moves);
  }

  /** `view` is what is on the screen, in the layer's pixels, and `scale` is the screen's pixels to one of those. */
  showView(view: Box, scale: number): void {
    [this.#view, this.#cellPixels] = [view, this.#grid.layout.size * scale];
    this.#layers.edges.visible = this.#cellPixels >= DETAILED_CELL_PIXELS;
    for (const drawn of this.#drawn.values()) this.#fitToView(drawn);
    this.#showNumbers();
    // It grows in steps, so that zooming seldom moves the legend.
    const steps = Math.ceil(2 * Math.log2(LEGIBLE_CELL_PIXELS / this.#cellPixels));
    const enlargement = Math.min(Math.max(2 ** (steps / 2), 1), MAX_ENLARGEMENT);
    if (enlargement === this.#enlargement) return;
    this.#enlargement = enlargement;
    this.#placeLettering();
  }

  destroy(): void {
    this.#drawn.clear();
    if (!this.#root.destroyed) this.#root.destroy({ children: true });
  }

  #erase(key: string): void {
    for (const part of this.#drawn.get(key)?.parts ?? []) part.destroy({ children: true });
    this.#drawn.delete(key);
  }

  /** Leaves a cell alone if it is drawn already with these lines. */
  #drawCell(cell: SheetCell, lines: RouteLine[], { kinds, isOpaque }: SheetContent): void {
    const [key, linesText] = [cellKey(cell), JSON.stringify(lines)];
    if (this.#drawn.get(key)?.lines === linesText) return;
    this.#erase(key);
    const [layers, corners, centre] = [this.#layers, this.#corners, this.#grid.centreOf(cell)];
    const box = grown({ ...centre, width: 0, height: 0 }, 0.6 * this.#grid.layout.size);
    const pieces = [true, false].flatMap((isEdge) => drawRoute(lines, cell.confirmed, isEdge));
    const drawn: DrawnCell = { lines: linesText, parts: [], box, pieces };
    const add = (layer: PIXI.Container, ...children: PIXI.DisplayObject[]): void => {
      if (children.length === 0) return;
      const part = groupOf(...children);
      part.position.copyFrom(centre);
      part.scale.set(this.#unit);
      part.zIndex = centre.y + centre.x / 1e6;
      drawn.parts.push(layer.addChild(part));
    };

    const scenery = sceneryOf(cell.terrain, kinds);
    if (cell.showsPicture) {
      const swatch = drawSwatch(corners, scenery, 0.36);
      swatch.position.set(-17, 25);
      add(layers.holes, drawOutline(corners, true));
      add(layers.symbols, swatch);
    } else {
      const taken = [...lines.flatMap(({ points }) => points), ...(cell.site === null ? [] : FLAG_POINTS)];
      if (!isOpaque) add(layers.scraps, drawScrap(corners, cell));
      add(layers.washes, drawWash(corners, cell, scenery));
      const sprites = drawSymbols(cell, scenery, taken);
      const [near, far] = [groupOf(...sprites), drawEmblem(cell, scenery)];
      if (taken.length > 0) far.setTransform(sprites[0]?.x, sprites[0]?.y, 0.7 * far.scale.x, 0.7 * far.scale.y);
      if (!isOpaque || !this.#grid.contains(cell)) near.addChildAt(drawOutline(corners, false), 0);
      // A site that the players were only told of stands on blank paper, with no question mark.
      if (cell.terrain === null && cell.site !== null) for (const each of [...sprites, far]) each.renderable = false;
      drawn.symbols = { near, far };
      add(layers.symbols, near, far);
    }
    const ropes = pieces.map(({ rope }) => rope);
    add(layers.edges, ...ropes.slice(0, lines.length));
    add(layers.lines, ...ropes.slice(lines.length));
    if (cell.site !== null) add(layers.sites, (drawn.site = drawSite(centre, cell.site, cell.confirmed)).group);
    this.#drawn.set(key, drawn);
    this.#fitToView(drawn);
  }

  /** Foundry renders every frame, so what is well out of view, or too small to see, is hidden. */
  #fitToView(drawn: DrawnCell): void {
    const isInView = overlaps(drawn.box, grown(this.#view, VIEW_MARGIN_CELLS * this.#grid.layout.size));
    for (const part of drawn.parts) part.visible = isInView || drawn.site !== undefined;
    const isFar = this.#cellPixels < DETAILED_CELL_PIXELS;
    if (isFar === drawn.isFar) return;
    drawn.isFar = isFar;
    if (drawn.symbols) [drawn.symbols.near.visible, drawn.symbols.far.visible] = [!isFar, isFar];
    for (const { rope, strip } of drawn.pieces) rope.texture = stripTexture(strip, isFar);
  }

  #placeLettering(): void {
    const drawn = [...this.#drawn.values()];
    const names = placeSites(
      drawn.flatMap(({ site }) => site ?? []),
      this.#unit,
      this.#enlargement,
    );
    const boxes = [...drawn.map(({ box }) => box), ...names];
    this.#legend.place(
      boxes,
      [this.#picture, this.#bounds],
      [this.#unit * this.#enlargement, this.#unit, this.#unit / 2],
    );
  }

  #showNumbers(): void {
    const content = this.#content;
    const hasPaper = (key: string): boolean => {
      const cell = this.#cells.get(key);
      return cell ? !cell.showsPicture : content?.isOpaque === true;
    };
    this.#numbers.show(content?.labelOf ?? null, this.#view, this.#cellPixels, hasPaper);
  }

  #slide(moves: readonly Move[]): void {
    const start = performance.now();
    const step = (): void => {
      const share = Math.min(1, (performance.now() - start) / SLIDE_MS);
      const left = (1 + Math.cos(share * Math.PI)) / 2;
      for (const { from, to } of moves) {
        const position = pixelAlong(this.#grid.centreOf(to), this.#grid.centreOf(from), left);
        // A hole that slid would show parts of the picture that the party has not seen.
        for (const part of this.#drawn.get(cellKey(to))?.parts ?? [])
          if (!part.destroyed && part.parent !== this.#layers.holes) part.position.copyFrom(position);
      }
      if (share < 1) requestAnimationFrame(step);
    };
    step();
  }
}
