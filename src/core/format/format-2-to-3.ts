import * as v from "valibot";
import { clamp } from "../arithmetic";
import { bearing, isSamePlace, milesBetween, roundOff } from "../geometry";
import { fieldsOf, isRecord, isSameData } from "../records";
import { finite, pointSchema } from "../schema-parts";

/** Data of an older format, which may be anything. The schema checks it afterwards, and refuses what is missing. */
type Stored = Record<string, unknown>;

function without(record: Stored, keys: string[]): Stored {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

function navigationOf({ state, veer, fork, lostSeconds, retryAt, landmarkInSight }: Stored): Stored {
  if (state === "on-course") return { state };
  if (state === "wrong-turn") return { state, degrees: fieldsOf(veer).degrees, fork };
  return { state, veer, lostSeconds, retryAt, ...(state === "lost" && landmarkInSight ? { landmarkInSight } : {}) };
}

/** Format 2 had a stop and a camp in one field, and the id of impassable ground in another. */
function stopOf(halt: unknown, { barrier }: Stored): Stored | null {
  if (halt === null || halt === "camped" || halt === "ended") return null;
  return { kind: halt, ...(halt === "impassable" && isRecord(barrier) && { placeId: barrier.id }) };
}

function stoppedForOf({ barrier, missingPlace, cellTravel }: Stored): Stored[] {
  const cleared = fieldsOf(fieldsOf(cellTravel).cleared);
  const listed = (outcome: string, ...ids: unknown[]): Stored[] =>
    [...new Set(ids.flat())].filter(Boolean).map((placeId) => ({ placeId, outcome }));
  return [
    ...listed("crossed", cleared.actual, fieldsOf(barrier).crossing && fieldsOf(barrier).id),
    ...listed("missing", cleared.believed, missingPlace),
  ];
}

// In format 2 a party that moved by cells walked from one centre to the next. In format 3 it stays on the first until
// the move is paid for, so the part of the way that it had walked becomes the share that it has paid.

const centresSchema = v.object({ from: pointSchema, to: pointSchema });
const moveSchema = v.object({ believed: centresSchema, actual: centresSchema, carriedDegrees: finite });
const profileSchema = v.array(v.tuple([finite, finite]));

type Move = v.InferOutput<typeof moveSchema>;

/** Returns the share of a move that is paid when the believed position has some miles still to go. */
function sharePaid({ believed: { from, to } }: Move, milesLeft: number): number {
  const miles = milesBetween(from, to);
  return miles > 0 ? clamp(roundOff(1 - milesLeft / miles), 0, 1) : 0;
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
function migrateMovement({ plan, cellTravel, leg, believed }: Stored): Stored {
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

/** The fields of a party that format 3 has in another place, or not at all. */
const MOVED_FIELDS = [
  ...["state", "veer", "fork", "lostSeconds", "retryAt", "landmarkInSight"],
  ...["barrier", "missingPlace", "pendingSightings", "paceRoll", "excused", "plottedAt"],
];

function migrateParty(old: Stored): Stored {
  const { halt, detour, day, paceRoll, plottedAt, excused } = old;
  const stop = stopOf(halt, old);
  return {
    ...without(old, MOVED_FIELDS),
    navigation: navigationOf(old),
    halt: stop ? null : halt,
    stop,
    stoppedFor: stoppedForOf(old),
    detour: isRecord(detour) ? { ...detour, stop: stopOf(detour.stop, old), from: old.believed } : detour,
    ...migrateMovement(old),
    day: isRecord(day) && paceRoll !== undefined ? { ...day, paceRoll } : day,
    plotted: plottedAt === null ? null : { at: plottedAt, excusesCheck: excused },
  };
}

/** Format 2 had the dice that wait to be used in four fields. */
function withPendingDice({ period, enteredDice, navigatorRoll, corrections, ...party }: Stored): Stored {
  const { dice, ...rest } = fieldsOf(period);
  const pendingDice = { thisPeriod: dice, nextPeriod: enteredDice, corrections };
  return {
    ...party,
    period: rest,
    pendingDice: navigatorRoll ? { ...pendingDice, navigator: navigatorRoll } : pendingDice,
  };
}

/** An order that kept the terrain for the party's cell names its point, if the party is now put back on a centre. */
function migrateLine(old: Stored, oldParty: Stored): Stored {
  const [party, order] = [withPendingDice(migrateParty(oldParty)), fieldsOf(old.order)];
  const hasMoved = order.keepForCell === true && !isSameData(party.actual, oldParty.actual);
  return { ...old, party, ...(hasMoved && { order: { ...order, keepForCell: oldParty.actual } }) };
}

export const format2To3 = {
  line: (old: unknown): unknown => (isRecord(old) && isRecord(old.party) ? migrateLine(old, old.party) : old),
};
