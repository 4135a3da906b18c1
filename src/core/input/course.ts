import type { Point } from "../geometry";
import type { OrderedCourse } from "../journey/orders";
import { Refusal } from "../refusal";
import { readFields, readHeading, readNumber } from "./values";

export const KILOMETRES_PER_MILE = 1.609344;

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

/** Null, a heading, `{ east, north }`, or `{ bearing }` with one of `miles`, `km` and `days`. */
export function readCourse(value: unknown): OrderedCourse {
  if (value === null) return null;
  if (typeof value !== "object") return { kind: "heading", degrees: readHeading("course", value) };

  const given = readFields("course", value, ["east", "north", "bearing", "miles", "km", "days"]);
  if (!("bearing" in given)) return { kind: "goal", at: readPoint("course", given), missedOn: null };
  const degrees = readHeading("course.bearing", given.bearing);
  const units = (["miles", "km", "days"] as const).filter((unit) => unit in given);
  const [unit] = units;
  if (!unit || Object.keys(given).length !== 2) throw new Refusal("needsOneDistance", { field: "course" });
  const distance = readNumber(`course.${unit}`, given[unit], DISTANCE);
  return unit === "km"
    ? { kind: "bearing", degrees, distance: distance / KILOMETRES_PER_MILE, unit: "miles" }
    : { kind: "bearing", degrees, distance, unit };
}
