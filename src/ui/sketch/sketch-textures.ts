import type { Pixel } from "../../core/map/frame";
import type { TerrainLook } from "../terrain/looks";
import { symbolLines } from "../terrain/symbols";

// Draws the pieces of the players' map: scraps of paper, and inked symbols on a wash of colour. Players load this file.

/** A cell is drawn this many pixels wide, in the middle of a texture whose size suits mipmaps. */
export const SKETCH_CELL_PIXELS = 176;
const TEXTURE_PIXELS = 256;
const PAPER = "#f1e5c6";

type Draw = (context: CanvasRenderingContext2D, wobble: (pixels: number) => number) => void;

/** There are few different pieces, so they are kept for as long as the page is open. */
const textures = new Map<string, PIXI.Texture>();

/** `wobble` gives an error of up to some pixels either way. One variant always has the same errors. */
function textureOf(name: string, variant: number, draw: Draw): PIXI.Texture {
  const known = textures.get(name + variant);
  if (known?.baseTexture?.valid) return known;
  const element = Object.assign(document.createElement("canvas"), { width: TEXTURE_PIXELS, height: TEXTURE_PIXELS });
  const context = element.getContext("2d");
  let seed = 7919 * (variant + 1);
  if (context) {
    context.translate(TEXTURE_PIXELS / 2, TEXTURE_PIXELS / 2);
    context.lineCap = context.lineJoin = "round";
    draw(context, (pixels) => ((seed = (seed * 16807) % 2147483647) / 2 ** 30 - 1) * pixels);
  }
  const texture = PIXI.Texture.from(element, { mipmap: PIXI.MIPMAP_MODES.ON });
  textures.set(name + variant, texture);
  return texture;
}

/** Fills an uneven disc. */
function blot(context: CanvasRenderingContext2D, color: string, radius: () => number): void {
  const points = Array.from({ length: 14 }, (_, index): Pixel => {
    const [angle, length] = [(index * Math.PI) / 7, radius()];
    return { x: length * Math.cos(angle), y: length * Math.sin(angle) };
  });
  context.beginPath();
  [...points, ...points.slice(0, 2)].reduce((from, to, index) => {
    const middle = [(from.x + to.x) / 2, (from.y + to.y) / 2] as const;
    if (index > 1) context.quadraticCurveTo(from.x, from.y, ...middle);
    else context.moveTo(...middle);
    return to;
  });
  context.fillStyle = color;
  context.fill();
}

/** The scraps of neighbouring cells overlap, and so make one sheet with an uneven edge. */
export function paperTexture(variant: number): PIXI.Texture {
  return textureOf("paper", variant, (context, wobble) => {
    Object.assign(context, { shadowColor: "#8a6a3870", shadowBlur: 9 });
    blot(context, PAPER, () => 112 + wobble(7));
  });
}

/** A confirmed symbol has darker ink and a fuller wash. */
export function symbolTexture({ color, symbol }: TerrainLook, isConfirmed: boolean, variant: number): PIXI.Texture {
  return textureOf([color, symbol, isConfirmed].join(), variant, (context, wobble) => {
    blot(context, PAPER, () => 70);
    context.globalAlpha = isConfirmed ? 0.19 : 0.12;
    for (const radius of [88, 82, 74]) blot(context, color, () => radius + wobble(9));
    context.strokeStyle = isConfirmed ? "#24170c" : "#54402b";
    context.rotate(wobble(0.07));
    // A pen goes over each line twice, and never quite the same way.
    for (const width of [isConfirmed ? 6.5 : 5, 2]) {
      context.globalAlpha = width > 2 ? 1 : 0.55;
      for (const line of symbolLines(symbol, { x: 0, y: 0 }, 96)) {
        const points = line.map(({ x, y }) => ({ x: x + wobble(2.6), y: y + wobble(2.6) }));
        points.reduce((from, to) => {
          context.beginPath();
          context.lineWidth = width + wobble(0.9);
          context.moveTo(from.x, from.y);
          context.quadraticCurveTo((from.x + to.x) / 2 + wobble(3), (from.y + to.y) / 2 + wobble(3), to.x, to.y);
          context.stroke();
          return to;
        });
      }
    }
  });
}
