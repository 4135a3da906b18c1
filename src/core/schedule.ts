import * as v from "valibot";
import { roundOff } from "./geometry";
import { Refusal } from "./refusal";
import { within } from "./schema-parts";

// Works out when a party marches, from its daily marching hours and the world's calendar.

/** About 250,000 years. Beyond this a number can't hold a thousandth of a second, which the engine needs. */
const MAX_WORLD_SECONDS = 8e12;

/** An ending this many minutes after the end of the day's march still counts, so that rounding never costs a night. */
export const DAY_END_GRACE_MINUTES = 2;
/** Under rules that give a day whole moves, the march can run this share of a day late to finish them. */
const LATEST_FINISH_DAYS = 1 / 6;

/** The world's units of time, in seconds. */
export const calendarSchema = v.object({
  minuteSeconds: within(1, MAX_WORLD_SECONDS),
  hourSeconds: within(1, MAX_WORLD_SECONDS),
  daySeconds: within(1, MAX_WORLD_SECONDS),
  yearSeconds: within(1, MAX_WORLD_SECONDS),
  /** Any world time at which it is local midnight. */
  midnight: within(-MAX_WORLD_SECONDS, MAX_WORLD_SECONDS),
  /** The GM's offset, which `midnight` allows for already. Formats 1 and 2 did not record it. */
  offset: v.optional(within(-MAX_WORLD_SECONDS, MAX_WORLD_SECONDS)),
});

export type Calendar = v.InferOutput<typeof calendarSchema>;

/** The latest marching day that a party has begun. */
export interface MarchingDay {
  start: number;
  /** The seconds of its usual hours that have been marched. Marching that the GM ordered on top does not count. */
  secondsMarched: number;
}

export interface MarchingHours {
  /** Hours after midnight. */
  setOutAt: number;
  hoursPerDay: number;
}

/** An unbroken stretch of marching within one marching day, in world time. */
export interface March {
  from: number;
  until: number;
  /** The party's time of setting out on that marching day. */
  dayStart: number;
}

export function checkWorldTime(time: number): void {
  if (!(Math.abs(time) <= MAX_WORLD_SECONDS)) throw new Refusal("timeOutOfRange", { value: time });
}

export function isSameCalendar(a: Calendar, b: Calendar): boolean {
  return (
    a.midnight === b.midnight &&
    a.minuteSeconds === b.minuteSeconds &&
    a.hourSeconds === b.hourSeconds &&
    a.daySeconds === b.daySeconds &&
    a.yearSeconds === b.yearSeconds
  );
}

export function hoursInDay({ daySeconds, hourSeconds }: Calendar): number {
  return daySeconds / hourSeconds;
}

export function toSeconds(hours: number, calendar: Calendar): number {
  return Math.round(hours * calendar.hourSeconds);
}

/** Returns how much later in world time a local time comes than it did under an earlier offset, if that is known. */
export function offsetShift(earlierOffset: number | undefined, { offset }: Calendar): number {
  return earlierOffset === undefined || offset === undefined ? 0 : earlierOffset - offset;
}

/** Returns the latest time of setting out that is at or before `time`. */
export function marchingDayStart(hours: MarchingHours, time: number, calendar: Calendar): number {
  const first = calendar.midnight + toSeconds(hours.setOutAt, calendar);
  return first + Math.floor((time - first) / calendar.daySeconds) * calendar.daySeconds;
}

/** Returns the first time of setting out that is after `time`. */
export function nextMorning(hours: MarchingHours, time: number, calendar: Calendar): number {
  return marchingDayStart(hours, time, calendar) + calendar.daySeconds;
}

/**
 * Whether a march whose day starts at `dayStart` begins a new marching day. That must be at least half a day after the
 * last, so that changing the time of setting out, or the calendar, does not add a day and its check.
 */
export function isNewDay(day: MarchingDay | null, dayStart: number, calendar: Calendar): boolean {
  return day === null || dayStart - day.start >= calendar.daySeconds / 2;
}

/** All that decides when a party marches. `marchUntil` is when an order to march beyond the usual hours runs out. */
export interface Schedule {
  plan: MarchingHours;
  day: MarchingDay | null;
  marchUntil: number | null;
  /** When an order to stay in place runs out. */
  stayUntil?: number;
  /** When the latest search of a cell ends. */
  searchUntil?: number;
  /** The seconds that a whole move takes, under rules that have them, and the share of the next that is paid. */
  cellTravel?: { wholeMoveSeconds: number | null; paid: number } | null;
  /** The clock's offset under which the start of `day` was counted. */
  clockOffset?: number;
}

/** Returns the march that is under way at `from`, or else the next one. */
export function nextMarch(counted: Schedule, from: number, calendar: Calendar): March {
  const time = Math.max(from, counted.stayUntil ?? from);
  const day = counted.day && { ...counted.day, start: counted.day.start + offsetShift(counted.clockOffset, calendar) };
  const { plan, marchUntil, searchUntil, cellTravel } = counted;
  const schedule = { plan, day, marchUntil, searchUntil, cellTravel };
  const today = marchFrom(schedule, time, calendar);
  if (today.until > time) return today;
  const nextStart = marchingDayStart(schedule.plan, Math.max(time + calendar.daySeconds, day?.start ?? time), calendar);
  // After a change of hours, the next time of setting out can still belong to a day whose hours are used up.
  const next = marchFrom(schedule, nextStart, calendar);
  return next.until > nextStart ? next : marchFrom(schedule, nextStart + calendar.daySeconds, calendar);
}

/** Returns the time by which some seconds of a party's usual marching hours have passed, counting from `time`. */
export function afterMarchingHours(plan: MarchingHours, time: number, seconds: number, calendar: Calendar): number {
  const { from, until, dayStart } = nextMarch({ plan, day: null, marchUntil: null }, time, calendar);
  const left = from + seconds - until;
  if (left <= DAY_END_GRACE_MINUTES * calendar.minuteSeconds) return from + seconds;
  const usualSeconds = toSeconds(plan.hoursPerDay, calendar);
  const days = Math.ceil(left / usualSeconds);
  return dayStart + days * calendar.daySeconds + left - (days - 1) * usualSeconds;
}

/** Returns how many seconds of a party's usual marching hours lie between two times. */
export function marchingSecondsBetween(plan: MarchingHours, from: number, until: number, calendar: Calendar): number {
  const usualSeconds = toSeconds(plan.hoursPerDay, calendar);
  const startOf = (time: number): number => marchingDayStart(plan, time, calendar);
  const intoDay = (time: number): number => Math.min(time - startOf(time), usualSeconds);
  const days = Math.round((startOf(until) - startOf(from)) / calendar.daySeconds);
  return days * usualSeconds + intoDay(until) - intoDay(from);
}

/** Returns the marching from `from` until the party next rests or sets out. It is empty if the party is resting. */
function marchFrom(schedule: Schedule, from: number, calendar: Calendar): March {
  const { plan, day, marchUntil } = schedule;
  const start = marchingDayStart(plan, from, calendar);
  const nextStart = start + calendar.daySeconds;
  const usualSeconds = toSeconds(plan.hoursPerDay, calendar);
  const usualEnd = start + usualSeconds;
  const extraEnd = marchUntil ?? -Infinity;
  const isNew = isNewDay(day, start, calendar);

  // A day never has more than its hours, even if the schedule has moved since it began. Under a second is rounding.
  const secondsLeft = day && !isNew ? usualSeconds - day.secondsMarched : Infinity;
  // A new offset can put the clock back to a date that is over for the party.
  const isPastDate = day !== null && day.start - start >= calendar.daySeconds;
  const usedUpAt = Math.max(from, extraEnd) + (secondsLeft < 1 || isPastDate ? 0 : secondsLeft);
  const hoursEnd = usedUpAt < usualEnd - 1 ? usedUpAt : usualEnd;
  const end = isPastDate ? hoursEnd : endWithWholeMoves(schedule, { from, hoursEnd, usualEnd, isNew }, calendar);

  // Extra marching after midnight, or late in the rest, is an early start to the coming day, unless it extends a march.
  const nextMidnight = nextStart - toSeconds(plan.setOutAt, calendar);
  const earlyFrom = Math.max(usualEnd, Math.min(nextMidnight, (usualEnd + nextStart) / 2));
  const isEarlyStart = from >= earlyFrom && (isNew || day?.start === nextStart);
  return { from, until: Math.min(Math.max(end, extraEnd), nextStart), dayStart: isEarlyStart ? nextStart : start };
}

/**
 * Returns when a march ends, which is `hoursEnd` unless the rules give a day whole moves. After a fight, a rest, a stop
 * or a late start, the party then marches on to finish the last move that the day's hours pay for. It does not begin a
 * day in which it is too late to finish one, since that would cost a check for nothing.
 */
function endWithWholeMoves(
  { plan, day, cellTravel, searchUntil = -Infinity }: Schedule,
  { from, hoursEnd, usualEnd, isNew }: { from: number; hoursEnd: number; usualEnd: number; isNew: boolean },
  calendar: Calendar,
): number {
  const price = cellTravel?.wholeMoveSeconds;
  if (!price || (isNew && from >= usualEnd)) return hoursEnd;
  const [paid, marched] = isNew || !day ? [0, 0] : [cellTravel.paid, day.secondsMarched];
  const usualSeconds = toSeconds(plan.hoursPerDay, calendar);
  // A search is paid for with the day's hours, so the party does not make up for it.
  const hasSearched = searchUntil > usualEnd - usualSeconds;
  const latest = usualEnd + (hasSearched ? 0 : LATEST_FINISH_DAYS * calendar.daySeconds);
  const seconds = Math.min(usualSeconds - marched, latest - from);
  const moves = Math.floor(paid + (seconds + DAY_END_GRACE_MINUTES * calendar.minuteSeconds) / price);
  if (moves === 0 || seconds < 1) return isNew && seconds < usualSeconds ? from : hoursEnd;
  return Math.max(hoursEnd, from + Math.min(seconds, Math.ceil(roundOff((moves - paid) * price, 2))));
}
