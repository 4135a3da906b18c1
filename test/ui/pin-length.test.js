import { expect, test } from "vitest";
import { pinLength } from "../../src/ui/map/pin-layout";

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
