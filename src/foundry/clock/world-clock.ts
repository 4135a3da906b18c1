import type { Daylight, Pause, WeatherReport } from "../../core/world";
import type { Advance, Clock } from "../../service/ports";
import { connection, OWN_UPDATE } from "../connection";
import { onAdvance, pauses, withTab } from "./advances";
import { calendar, date, daylight, onChange } from "./local-time";
import { forgetRests } from "./tag-pauses";
import { weather } from "./weather";

export interface WorldClock extends Clock {
  /** The date of a world time, as the GM's calendar writes it. */
  date(time: number): string;
  /** The sunrise and sunset of the local day that contains `time`. */
  daylight(time: number): Daylight;
  /** During `onAdvance`, this is the weather from before the advance. */
  weather(scene: Scene | null): WeatherReport;
  /** The recent spans of world time that this tab saw pass in combat or in a rest, oldest first. */
  pauses(): readonly Pause[];
  onAdvance(listener: (advance: Advance) => void): () => void;
  /** Calls back when the clock in use or the GM's offset changes. */
  onChange(listener: () => void): void;
}

export const worldClock: WorldClock = {
  now: () => game.time.worldTime,
  calendar,
  async advance(seconds, originTab) {
    // Astray's own advance is travel, so it must not be mistaken for the advance of a recent rest.
    forgetRests();
    const options: Parameters<typeof game.time.advance>[1] & typeof OWN_UPDATE = { ...OWN_UPDATE };
    await connection.guard(() => game.time.advance(seconds, withTab(options, originTab)));
  },
  date,
  daylight,
  weather,
  pauses,
  onAdvance,
  onChange,
};
