import { JUMP_DAYS } from "../advance";
import { beginLeg } from "../journey/begin-leg";
import { finishSearch } from "../journey/cell-search";
import { withoutEvents, type Engine, type Moment } from "../journey/engine";
import { finishLeg } from "../journey/finish-leg";
import { holdsAfter, marchesDuring } from "../journey/interlude-holds";
import { marchAfter, partyAt, recordEnd, SHORTEST_LEG_SECONDS, withSightings } from "../journey/leg";
import type { Party } from "../journey/party";
import { isTravelling } from "../journey/party-state";
import { prepareLeg } from "../journey/prepare-leg";
import { questionBefore, type Question } from "../journey/questions";
import { mapDigest, nextBreakInWalk } from "../journey/walked-before";
import { atScale, isOutOfScale } from "../map/relink";
import type { Pause, World } from "../world";
import { breakOffAtJump, leftOffAt } from "./clock-jumps";
import { dueForChecks, withChecks } from "./encounter-lines";
import { hasUnansweredImport } from "./import-gap";
import { engineOf, entryAt, extend, type Ledger } from "./ledger";
import type { MomentLine, TimedLine } from "./lines";
import { sortPauses } from "./observations";
import { memoryOf } from "./party-memory";
import { nextCalendarChange, valueAt, withTermsAt, type Terms } from "./terms";

// Works out the lines that bring a journey up to the clock's time, and the questions that make it wait on the way.

/**
 * The clock can advance every round of a combat. To avoid a line for each round, a pause that is still going on is
 * written only when it has grown by this much.
 */
const PAUSE_STEP_HOURS = 1 / 6;

/**
 * A function that makes the next line, a question that must be answered first, or null if nothing is due. The function
 * lets a caller find out that a line is due without working it out.
 */
type Due = (() => MomentLine) | Question | null;

function isBrief(from: number, until: number, { calendar }: World): boolean {
  return until - from < PAUSE_STEP_HOURS * calendar.hourSeconds;
}

/** Returns lines for the pauses after a waiting question. Until they are written, only this tab knows of them. */
function pausesAhead({ observations }: Ledger, question: Question, now: number, world: World): TimedLine[] {
  return world.pauses.flatMap(({ from, until }): TimedLine[] => {
    const time = Math.max(
      from,
      ...observations.pauses.filter((known) => known.from <= until).map((known) => known.until),
    );
    const isWorthWriting = until > Math.max(time, question.time) && (until < now || !isBrief(time, until, world));
    return isWorthWriting ? [{ kind: "pauseAhead", time, until }] : [];
  });
}

/** Returns the lines that can't wait for a question's answer, because a reload would lose what they record. */
function linesWhileWaiting(ledger: Ledger, question: Question, now: number, world: World): TimedLine[] {
  return question.kind === "jump" ? breakOffAtJump(entryAt(ledger), world) : pausesAhead(ledger, question, now, world);
}

/** Returns the spans that end after `time`, of an interlude in which the GM has said that the party does not march. */
function interludePauses(party: Party, time: number, world: World): Pause[] {
  return holdsAfter(party, time, world).filter(({ interlude }) => marchesDuring(party, interlude) === false);
}

/** Returns when the first interlude that the GM has yet to be asked about holds the party up, at or after `from`. */
function unansweredFrom(party: Party, from: number, world: World): number {
  const span = holdsAfter(party, from, world).find(({ interlude }) => marchesDuring(party, interlude) === undefined);
  return Math.max(span?.from ?? Infinity, from);
}

/** Returns a line for the first combat, rest or interlude that holds the party up at or after `from` and before `until`. */
function pauseDuring(last: Moment, from: number, until: number, engine: Engine): MomentLine | undefined {
  const fights = last.party.plan.vessel ? [] : engine.pauses.filter((each) => each.until > from);
  const [pause] = sortPauses([...interludePauses(last.party, from, engine), ...fights.slice(0, 1)]);
  if (!pause || pause.from >= until) return undefined;
  const time = Math.max(pause.from, from);
  return {
    kind: "pause",
    time,
    ...withSightings(last, time, withoutEvents({ ...partyAt(last, time), pausedUntil: pause.until })),
    ...(pause !== fights[0] && { isInterlude: true }),
  };
}

/** Returns what is due after `last`. `engine` has the latest terms, and each leg is given those of its own time. */
function nextDue(last: Moment, now: number, engine: Engine, terms: Terms): Due {
  const forChecks = dueForChecks(last, now, engine, terms);
  const due =
    forChecks && forChecks.time <= now
      ? (marchingDue(last, forChecks.time, engine, terms) ?? forChecks.make)
      : marchingDue(last, now, engine, terms);
  if (typeof due !== "function") return due;
  return () => {
    const line = due();
    return withChecks(line, withTermsAt(engine, terms, line.time), last);
  };
}

/** Returns when the search that a moment's party is making ends, or Infinity if it is making none. */
function pendingSearchEnd({ time, party: { searchUntil = time } }: Moment): number {
  return searchUntil > time ? searchUntil : Infinity;
}

/** Like `nextDue`, for all but the encounter checks. */
function marchingDue(last: Moment, now: number, engine: Engine, terms: Terms): Due {
  const { leg } = last.party;
  if (leg) {
    const change = Math.min(
      nextCalendarChange(terms, last.time),
      nextBreakInWalk(last.time, engine),
      unansweredFrom(last.party, last.time, engine),
    );
    const pause = pauseDuring(last, last.time, Math.min(leg.until, change, now), engine);
    if (pause) return () => pause;
    if (change < leg.until) return reschedule(last, change, now, engine);
    if (last.time < now && now < leg.until && hasMapChanged(last.party, engine))
      return reschedule(last, now, now, engine);
    if (leg.endings.length > 0) {
      const legEnd = (): MomentLine => ({
        kind: "legEnd",
        time: leg.until,
        ...withSightings(last, leg.until, finishLeg(last, leg)),
      });
      return leg.until <= now ? legEnd : null;
    }
  }
  if (needsNewScale(last.party, engine)) return reschedule(last, recordEnd(last), now, engine);
  const searchEnd = pendingSearchEnd(last);
  if (searchEnd <= now)
    return () => ({ kind: "searchEnd", time: searchEnd, ...finishSearch(partyAt(last, searchEnd), engine) });
  if (searchEnd < Infinity) return null;
  return isTravelling(last.party) ? nextLegDue(last, now, engine, terms) : null;
}

/** Like `marchingDue`, for a travelling party that has walked all of its last leg. */
function nextLegDue(last: Moment, now: number, latest: Engine, terms: Terms): Due {
  const end = recordEnd(last);
  const time = marchAfter(last, valueAt(terms.calendars, end) ?? latest.calendar).from;
  const change = nextCalendarChange(terms, end);
  if (change <= time) return reschedule(last, change, now, latest);
  if (time >= now) return null;

  const engine = withTermsAt(latest, terms, time);
  const pause = pauseDuring(last, time, time + SHORTEST_LEG_SECONDS, engine);
  if (pause) return recordEnd(pause) >= now && isBrief(time, now, engine) ? null : () => pause;
  if (unansweredFrom(last.party, time, engine) < time + SHORTEST_LEG_SECONDS) return { kind: "marching", time };
  const leg = prepareLeg(last, engine);
  return (
    questionBefore(leg, engine) ??
    (() => ({
      kind: "leg",
      time,
      ...withSightings(last, time, beginLeg(leg, engine)),
      reported: leg.opensPeriod || leg.isCheckDue,
    }))
  );
}

function needsNewScale(party: Party, world: World): boolean {
  const ground = party.halt === "ended" ? null : world.surroundingsOf(party).ground;
  return ground !== null && party.map !== null && isOutOfScale(party.map, ground.scale);
}

/**
 * Whether the map has changed since the party's leg was planned. A change anywhere counts, so that nothing depends on
 * the actual position.
 */
function hasMapChanged(party: Party, world: World): boolean {
  const [planned, present] = [party.leg?.mapDigest, mapDigest(party, world)];
  return (planned !== undefined && present !== undefined && planned !== present) || needsNewScale(party, world);
}

/** Records the party as it is when the calendar, the map or the scene changes, so that the change can't reach back before then. */
function reschedule(last: Moment, time: number, now: number, world: World): Due {
  if (time > now) return null;
  return () => {
    const [party, { ground }] = [partyAt(last, time), world.surroundingsOf(last.party)];
    return {
      kind: "reschedule",
      time,
      ...withSightings(last, time, withoutEvents(ground ? atScale(party, ground.scale) : party)),
    };
  };
}

/** To limit the work, a journey never catches up by more than a year at once, even if the GM confirms the advance. */
export function isTooLongToTravel(ledger: Ledger, now: number, world: World): boolean {
  return now - recordEnd(entryAt(ledger)) > world.calendar.yearSeconds;
}

/** Like `nextDue` for the ledger's last entry, but first checks for a jump of the clock that the GM must confirm. */
function firstDue(ledger: Ledger, now: number, world: World): Due {
  const last = entryAt(ledger);
  const heldUntil = interludePauses(last.party, last.time, world).at(-1)?.until ?? -Infinity;
  const unconfirmedSeconds =
    now - Math.max(recordEnd(last), ledger.confirmedUntil, heldUntil, last.party.stayUntil ?? -Infinity);
  const jumped = unconfirmedSeconds >= JUMP_DAYS * world.calendar.daySeconds || isTooLongToTravel(ledger, now, world);
  if ((jumped || hasUnansweredImport(ledger, now)) && isTravelling(last.party))
    return { kind: "jump", time: leftOffAt(last, world) };
  return nextDue(last, now, engineOf(ledger, world), ledger.terms);
}

/** Returns the question that the journey is waiting on. It is not stored, so moving the clock back withdraws it. */
export function questionAt(ledger: Ledger, now: number, world: World): Question | null {
  const next = firstDue(ledger, now, world);
  return typeof next === "function" ? null : next;
}

/** Whether any lines must be written to bring the ledger up to the clock's time. */
export function isBehind(ledger: Ledger, now: number, world: World): boolean {
  const next = firstDue(ledger, now, world);
  return typeof next === "function" || (next !== null && linesWhileWaiting(ledger, next, now, world).length > 0);
}

/** Returns a time before which no line or question can be due, as long as the calendar, pauses and interludes stay. */
export function nothingDueUntil(ledger: Ledger, world: World): number {
  const forChecks = dueForChecks(entryAt(ledger), -Infinity, engineOf(ledger, world), ledger.terms);
  return Math.min(forChecks?.time ?? Infinity, pendingSearchEnd(entryAt(ledger)), noMarchingDueUntil(ledger, world));
}

function noMarchingDueUntil(ledger: Ledger, world: World): number {
  const last = entryAt(ledger);
  const { leg } = last.party;
  if (!leg && !isTravelling(last.party)) return Infinity;
  if ([...world.pauses, ...ledger.observations.pauses.slice(-1)].some(({ until }) => until > last.time))
    return -Infinity;
  if (holdsAfter(last.party, last.time, world).length > 0) return -Infinity;
  if (nextCalendarChange(ledger.terms, last.time) < Infinity) return -Infinity;
  const calendar = valueAt(ledger.terms.calendars, last.time) ?? world.calendar;
  return leg?.until ?? Math.min(marchAfter(last, calendar).from, recordEnd(last) + calendar.daySeconds);
}

/** Yields the lines that take the journey up to the clock's time, or to a stop or a question on the way. */
export function* linesUntil(ledger: Ledger, now: number, world: World): Generator<TimedLine> {
  let engine = engineOf(ledger, world);
  let next = firstDue(ledger, now, world);
  while (typeof next === "function") {
    const line = next();
    yield line;
    if (line.kind === "searchEnd") engine = { ...engine, ...memoryOf([...ledger.record, line]) };
    next = nextDue(line, now, engine, ledger.terms);
  }
  if (next) yield* linesWhileWaiting(ledger, next, now, world);
}

export function catchUp(ledger: Ledger, now: number, world: World): Ledger {
  return extend(ledger, [...linesUntil(ledger, now, world)]);
}
