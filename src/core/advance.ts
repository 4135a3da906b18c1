/** A running clock moves by less than this at a time, and a rest or a dungeon's turn by at least this. */
export const TICK_SECONDS = 300;

/** An advance of this many days or more may mean that the GM is setting the date, so the GM is asked. */
export const JUMP_DAYS = 5;

/** What moved the clock: Astray's own travel, a fight or a rest, or anything else. */
export type AdvanceCause = "travel" | "pause" | "other";
