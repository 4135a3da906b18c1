import { flagAt } from "../read-flags";
import { SHEET_KEY } from "./sheet-options";

// The keys of the scene flags that a players' map is made from.

export const CORRECTIONS_KEY = "sketchCorrections";
export const SITES_KEY = "sketchSites";
export const FOG_KEY = "fogSettings";

/** The flags in which the GM adds to a map. */
export const ADDITION_KEYS = [CORRECTIONS_KEY, SITES_KEY];
export const SOURCE_KEYS = [...ADDITION_KEYS, SHEET_KEY, FOG_KEY];

/** Whether a scene has a map to keep up to date, even if no journey draws on it. */
export function hasSketchFlags(scene: Scene): boolean {
  return ["sketch", ...SOURCE_KEYS].some((key) => flagAt(scene, `astray.${key}`) !== undefined);
}
