import type { Weather, WeatherReport } from "../../core/world";
import { weatherIn, zoneOf } from "./adapters/calendaria";
import { pf2eSetsDarkness } from "./adapters/pf2e";
import { weatherTime } from "./advances";
import { callPackage } from "./call-package";
import { daylight } from "./local-time";

/** A scene counts as dark from this level. It is well above the 0.5 that Calendaria sets at sunrise and sunset. */
const DARK_LEVEL = 0.75;

const SCENE_WEATHER = new Map<string, Weather[]>([
  ["rain", ["rain"]],
  ["snow", ["rain"]],
  ["rainStorm", ["rain", "overcast"]],
  ["fog", ["fog"]],
  ["blizzard", ["rain", "fog", "overcast"]],
]);

/** Only darkness in daytime counts as weather. A scene that is dark at night says nothing about the day to come. */
function isDarkByDay(scene: Scene, time: number): boolean {
  if (!(scene.environment.darknessLevel >= DARK_LEVEL) || pf2eSetsDarkness(scene)) return false;
  const { sunrise, sunset } = daylight(time);
  // At the exact moment of sunrise, a scene that follows the sun has not brightened yet.
  return time > sunrise && time < sunset;
}

function fromCalendaria(scene: Scene | null): Weather[] {
  return weatherIn(scene ? zoneOf(scene)?.id : undefined);
}

export function weather(scene: Scene | null): WeatherReport {
  const report: WeatherReport = {};
  for (const kind of SCENE_WEATHER.get(scene?.weather ?? "") ?? []) report[kind] = "scene";
  if (scene && isDarkByDay(scene, weatherTime())) report.darkness = "scene";
  for (const kind of callPackage("calendaria", () => fromCalendaria(scene)) ?? []) report[kind] = "calendaria";
  return report;
}
