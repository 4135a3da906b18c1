import { recordEnd } from "../journey/leg";
import { isSameData } from "../records";
import type { Pause, WeatherPeriod } from "../world";
import type { Line } from "./lines";

/**
 * The weather and the pauses that were recorded as time passed, oldest first. They are kept even when their entries are
 * undone, so that time which is walked again, after an undo or a reroll, has the same weather and pauses.
 */
export interface Observations {
  readonly weatherPeriods: readonly WeatherPeriod[];
  readonly pauses: readonly Pause[];
}

export const NO_OBSERVATIONS: Observations = { weatherPeriods: [], pauses: [] };

/** Drops what was observed after `now`. It no longer applies once the GM moves the clock back and gives an order. */
function upTo({ weatherPeriods, pauses }: Observations, now: number): Observations {
  const clipped = <Span extends { until: number }>(span: Span): Span => ({
    ...span,
    until: Math.min(span.until, now),
  });
  return {
    weatherPeriods: weatherPeriods
      .filter((_, index) => (weatherPeriods[index - 1]?.until ?? -Infinity) < now)
      .map(clipped),
    pauses: pauses.filter(({ from }) => from < now).map(clipped),
  };
}

function withPause(observations: Observations, pause: Pause): Observations {
  return covers(observations.pauses, pause)
    ? observations
    : { ...observations, pauses: sortPauses([...observations.pauses, pause]) };
}

function covers(pauses: readonly Pause[], { from, until }: Pause): boolean {
  return pauses.some((pause) => pause.from <= from && pause.until >= until);
}

export function sortPauses(pauses: Pause[]): Pause[] {
  return pauses.sort((a, b) => a.from - b.from);
}

/** Returns the observations updated with one more line. */
export function addObservations(observations: Observations, line: Line): Observations {
  switch (line.kind) {
    case "order":
      return line.dateShift === undefined
        ? upTo(observations, Math.max(line.time, line.confirmedUntil))
        : NO_OBSERVATIONS;
    case "pause":
      // An interlude is a pause only by the GM's answer, which can be undone.
      return line.isInterlude ? observations : withPause(observations, { from: line.time, until: recordEnd(line) });
    case "pauseAhead":
      return withPause(observations, { from: line.time, until: line.until });
    case "leg": {
      const last = observations.weatherPeriods.at(-1);
      const weatherPeriod = { until: Math.max(recordEnd(line), line.time + 1), weather: line.party.weather };
      if (last && last.until >= weatherPeriod.until) return observations;
      const isSameWeather = isSameData(last?.weather, weatherPeriod.weather);
      return {
        ...observations,
        weatherPeriods: [
          ...(isSameWeather ? observations.weatherPeriods.slice(0, -1) : observations.weatherPeriods),
          weatherPeriod,
        ],
      };
    }
    default:
      return observations;
  }
}
