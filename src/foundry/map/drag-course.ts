import { MOST_WAYPOINTS, readCourse } from "../../core/input/course";
import type { OrderedCourse } from "../../core/journey/orders";
import { pixelsBetween, toPixel, toPoint, type Pixel } from "../../core/map/frame";
import { shownPoint } from "../../core/map/shown";
import { stepThrough } from "../../core/map/step";
import { Refusal } from "../../core/refusal";
import type { Linked } from "./follower";
import { cornerFor, middleOf } from "./token";

/** The course that a drag orders: null if it calls off a step, and undefined if it changes nothing. */
export function courseOf(
  token: TokenDocument,
  scene: Scene,
  { party, link }: Linked,
  corners: Pixel[],
): OrderedCourse | undefined {
  const middles = corners.map((corner) => middleOf(scene, token, corner));
  const endsAt = (place: Pixel): boolean =>
    middles.every((middle) => pixelsBetween(cornerFor(scene, token, middle), cornerFor(scene, token, place)) < 2);
  if (endsAt(toPixel(link, shownPoint(party)))) return undefined;
  if (endsAt(toPixel(link, shownPoint({ ...party, course: null })))) return null;
  const step = stepThrough(
    party,
    middles.map((middle) => toPoint(link, middle)),
  );
  if (step.via.length > MOST_WAYPOINTS) throw new Refusal("dragTooLong", { max: MOST_WAYPOINTS });
  return readCourse(step);
}
