import { KILOMETRES_PER_MILE, type Point } from "../geometry";
import { MAX_WAYPOINTS, type OrderedCourse } from "../journey/ordered-course";
import type { JourneyCells } from "../map/journey-cells";
import { Refusal } from "../refusal";
import { isPlace, PLACE_KEYS, readCell } from "./place";
import { ifGiven, readFields, readHeading, readNumber, readTick } from "./values";

const FARTHEST_MILES = 100_000;
const DISTANCE = { min: 0, max: FARTHEST_MILES, above: true };
const COORDINATE = { min: -FARTHEST_MILES, max: FARTHEST_MILES };

export function readPoint(field: string, value: unknown): Point {
  const { east, north } = readFields(field, value, ["east", "north"]);
  return {
    east: readNumber(`${field}.east`, east, COORDINATE),
    north: readNumber(`${field}.north`, north, COORDINATE),
  };
}

function needCells(field: string, cells: JourneyCells | null): JourneyCells {
  if (!cells) throw new Refusal("noCells", { field });
  return cells;
}

/** Reads a point in miles, or a place on the journey's map, which stands for the centre of its cell. */
function readDestination(field: string, value: unknown, journeyCells: JourneyCells | null): Point {
  if (!isPlace(Object(value))) return readPoint(field, value);
  const cells = needCells(field, journeyCells);
  return cells.centreOf(readCell(field, value, cells.scene));
}

function readWaypoints(value: unknown, cells: JourneyCells | null): Point[] {
  if (!Array.isArray(value) || value.length > MAX_WAYPOINTS) {
    throw new Refusal("notWaypoints", { field: "course.via", max: MAX_WAYPOINTS });
  }
  return Array.from(value, (point) => readDestination("course.via", point, cells));
}

/**
 * Reads a course. It can be null, a heading, `{ east, north }` or a place with optional `via`, `step` and
 * `searchHeading`, or `{ bearing }` with exactly one of `miles`, `km`, `days` and `cells`, or `{ turn }`. Any goal can
 * have `via: "keep"`. `cells` are those of the journey's map.
 */
export function readCourse(value: unknown, cells: JourneyCells | null = null): OrderedCourse {
  if (value === null) return null;
  if (typeof value !== "object") return { kind: "heading", degrees: readHeading("course", value) };

  const input = readFields("course", value, [
    "east",
    "north",
    "via",
    "step",
    "searchHeading",
    "turn",
    "bearing",
    "miles",
    "km",
    "days",
    "cells",
    ...PLACE_KEYS,
  ]);
  if ("turn" in input) {
    const { turn } = readFields("course", input, ["turn"]);
    return { kind: "turn", degrees: turn === null ? null : readHeading("course.turn", turn) };
  }
  if (input.via === "keep") {
    const goal = Object.fromEntries(Object.entries(input).filter(([key]) => key !== "via"));
    return {
      kind: "movedGoal",
      to: "bearing" in goal ? readBearing(goal, cells) : readDestination("course", goal, cells),
    };
  }
  if (!("bearing" in input)) {
    const { via = [], step = false, searchHeading, ...point } = input;
    const place = { at: readDestination("course", point, cells), via: readWaypoints(via, cells) };
    const missedOn = ifGiven(searchHeading, (heading) => readHeading("course.searchHeading", heading)) ?? null;
    if (readTick("course.step", step)) return { kind: "step", ...place };
    return { kind: "goal", ...place, missedOn, ...(missedOn !== null && { isSearchOrdered: true }) };
  }
  return readBearing(input, cells);
}

function readBearing(
  input: Record<string, unknown>,
  cells: JourneyCells | null,
): Extract<OrderedCourse, { kind: "bearing" }> {
  const degrees = readHeading("course.bearing", input.bearing);
  const units = (["miles", "km", "days", "cells"] as const).filter((unit) => unit in input);
  const [unit] = units;
  if (!unit || Object.keys(input).length !== 2) throw new Refusal("needsOneDistance", { field: "course" });
  const distance = readNumber(`course.${unit}`, input[unit], DISTANCE);
  if (unit === "cells") {
    const miles = distance * needCells("course.cells", cells).milesPerStep(degrees);
    return { kind: "bearing", degrees, distance: readNumber("course.miles", miles, DISTANCE), unit: "miles" };
  }
  return unit === "km"
    ? { kind: "bearing", degrees, distance: distance / KILOMETRES_PER_MILE, unit: "miles" }
    : { kind: "bearing", degrees, distance, unit };
}
