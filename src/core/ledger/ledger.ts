import { keyedDice } from "../dice";
import type { Engine, ReplacedCheck, ReplacedLeg } from "../journey/engine";
import { recordEnd } from "../journey/leg";
import { withDateShift } from "../journey/party-state";
import { Refusal } from "../refusal";
import { rulesFrom } from "../rules/catalogue";
import type { Rules } from "../rules/rules";
import type { Calendar } from "../schedule";
import type { World } from "../world";
import type { Line, MomentLine, OrderLine } from "./lines";
import { addObservations, NO_OBSERVATIONS, sortPauses, type Observations } from "./observations";
import { memoryOf } from "./party-memory";
import { withReplacedChecks, withReplacedLegs } from "./replaced-legs";
import { addTerms, joinTerms, NO_TERMS, shiftCalendar, shiftTerms, valueAt, withTermsAt, type Terms } from "./terms";

// A ledger is a journey's append-only list of lines, together with the state that is worked out from them.

/** A line that holds a party, as it appears in the record. An entry leaves the record if it is undone or replaced. */
export type Entry = MomentLine & {
  /** The line's index in the ledger's `lines`. */
  index: number;
  /** The rules that held at the entry's time. The labels of the conditions in its events come from these. */
  rules: Rules;
  /** The calendar by which `time` reads as the clock did then. Format 1 did not record it. */
  calendar?: Calendar;
  /**
   * Set on an order. To undo the order, the record keeps its first `keep` entries and gets back the entries in
   * `restore`, which the order replaced. `terms` are the rules and the calendars that those entries were walked under.
   */
  undo?: { keep: number; restore: readonly Entry[]; terms: Terms };
};

export interface Card {
  /** The card covers the lines from index `first` up to, but not including, `end`. */
  first: number;
  end: number;
  /** The world time at which the card was written. */
  writtenAt: number;
  /** Whether the journey was waiting on a question when the card was written. */
  awaitsAnswer: boolean;
}

export interface Ledger {
  readonly id: string;
  /** The latest version of the journey's rules. Earlier ones are in `terms`. */
  readonly rules: Rules;
  readonly terms: Terms;
  readonly seed: string;
  /** Every line ever written. Only these are stored, and the other fields are worked out from them. */
  readonly lines: readonly Line[];
  /** The entries that have not been replaced or undone, oldest first. The first is always the start order. */
  readonly record: readonly Entry[];
  readonly cards: readonly Card[];
  /** The world time up to which the GM has accepted that time really passed. */
  readonly confirmedUntil: number;
  /** The latest line that notes an import: its index, and its world time. */
  readonly imported?: { index: number; time: number };
  readonly observations: Observations;
  readonly replacedLegs: readonly ReplacedLeg[];
  readonly replacedChecks: readonly ReplacedCheck[];
}

/** A leg or a pause has happened once the clock is past its start. Any other entry has happened at its exact time. */
function hasHappened(entry: Entry, time: number): boolean {
  return entry.kind === "leg" || entry.kind === "pause" ? entry.time < time : entry.time <= time;
}

/**
 * Counts the entries before the first that fails `predicate`. It is a binary search, so all the entries that pass must
 * come first.
 */
export function countWhile(record: readonly Entry[], predicate: (entry: Entry) => boolean): number {
  let [low, high] = [0, record.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const entry = record[middle];
    if (entry && predicate(entry)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Counts the entries that have happened by `time`. A time before the journey's start is treated as the start. */
export function countUpTo(record: readonly Entry[], time: number): number {
  const clamped = Math.max(time, record[0]?.time ?? time);
  return countWhile(record, (entry) => hasHappened(entry, clamped));
}

export function recordUpTo({ record }: Ledger, time: number): Entry[] {
  return record.slice(0, countUpTo(record, time));
}

/** Returns the latest entry that has happened by `time`, or by default the last entry of all. */
export function entryAt({ record }: Ledger, time = Infinity): Entry {
  const entry = record[countUpTo(record, time) - 1];
  if (!entry) throw new Refusal("notALedger");
  return entry;
}

/** Returns the world time at which the journey started. */
export function startTimeOf(ledger: Ledger): number {
  return entryAt(ledger, -Infinity).time;
}

export function hasEnded(ledger: Ledger): boolean {
  return entryAt(ledger).party.halt === "ended";
}

/** Returns the order that an undo would cancel. The start order can't be undone. */
export function latestOrder(record: readonly Entry[]): Extract<Entry, OrderLine> | undefined {
  const entry = record.findLast((candidate) => candidate.kind === "order");
  return entry === record[0] ? undefined : entry;
}

/** An order replaces the entries after its time. One that sets the date back keeps them and shifts their times. */
function addOrder(record: Entry[], line: Extract<Entry, OrderLine>, terms: Terms): Entry[] {
  const { dateShift } = line;
  if (dateShift === undefined) {
    const keep = countUpTo(record, line.time);
    const restore = record.splice(keep);
    record.push({ ...line, undo: { keep, restore, terms } });
    return record;
  }
  // Orders that were given after the last march may still lie ahead, and are moved on to the new date.
  const moved = record.map((entry) => shifted(entry, Math.min(dateShift, line.time - entry.time)));
  // The order itself is dated by the clock that it was given on, which the shift does not move.
  const calendar = terms.calendars.at(-1)?.value;
  return [...moved, { ...line, calendar, undo: { keep: 0, restore: record, terms } }];
}

function shifted(entry: Entry, seconds: number): Entry {
  const { time, party, calendar, undo } = entry;
  return {
    ...entry,
    time: time + seconds,
    party: withDateShift(party, seconds),
    calendar: calendar && shiftCalendar(calendar, seconds),
    ...(undo && { undo: { ...undo, restore: undo.restore.map((each) => shifted(each, seconds)) } }),
  };
}

function withoutLatestOrder(record: Entry[]): Entry[] {
  const undo = latestOrder(record)?.undo;
  return undo ? record.slice(0, undo.keep).concat(undo.restore) : record;
}

/**
 * Setting the date back moves the terms with the record. An undo gives the entries that it puts back their old terms.
 */
function termsAfter(line: Line, terms: Terms, record: readonly Entry[]): Terms {
  if (line.kind === "order" && line.dateShift !== undefined) return shiftTerms(terms, line.dateShift);
  const undone = line.kind === "undo" ? latestOrder(record) : undefined;
  const lastRestored = undone?.undo?.restore.at(-1);
  if (!undone?.undo || !lastRestored) return addTerms(terms, line);
  return undone.dateShift === undefined
    ? joinTerms(undone.undo.terms, terms, recordEnd(lastRestored))
    : undone.undo.terms;
}

/**
 * An undo replaces all that followed its order, and an order at an earlier time all that follows it. Both count the leg
 * that the order cuts, since the map may have been changed at that very moment.
 */
function replacedLegsAfter(line: Line, legs: readonly ReplacedLeg[], record: readonly Entry[]): readonly ReplacedLeg[] {
  if (line.kind === "undo") {
    const keep = latestOrder(record)?.undo?.keep ?? Infinity;
    return withReplacedLegs(legs, record, Math.max(0, keep - 1), line.confirmedUntil);
  }
  if (line.kind !== "order") return legs;
  if (line.dateShift !== undefined) return [];
  const kept = countUpTo(record, line.time);
  const cutsLeg = line.time < Math.min(line.confirmedUntil, record[kept - 1]?.party.leg?.until ?? -Infinity);
  return withReplacedLegs(legs, record, cutsLeg ? kept - 1 : kept, Math.max(line.time, line.confirmedUntil));
}

function replacedChecksAfter(
  line: Line,
  checks: readonly ReplacedCheck[],
  record: readonly Entry[],
): readonly ReplacedCheck[] {
  if (line.kind !== "order" && line.kind !== "undo") return checks;
  if (line.kind === "order" && line.dateShift !== undefined) return [];
  const from = line.kind === "order" ? line.time : (latestOrder(record)?.time ?? Infinity);
  const lost = record.slice(Math.max(0, countUpTo(record, from) - 1));
  return withReplacedChecks(checks, lost, from, Math.max(from, line.confirmedUntil));
}

/** Returns a new ledger with the lines added. The original is not changed. */
export function extend(ledger: Ledger, added: readonly Line[]): Ledger {
  if (added.length === 0) return ledger;
  let record = [...ledger.record];
  let { confirmedUntil, rules, terms, observations, replacedLegs, replacedChecks, imported } = ledger;
  const cards = [...ledger.cards];
  for (const [offset, line] of added.entries()) {
    const index = ledger.lines.length + offset;
    const termsBefore = terms;
    terms = termsAfter(line, terms, record);
    replacedLegs = replacedLegsAfter(line, replacedLegs, record);
    replacedChecks = replacedChecksAfter(line, replacedChecks, record);
    if ("party" in line) {
      const calendar = valueAt(terms.calendars, line.time);
      const entry = { ...line, index, rules: valueAt(terms.rules, line.time) ?? rules, calendar };
      if (entry.kind === "order") record = addOrder(record, entry, termsBefore);
      else record.push(entry);
    }
    observations = addObservations(observations, line);
    if (line.kind === "rules") rules = line.rules;
    if (line.kind === "imported") imported = { index, time: line.time };
    if (line.kind === "undo") record = withoutLatestOrder(record);
    if (line.kind === "order" || line.kind === "undo") confirmedUntil = line.confirmedUntil;
    if (line.kind === "card") {
      const first = cards[line.number]?.first ?? cards.at(-1)?.end ?? 0;
      cards[line.number] = { first, end: index, writtenAt: line.writtenAt, awaitsAnswer: line.awaitsAnswer };
    }
  }
  const lines = ledger.lines.concat(added);
  return {
    ...ledger,
    lines,
    record,
    cards,
    confirmedUntil,
    rules,
    terms,
    observations,
    replacedLegs,
    replacedChecks,
    imported,
  };
}

/** Builds a ledger from its stored lines. */
export function openLedger(id: string, lines: readonly Line[]): Ledger {
  const [header, start] = lines;
  if (header?.kind !== "header" || start?.kind !== "order") throw new Refusal("notALedger");
  const blank = {
    lines: [],
    record: [],
    cards: [],
    confirmedUntil: start.time,
    terms: NO_TERMS,
    observations: NO_OBSERVATIONS,
    replacedLegs: [],
    replacedChecks: [],
  };
  // The ledger keeps the very array that it was given, by which `Ledgers` tells that the stored lines have not changed.
  return { ...extend({ id, rules: rulesFrom(header.rules), seed: header.seed, ...blank }, lines), lines };
}

/**
 * Returns a journey's engine: the world, plus the ledger's dice and its recorded weather and pauses. With a `time` it
 * has the rules and the calendar of that time. Otherwise it has the latest rules and the world's present calendar.
 */
export function engineOf(
  ledger: Pick<Ledger, "rules" | "seed"> & Partial<Ledger>,
  world: World,
  time?: number,
): Engine {
  const { rules, seed, terms = NO_TERMS, observations = NO_OBSERVATIONS, record = [] } = ledger;
  const pauses = observations.pauses.length > 0 ? sortPauses([...observations.pauses, ...world.pauses]) : world.pauses;
  const engine = {
    ...world,
    pauses,
    weatherPeriods: observations.weatherPeriods,
    replacedLegs: ledger.replacedLegs,
    replacedChecks: ledger.replacedChecks,
    startTime: record[0]?.time,
    rules,
    dice: keyedDice(seed),
    ...memoryOf(record),
  };
  return time === undefined ? engine : withTermsAt(engine, terms, time);
}
