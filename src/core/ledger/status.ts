import { levelOf, stopsAtEncounters } from "../encounters/procedure";
import type { Point } from "../geometry";
import { cellOf } from "../journey/cell-move";
import { conditionsInForce } from "../journey/conditions";
import { courseSetAside } from "../journey/detour";
import type { JourneyEvent } from "../journey/events";
import { goalCourseOf } from "../journey/goal";
import { partyAt } from "../journey/leg";
import type { Party, Plan } from "../journey/party";
import { isSearchingCell, isStaying, isTravelling } from "../journey/party-state";
import type { Question } from "../journey/questions";
import type { Cell } from "../map/journey-cells";
import { terrainKeyAt } from "../map/site";
import type { Order } from "../orders/all-orders";
import { dieKeyOf, type DieKey } from "../rolls/all-rolls";
import type { Conditions } from "../rules/rules";
import type { World } from "../world";
import { questionAt } from "./catch-up";
import { cellVisitsDuring, documentsOf } from "./crossings";
import { hitOf, missesDuring, type LoggedCheck } from "./encounter-checks";
import { entryAt, recordUpTo, type Entry, type Ledger } from "./ledger";
import { presentView } from "./present-view";
import { todayAt, type Today } from "./today";
import { goalOf, whereabouts, type PositionAndHeading, type Whereabouts } from "./whereabouts";

// A journey's status and log, in the form that the API returns.

export interface Status extends Whereabouts, Plan {
  id: string;
  believed: PositionAndHeading & { cell: Cell | null };
  actual: PositionAndHeading & { cell: Cell | null };
  rules: string;
  activity: "travelling" | "idle" | "camped" | "staying" | "searching" | "waiting" | "stopped" | "ended";
  question: Question["kind"] | null;
  /** While a question about a roll is waiting: the key of `enterRolls` that answers it. */
  awaitedRoll: DieKey | null;
  /** The conditions in force, whether the GM chose them or they were observed. */
  conditions: Conditions;
  token: string | null;
  goal: Point | null;
  /** The course that a step has put aside, as a heading or a goal. `resumeCourse` takes it up again. */
  courseSetAside: number | Point | null;
  today: Today;
  /** The landmarks that are really in sight, nearest first. `bearing` is null for one that the party is at. */
  inSight: { name: string; bearing: number | null; miles: number }[];
  /** The true neighbours, whether or not the party can see that far. */
  around: { bearing: number; terrain: string | null }[];
  /** How far darkness or the weather lets the party see, or null if neither limits that. */
  sightMiles: number | null;
}

export type LogEntry = { time: number } & (
  Exclude<JourneyEvent, { kind: "encounter" }> | LoggedCheck | { kind: "order"; order: Order }
);

/**
 * Makes a deep copy for the API to return. Lines share objects, so a macro that changed an original would change the
 * journey's history.
 */
function deepCopy<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

function activityOf(party: Party, question: Question | null, now: number): Status["activity"] {
  if (question) return "waiting";
  if (party.halt) return party.halt;
  if (party.stop) return "stopped";
  if (isSearchingCell(party, now)) return "searching";
  if (isStaying(party, now)) return "staying";
  return isTravelling(party) ? "travelling" : "idle";
}

export function statusAt(ledger: Ledger, now: number, world: World): Status {
  const entry = entryAt(ledger, now);
  const { party } = entry;
  const question = questionAt(ledger, now, world);
  const aside = courseSetAside(party);
  const view = presentView(ledger, now, world);
  const [where, present] = [whereabouts(entry, now), partyAt(entry, now)];
  return {
    id: ledger.id,
    rules: ledger.rules.id,
    ...deepCopy(party.plan),
    encounters: deepCopy(party.plan.encounters ?? false),
    encounterLevel: party.plan.encounters === true ? levelOf(party.plan, ledger.rules)?.key : undefined,
    stopAtEncounters: stopsAtEncounters(party.plan),
    activity: activityOf(party, question, now),
    question: question?.kind ?? null,
    awaitedRoll: question?.kind === "roll" && question.purpose ? dieKeyOf(question.purpose) : null,
    ...where,
    believed: { ...where.believed, cell: cellOf(present, "believed", world) },
    actual: { ...where.actual, cell: cellOf(present, "actual", world) },
    conditions: conditionsInForce(ledger.rules, party),
    token: party.map?.token ?? null,
    goal: deepCopy(goalOf(goalCourseOf(party))),
    courseSetAside: aside?.kind === "heading" ? aside.degrees : deepCopy(goalOf(aside)),
    today: todayAt(ledger, question?.time ?? now, world),
    inSight: view?.landmarks.map(({ place, bearing, miles }) => ({ name: place.name, bearing, miles })) ?? [],
    around: view?.around.map(({ bearing, marks }) => ({ bearing, terrain: terrainKeyAt(marks) })) ?? [],
    sightMiles: view?.limit?.miles ?? null,
  };
}

function logOf(entry: Entry): LogEntry[] {
  const { time } = entry;
  const events = entry.events.flatMap((event): LogEntry | [] =>
    event.kind === "encounter" ? (hitOf(entry) ?? []) : { ...event, time },
  );
  return deepCopy(entry.kind === "order" ? [{ kind: "order", order: entry.order, time }, ...events] : events);
}

export function logAt(ledger: Ledger, now: number): LogEntry[] {
  return recordUpTo(ledger, now).flatMap((entry, position) => [
    ...logOf(entry),
    ...missesDuring(ledger.record, position, now).map((miss) => ({ ...miss, results: [] })),
  ]);
}

/** `keys` are the uuids of the map notes in the cell, and of the journal pages that are about it. */
export type EnteredCell = Cell & { time: number; keys: string[] };

export function enteredCellsAt(ledger: Ledger, now: number, world: World): EnteredCell[] {
  const visits = recordUpTo(ledger, now).flatMap((_, position) =>
    cellVisitsDuring(ledger.record, position, now, world),
  );
  return visits.map((visit) => ({
    ...visit.cell,
    time: visit.time,
    keys: documentsOf(visit, world).map(({ uuid }) => uuid),
  }));
}
