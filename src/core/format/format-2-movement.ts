import * as v from "valibot";
import { bearing, isSamePlace, milesBetween, roundOff } from "../geometry";
import { isRecord } from "../records";
import { finite, pointSchema } from "../schema-parts";
import { fieldsOf, type Stored } from "./stored-values";

// In format 2 a party that moved by cells walked from one centre to the next. In format 3 it stays on the first until
// the move is paid for, so the part of the way that it had walked becomes the share that it has paid.

const centresSchema = v.object({ from: pointSchema, to: pointSchema });
const moveSchema = v.object({ believed: centresSchema, actual: centresSchema, carriedDegrees: finite });
const profileSchema = v.array(v.tuple([finite, finite]));

type Move = v.InferOutput<typeof moveSchema>;

/** Returns the share of a move that is paid when the believed position has some miles still to go. */
function sharePaid({ believed: { from, to } }: Move, milesLeft: number): number {
  const miles = milesBetween(from, to);
  return miles > 0 ? Math.min(1, Math.max(0, roundOff(1 - milesLeft / miles))) : 0;
}

function headingsOfMove({ believed, actual }: Move): Stored {
  const heading = bearing(believed.from, believed.to);
  return { believed: heading, actual: isSamePlace(actual.from, actual.to) ? heading : bearing(actual.from, actual.to) };
}

function progressOf({ believed, actual, completes }: Stored, move: Move | undefined, milesLeft: number): Stored {
  if (!move) return { kind: "walk", believed, actual };
  const enters = { believed: move.believed.to, actual: move.actual.to, carriedDegrees: move.carriedDegrees };
  if (completes) return { kind: "move", paid: 1, enters };
  const walked = v.is(profileSchema, believed) ? (believed.at(-1)?.[1] ?? 0) : 0;
  return { kind: "move", paid: sharePaid(move, milesLeft - walked) };
}

function migrateLeg(leg: Stored, move: Move | undefined, milesLeft: number): Stored {
  const { until, endsAt, completes, place, marks, sightings } = leg;
  const hasEnding = endsAt !== null && !(completes && endsAt === "cell");
  return {
    until,
    progress: progressOf(leg, move, milesLeft),
    endings: [
      ...(completes === "step" ? [{ kind: "step" }] : []),
      ...(hasEnding ? [{ kind: endsAt, ...(place !== undefined && { place }) }] : []),
    ],
    sightings,
    ...(marks !== undefined && { mapDigest: marks }),
  };
}

/** Returns a party's positions, its `cellTravel` and its leg in format 3. */
export function migrateMovement({ plan, cellTravel, leg, believed }: Stored): Stored {
  const { count, line, carriedDegrees, move: stored } = fieldsOf(cellTravel);
  // A party that had just been set to move freely stays where it was.
  const move = fieldsOf(plan).byCells && v.is(moveSchema, stored) ? stored : undefined;
  const milesLeft = move && v.is(pointSchema, believed) ? milesBetween(believed, move.believed.to) : 0;
  const payment = move
    ? { headings: headingsOfMove(move), paid: sharePaid(move, milesLeft), paidToward: move.actual.to }
    : { headings: null, paid: 0, paidToward: null };
  return {
    ...(move && { believed: move.believed.from, actual: move.actual.from }),
    cellTravel: isRecord(cellTravel)
      ? { count, line, carriedDegrees, ...payment, lapses: false, wholeMoveSeconds: null }
      : cellTravel,
    leg: isRecord(leg) ? migrateLeg(leg, move, milesLeft) : leg,
  };
}
