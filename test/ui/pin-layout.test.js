import { expect, test } from "vitest";
import { pinLength, placeLabel } from "../../src/ui/map/pin-layout";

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

const token = (x, y, size) => ({
  min: { x: x - size / 2, y: y - size / 2 },
  max: { x: x + size / 2, y: y + size / 2 },
});

test.each([
  ["no token", [], 36],
  ["a small token under it", [token(0, 0, 30)], 36],
  ["a large token under it", [token(0, 0, 100)], 65],
  ["the token a cell to the north", [token(0, -50, 50)], 90],
  ["the token far to the north", [token(0, -200, 50)], 36],
  ["the token beside it", [token(70, -30, 100)], 36],
  ["another party's token above its own", [token(0, -100, 100), token(0, 0, 100)], 165],
])("with %s, the pin's head is clear", (_, tokens, length) => {
  expect(pinLength(tokens)).toBe(length);
});
