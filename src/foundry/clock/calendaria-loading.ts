import { calendaria } from "./adapters/calendaria";
import { callPackage } from "./call-package";

// Every client loads this file. Calendaria loads its calendars after Foundry's `ready`, and its weather later still.

/** Astray can do without the weather, so a Calendaria that fails after loading its calendar does not stop it. */
const WEATHER_WAIT_MS = 10_000;

let isReady = false;

/** Call this as the script loads, so that the hook is not missed. */
export function watchCalendaria(): void {
  Hooks.once("calendaria.ready", () => void (isReady = true));
}

export function isCalendariaLoading(): boolean {
  return game.modules.get("calendaria")?.active === true && !isReady;
}

/**
 * Waits for Calendaria's calendar, however long it takes. Until then, midnight and the length of the day come from a
 * different calendar, and a journey would be caught up with the wrong marching hours.
 */
export async function calendariaLoaded(): Promise<void> {
  if (!isCalendariaLoading()) return;
  await new Promise<void>((resolve) => {
    const waitForWeather = (): void => void setTimeout(resolve, WEATHER_WAIT_MS);
    Hooks.once("calendaria.ready", resolve);
    if (callPackage(calendaria.id, calendaria.isRunning)) waitForWeather();
    else Hooks.once("calendaria.calendarSwitched", waitForWeather);
  });
}
