import { bearing, milesBetween, tidy, toHeading, type Point } from "../geometry";
import type { JourneyEvent, RollEvent } from "../journey/events";
import { actualHeading, believedHeading, isTogether } from "../journey/headings";
import { partyAt } from "../journey/leg";
import { conditionsInForce } from "../journey/observe";
import type { Order } from "../journey/orders";
import type { Course, Party, Plan, Stop } from "../journey/party";
import { isCheck } from "../journey/rolls";
import { isTravelling, stopOf } from "../journey/standing";
import type { Conditions } from "../rules/rules";
import type { World } from "../world";
import { questionAt, type Question } from "./catch-up";
import { countBy, entryAt, recordBy, type Entry, type Ledger } from "./ledger";

export type Fix = Point & { heading: number | null };

/** Where the party believes it is, and where it is. */
export interface Whereabouts {
  state: Party["state"];
  stop: Stop | null;
  believed: Fix;
  actual: Fix;
  /** Miles between the two. */
  offBy: number;
  /** From the actual position to the believed one. */
  bearingBack: number | null;
}

export interface Status extends Whereabouts, Plan {
  id: string;
  rules: string;
  activity: "travelling" | "idle" | "camped" | "waiting" | "stopped" | "ended";
  question: Question["kind"] | null;
  /** Those in force, whether the GM chose them or they were observed. */
  conditions: Conditions;
  token: string | null;
  goal: Point | null;
}

export type LogEntry = { time: number } & (JourneyEvent | { kind: "order"; order: Order });

/** For what leaves the ledger: lines share their parts, so a macro that changed one would rewrite the past. */
function copyOf<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

export function goalOf(course: Course | null): Point | null {
  return course?.kind === "goal" ? course.at : null;
}

export function partyOf(ledger: Ledger, time: number): Party {
  return partyAt(entryAt(ledger, time), time);
}

export function whereabouts(entry: Entry, time: number): Whereabouts {
  const party = partyAt(entry, time);
  const fix = (point: Point, heading: number | null): Fix => ({
    heading: heading === null ? null : toHeading(tidy(heading, 6)),
    ...point,
  });
  const together = isTogether(party);
  return {
    state: party.state,
    stop: stopOf(party),
    believed: fix(party.believed, believedHeading(entry.party)),
    actual: fix(party.actual, actualHeading(entry.party)),
    offBy: together ? 0 : milesBetween(party.actual, party.believed),
    bearingBack: together ? null : bearing(party.actual, party.believed),
  };
}

function activityOf(party: Party, question: Question | null): Status["activity"] {
  if (question) return "waiting";
  if (party.halt === "camped" || party.halt === "ended") return party.halt;
  if (party.halt) return "stopped";
  return isTravelling(party) ? "travelling" : "idle";
}

export function statusAt(ledger: Ledger, clock: number, world: World): Status {
  const entry = entryAt(ledger, clock);
  const { party } = entry;
  const question = questionAt(ledger, clock, world);
  return {
    id: ledger.id,
    rules: ledger.rules.id,
    ...copyOf(party.plan),
    activity: activityOf(party, question),
    question: question?.kind ?? null,
    ...whereabouts(entry, clock),
    conditions: conditionsInForce(ledger.rules, party),
    token: party.map?.token ?? null,
    goal: copyOf(goalOf(party.course)),
  };
}

function logOf(entry: Entry): LogEntry[] {
  const { time } = entry;
  const events = entry.events.map((event) => ({ ...event, time }));
  return copyOf(entry.kind === "order" ? [{ kind: "order", order: entry.order, time }, ...events] : events);
}

export function logAt(ledger: Ledger, clock: number): LogEntry[] {
  return recordBy(ledger, clock).flatMap(logOf);
}

export function latestCheck({ record }: Ledger, clock: number): (RollEvent & { time: number }) | undefined {
  for (let index = countBy(record, clock) - 1; index >= 0; index--) {
    const entry = record[index];
    const check = entry?.events.find(isCheck);
    if (entry && check) return { ...check, time: entry.time };
  }
  return undefined;
}

/** Whether the clock has gone back before something on record. */
export function isRewound(ledger: Ledger, clock: number): boolean {
  return clock < entryAt(ledger, -Infinity).time || countBy(ledger.record, clock) < ledger.record.length;
}
