import { expect, test } from "vitest";
import { placeLabel } from "../../src/ui/map/pin-layout";

const SIZE = { width: 120, height: 28 };
const PIN = { x: 0, y: 0 };
const HEADINGS = Array.from({ length: 12 }, (_, index) => 30 * index);

const toward = (degrees, pixels) => ({
  x: pixels * Math.sin((degrees * Math.PI) / 180),
  y: -pixels * Math.cos((degrees * Math.PI) / 180),
});
const covers = (corner, { x, y }) =>
  x >= corner.x && x <= corner.x + SIZE.width && y >= corner.y && y <= corner.y + SIZE.height;

test("the label is below the pin when nothing is in the way", () => {
  expect(placeLabel(SIZE, 36, [[PIN, PIN]])).toEqual({ x: -60, y: 16 });
});

test.each(HEADINGS)("with a trail from %i°, the label covers neither it, the pin nor any way back", (trail) => {
  for (const back of HEADINGS) {
    const corner = placeLabel(SIZE, 36, [
      [toward(trail, 300), PIN],
      [PIN, toward(back, 300)],
    ]);
    const points = Array.from({ length: 150 }, (_, step) => [toward(trail, 2 * step), toward(back, 2 * step)]).flat();
    const pinHead = HEADINGS.map((degrees) => toward(degrees, 13)).map(({ x, y }) => ({ x, y: y - 36 }));
    expect([...points, ...pinHead].filter((point) => covers(corner, point))).toEqual([]);
  }
});
