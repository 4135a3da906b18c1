import { tidy, type Point } from "../geometry";
import type { Party } from "../journey/party";

/** `point` moved by `times` the offset `by`. */
export function shifted(point: Point, by: Point | null | undefined, times = 1): Point {
  return {
    east: tidy(point.east + times * (by?.east ?? 0)),
    north: tidy(point.north + times * (by?.north ?? 0)),
  };
}

/** Where the players' token belongs: at the end of a step, or else the believed position, less any jump not yet revealed. */
export function shownPoint({ believed, course, map }: Party): Point {
  return shifted(course?.kind === "step" ? course.at : believed, map?.withheld, -1);
}
