import { readCourse } from "../../core/input/course";
import { MAX_WAYPOINTS } from "../../core/journey/ordered-course";
import { shownPoint } from "../../core/journey/party-state";
import { toPixel, toPoint, type Pixel } from "../../core/map/frame";
import { stepThrough, stepUpTo, type Step } from "../../core/map/token-path";
import type { OrderOf } from "../../core/orders/all-orders";
import { Refusal } from "../../core/refusal";
import type { MappedJourney } from "./mapped-journey";
import { isSamePlace, pointUnder } from "./token";

/** A point counts as lying on the path of a step if it is within this fraction of a cell. */
const ON_PATH_CELLS = 0.45;

/** The result of a move of the token: an order, nothing, or a question for the GM. */
type MoveOutcome = OrderOf<"setCourse" | "cancelStep"> | "nothing" | "ask";

function orderFor(step: Step): MoveOutcome {
  if (step.via.length > MAX_WAYPOINTS) throw new Refusal("dragTooLong", { max: MAX_WAYPOINTS });
  return { kind: "setCourse", course: readCourse(step) };
}

/** Works out the result of moving a token through `corners`. For an undo, only the last corner counts. */
export function outcomeOfMove(
  token: TokenDocument,
  { party, link }: MappedJourney,
  corners: Pixel[],
  isUndo: boolean,
): MoveOutcome {
  const scene = token.parent;
  if (!scene || link.token !== token.uuid) return "nothing";
  const pixels = (isUndo ? corners.slice(-1) : corners).map((corner) => pointUnder(scene, token, corner));
  const staysAt = (pixel: Pixel): boolean => pixels.every((each) => isSamePlace(scene, token, each, pixel));
  if (staysAt(toPixel(link, shownPoint(party)))) return "nothing";
  if (staysAt(toPixel(link, shownPoint({ ...party, course: null })))) return { kind: "cancelStep" };

  const points = pixels.map((pixel) => toPoint(link, pixel));
  const nearMiles = (ON_PATH_CELLS * scene.grid.size) / link.pixelsPerMile;
  if (!isUndo) return orderFor(stepThrough(party, points, nearMiles));
  const shorter = points[0] && stepUpTo(party, points[0], nearMiles);
  return shorter ? orderFor(shorter) : "ask";
}
