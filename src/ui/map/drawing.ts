import type { Pixel } from "../../core/map/frame";

// Helpers for drawing on the canvas. Every client loads this file, so it imports only types. Every stroke is light with a
// dark edge, so that it shows on any map.

export const COLORS = { believed: 0x8fc1ff, actual: 0xff8a3d, plain: 0xffffff, edge: 0x15131a };
/** Puts Astray's layers above the tokens, and below Foundry's rulers and cursors. */
const Z_INDEX = 900;
/** If a stroke would need more dashes than this, its dashes are made longer instead. */
const MAX_DASHES = 1500;
/** The gap, in screen pixels, between a label that is kept in view and the edge of the view. */
const VIEW_MARGIN = 4;

/**
 * Returns the size of one screen pixel in canvas pixels. It changes in steps, so that zooming seldom needs a redraw.
 */
export function screenPixel(): number {
  return 2 ** (-Math.round(3 * Math.log2(canvas.stage?.scale.x ?? 1)) / 3);
}

/** Adds a layer that only this client sees. Its origin is the top left corner of the scene's picture. */
export function addLayer(name: string): PIXI.Container {
  const layer = Object.assign(new PIXI.Container(), { name, zIndex: Z_INDEX });
  layer.position.set(canvas.dimensions?.sceneX, canvas.dimensions?.sceneY);
  canvas.interface?.addChild(layer);
  return layer;
}

/** Adds a graphics object that lets clicks through to the tokens beneath it. */
export function addGraphics(layer: PIXI.Container): PIXI.Graphics {
  const graphics = layer.addChild(new PIXI.Graphics());
  graphics.eventMode = "none";
  return graphics;
}

/** Draws lines with no dark edge. `width` is in canvas pixels. */
export function trace(graphics: PIXI.Graphics, lines: Pixel[][], width: number, color: number, alpha = 1): void {
  // A low mitre limit bevels sharp turns, which would otherwise grow long spikes.
  graphics.lineStyle({ width, color, alpha, miterLimit: 2 });
  for (const line of lines) line.forEach(({ x, y }, index) => (index ? graphics.lineTo(x, y) : graphics.moveTo(x, y)));
}

/** Cuts lines into dashes. A dash and the gap after it are together at least `minPeriod` long. */
function dashed(lines: Pixel[][], minPeriod: number): Pixel[][] {
  const segments = lines.flatMap((line) =>
    line.slice(1).map((to, index) => {
      const { x, y } = line[index] ?? to;
      return { x, y, dx: to.x - x, dy: to.y - y, length: Math.hypot(to.x - x, to.y - y) };
    }),
  );
  const period = Math.max(minPeriod, segments.reduce((sum, { length }) => sum + length, 0) / MAX_DASHES);
  const dashes: Pixel[][] = [];
  let start = 0;
  for (const { x, y, dx, dy, length } of segments.filter((segment) => segment.length > 0)) {
    const pointAt = (along: number): Pixel => ({ x: x + (dx * along) / length, y: y + (dy * along) / length });
    for (; start < length; start += period) {
      const end = Math.min(length, start + 0.6 * period);
      if (end > 0) dashes.push([pointAt(Math.max(0, start)), pointAt(end)]);
    }
    start -= length + period;
  }
  return dashes;
}

/** Draws lines with a dark edge. `width` and `dash` are in screen pixels, and a `dash` of 0 draws a solid line. */
export function stroke(graphics: PIXI.Graphics, lines: Pixel[][], color: number, width: number, dash = 0): void {
  const unit = screenPixel();
  const drawn = dash ? dashed(lines, dash * unit) : lines;
  trace(graphics, drawn, (width + 2.5) * unit, COLORS.edge);
  trace(graphics, drawn, width * unit, color);
}

/** The believed trail is dashed and the actual trail is solid, so that they can be told apart without colour. */
export function drawTrails(
  graphics: PIXI.Graphics,
  { believed, actual }: Record<"believed" | "actual", Pixel[][]>,
): void {
  stroke(graphics, believed, COLORS.believed, 5, 16);
  stroke(graphics, actual, COLORS.actual, 2.5);
}

/** Adds text that is centred below a point. */
export function addLabel(layer: PIXI.Container, text: string, { x, y }: Pixel): PIXI.Text {
  const style = { fontFamily: "sans-serif", fontSize: 26, fill: COLORS.plain, stroke: COLORS.edge, strokeThickness: 9 };
  const label = layer.addChild(
    new PIXI.Text(text, { ...style, lineJoin: "round", wordWrap: true, wordWrapWidth: 640 }),
  );
  label.eventMode = "none";
  label.anchor.set(0.5, 0);
  // The text is rendered at twice its size and scaled down, so that it stays sharp between steps of zoom.
  label.scale.set(screenPixel() / 2);
  label.position.set(x, y + 10 * screenPixel());
  return label;
}

/** Moves a label, if need be, so that neither the window's edges nor Foundry's sidebar cut it off. */
export function keepInView(label: PIXI.Text): void {
  const { left, top, right, bottom } = label.getBounds();
  const viewRight = document.getElementById("sidebar")?.getBoundingClientRect().left || innerWidth;
  const shift = (start: number, end: number, viewEnd: number): number =>
    Math.max(VIEW_MARGIN - start, Math.min(0, viewEnd - VIEW_MARGIN - end)) / (canvas.stage?.scale.x ?? 1);
  label.position.set(label.x + shift(left, right, viewRight), label.y + shift(top, bottom, innerHeight));
}
