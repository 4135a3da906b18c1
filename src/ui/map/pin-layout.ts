import type { Pixel } from "../../core/map/frame";

// Chooses how long a journey's pin is, and where its label goes. Everything is in screen pixels, measured from the
// point of the pin.

export const PIN_HEAD_RADIUS = 14;
const SHORTEST_PIN = 36;

/** A token's top left and bottom right corners. */
export interface Box {
  min: Pixel;
  max: Pixel;
}

/** Returns how far above its point the pin's head must be to clear the tokens, since the head takes the mouse. */
export function pinLength(tokens: Box[]): number {
  const reach = PIN_HEAD_RADIUS + 1;
  return tokens
    .filter(({ min, max }) => min.x < reach && max.x > -reach)
    .sort((a, b) => b.max.y - a.max.y)
    .reduce(
      (length, { min, max }) => (max.y > -length - reach ? Math.max(length, reach - min.y) : length),
      SHORTEST_PIN,
    );
}

interface Size {
  width: number;
  height: number;
}

/** The label keeps this far from the middle of the pin, which clears the pin's head. */
const GAP = 16;
/** A line that comes within `margin` of the label counts against that place, and far more so if it is under the label. */
const PENALTIES = [
  { margin: 4, weight: 20 },
  { margin: 40, weight: 1 },
];

/** Returns how much of the line between two points lies in a box. */
function lengthInBox(from: Pixel, to: Pixel, min: Pixel, max: Pixel): number {
  let [start, end] = [0, 1];
  for (const axis of ["x", "y"] as const) {
    const change = to[axis] - from[axis];
    if (change === 0 && (from[axis] < min[axis] || from[axis] > max[axis])) return 0;
    if (change === 0) continue;
    const [a, b] = [(min[axis] - from[axis]) / change, (max[axis] - from[axis]) / change];
    [start, end] = [Math.max(start, Math.min(a, b)), Math.min(end, Math.max(a, b))];
  }
  return Math.max(0, end - start) * Math.hypot(to.x - from.x, to.y - from.y);
}

/** Returns the label's top left corner, at the place around the pin that is clearest of `lines`. */
export function placeLabel({ width, height }: Size, pinHeight: number, lines: Pixel[][]): Pixel {
  const places = [
    { x: -width / 2, y: GAP },
    ...[-height / 2, GAP / 2, -height - GAP].flatMap((y) => [GAP, -GAP - width].map((x) => ({ x, y }))),
    { x: -width / 2, y: -pinHeight - GAP - height },
  ];
  const penaltyAt = ({ x, y }: Pixel): number => {
    let penalty = 0;
    for (const { margin, weight } of PENALTIES) {
      const min = { x: x - margin, y: y - margin };
      const max = { x: x + width + margin, y: y + height + margin };
      for (const line of lines)
        line.forEach((to, index) => (penalty += weight * lengthInBox(line[index - 1] ?? to, to, min, max)));
    }
    return penalty;
  };
  return places
    .map((place) => ({ place, penalty: penaltyAt(place) }))
    .reduce((best, each) => (each.penalty < best.penalty ? each : best)).place;
}
