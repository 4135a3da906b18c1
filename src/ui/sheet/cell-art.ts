import { pixelsBetween, type Pixel } from "../../core/map/frame";
import type { SheetCell } from "./content";
import type { RouteLine } from "./route-lines";
import { faded, FLAG, PAPER, type Scenery } from "./scenery";
import {
  BLOT_UNITS,
  blotTexture,
  DRAWING_MARGIN,
  drawingTexture,
  fill,
  FONT,
  INK,
  polygon,
  ROUTE_PIXELS,
  spriteOf,
  stripTexture,
  stroke,
  textureOf,
  type Strip,
} from "./textures";
import { wobbleOf, type Wobble } from "./wobble";

// Makes the parts of one cell's picture, in `CELL_UNITS` from its centre. `corners` are those of any cell of the grid.

type Look = Pick<SheetCell, "column" | "row" | "confirmed">;

const OUTLINE_UNITS = 128;
const FLAG_UNITS = 46;
/** Text is rendered this many times too large, so that it is sharp close up. */
const TEXT_PIXELS = 2;

export function groupOf(...children: PIXI.DisplayObject[]): PIXI.Container {
  const group = new PIXI.Container();
  for (const child of children) group.addChild(child);
  return group;
}

function blot(corners: Pixel[], { column, row }: Look, color: string, scale: number): PIXI.Sprite {
  const wobble = wobbleOf(column, row);
  const sprite = spriteOf(blotTexture(corners, Math.round(wobble(1.5))), BLOT_UNITS * scale);
  sprite.rotation = (Math.round(wobble(6)) * 2 * Math.PI) / corners.length;
  sprite.tint = color;
  return sprite;
}

/** The scraps of neighbouring cells overlap, and so make one piece of paper with a torn edge. */
export function drawScrap(corners: Pixel[], cell: Look): PIXI.Sprite {
  return blot(corners, cell, PAPER, 1.22);
}

/** A wash is opaque, so that it is no darker where it overlaps its neighbour. */
export function drawWash(corners: Pixel[], cell: Look, [color]: Scenery): PIXI.Sprite {
  return blot(corners, cell, faded(color, cell.confirmed ? 0.22 : 0.48), 1);
}

export function drawOutline(corners: Pixel[], isHole: boolean): PIXI.Sprite {
  const path = polygon(corners);
  const texture = textureOf(path + isHole, 256, 256, (context) => {
    context.scale(256 / OUTLINE_UNITS, 256 / OUTLINE_UNITS);
    if (isHole) fill(context, path, INK);
    else stroke(context, path, `${INK}24`, 1.2);
  });
  const sprite = spriteOf(texture, OUTLINE_UNITS);
  if (isHole) sprite.blendMode = PIXI.BLEND_MODES.ERASE;
  return sprite;
}

interface Spot extends Pixel {
  size: number;
}

/** Half the width of a river, and a little more. */
const LINE_ROOM = 8;
/** Drawings are this much smaller in a cell that they share with a line or a site. */
const CROWDED_SCALE = 0.8;

/**
 * Returns where up to `count` drawings, each about `size` wide, stand in a cell, from the back to the front. They keep
 * clear of the points in `taken`, but there is always at least one. All is in `CELL_UNITS`.
 */
export function scatter(count: number, size: number, taken: readonly Pixel[], wobble: Wobble): Spot[] {
  const turn = wobble(Math.PI);
  const ring = (length: number, radius: number, width: number): Spot[] =>
    Array.from({ length }, (_, index) => {
      const angle = turn + (2 * Math.PI * index) / length;
      const [x, y] = [
        radius * Math.cos(angle) + wobble(3),
        radius * Math.sin(angle) * 0.88 + wobble(3) + (length > 1 ? 4 : 0),
      ];
      return { x, y, size: width * (1 + wobble(0.14)) };
    });
  const spots: Spot[] = [];
  if (taken.length === 0) {
    const inMiddle = count === 1 || count > 5 ? 1 : 0;
    spots.push(...ring(inMiddle, 0, size), ...ring(count - inMiddle, inMiddle ? 32 : 12 + 3.6 * count, size));
  } else {
    const free = ring(18, 34, size * CROWDED_SCALE)
      .map((spot) => ({ spot, room: Math.min(...taken.map((point) => pixelsBetween(point, spot))) - LINE_ROOM }))
      .sort((a, b) => b.room - a.room);
    for (const { spot, room } of free) {
      const fits = room > 0.33 * spot.size && spots.every((other) => pixelsBetween(other, spot) > 0.72 * spot.size);
      if (spots.length === 0 || (fits && spots.length < count)) spots.push(spot);
    }
  }
  return spots.sort((a, b) => a.y - b.y);
}

export function drawSymbols(cell: Look, [, count, size, ...drawings]: Scenery, taken: Pixel[]): PIXI.Sprite[] {
  const wobble = wobbleOf(cell.column, cell.row);
  const spots = scatter(count, size, taken, wobble);
  // A cell with room for only a few drawings begins with the first, which is the most telling.
  const first = spots.length < 3 ? 0 : Math.round(9 + wobble(9));
  return spots.map((spot, index) => {
    const drawing = drawings[(first + index) % drawings.length] ?? drawings[0];
    const sprite = spriteOf(drawingTexture(drawing, size, cell.confirmed), spot.size * DRAWING_MARGIN);
    sprite.position.copyFrom(spot);
    sprite.rotation = wobble(0.07);
    return sprite;
  });
}

/** Returns one large drawing that stands for a cell's terrain. */
export function drawEmblem({ confirmed }: Look, [, , size, drawing]: Scenery): PIXI.Sprite {
  return spriteOf(drawingTexture(drawing, Math.min(size, 34), confirmed), 72 * DRAWING_MARGIN);
}

/** Returns a terrain's emblem on a blot of its own, for the legend and for a hole. */
export function drawSwatch(corners: Pixel[], scenery: Scenery, scale: number): PIXI.Container {
  const look = { column: 1, row: 1, confirmed: true };
  const swatch = groupOf(drawWash(corners, look, scenery), drawEmblem(look, scenery));
  swatch.scale.set(scale);
  return swatch;
}

/** A piece of a route's texture, bent along a line. */
export interface RoutePiece {
  rope: PIXI.SimpleRope;
  strip: Strip;
}

export function drawRoute(lines: RouteLine[], isFirm: boolean, isEdge: boolean): RoutePiece[] {
  return lines.map(({ route, points, isDeadEnd }) => {
    const length = points.reduce((sum, point, index) => sum + pixelsBetween(points[index - 1] ?? point, point), 0);
    const strip = { route, length, isDeadEnd, isFirm, isEdge };
    const rope = new PIXI.SimpleRope(
      stripTexture(strip, false),
      points.map(({ x, y }) => new PIXI.Point(x * ROUTE_PIXELS, y * ROUTE_PIXELS)),
    );
    rope.autoUpdate = false;
    rope.scale.set(1 / ROUTE_PIXELS);
    return { rope, strip };
  });
}

/** Returns lettering with a rim of paper. `size` and `wrapAt` are in `CELL_UNITS`. */
export function drawText(words: string, size: number, wrapAt: number, style: Partial<PIXI.ITextStyle> = {}): PIXI.Text {
  const text = new PIXI.Text(words, {
    fontFamily: FONT,
    fontSize: size * TEXT_PIXELS,
    fill: INK,
    stroke: PAPER,
    strokeThickness: 0.28 * size * TEXT_PIXELS,
    lineJoin: "round",
    padding: size / 2,
    wordWrap: true,
    wordWrapWidth: wrapAt * TEXT_PIXELS,
    breakWords: true,
    ...style,
  });
  text.texture.baseTexture.mipmap = PIXI.MIPMAP_MODES.ON;
  text.scale.set(1 / TEXT_PIXELS);
  return text;
}

/** The points that a site's flag keeps other drawings away from. */
export const FLAG_POINTS: Pixel[] = [
  { x: 0, y: 0 },
  { x: 9, y: -22 },
];

export function drawFlag(isFirm: boolean): PIXI.Sprite {
  const flag = spriteOf(drawingTexture(FLAG, FLAG_UNITS, isFirm), FLAG_UNITS * DRAWING_MARGIN);
  flag.anchor.y = 0.74;
  return flag;
}

export function drawSiteName(name: string): PIXI.Text {
  return drawText(name, 25, 340, {
    fill: "#6b1410",
    fontStyle: "italic",
    fontWeight: "bold",
    align: "center",
    leading: -14,
  });
}
