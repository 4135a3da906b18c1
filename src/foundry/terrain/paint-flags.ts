import { fieldsOf } from "../../core/records";
import { sealedLabel } from "../../service/store/envelope";
import type { PaintLabels } from "../../service/store/key-ring";
import { flagAt } from "../read-flags";

// The flags of a scene that hold paint. docs/maintainers/scene-data.md describes them.

export const PAINT_KEY = "painted";
export const PAINT_FLAG = `astray.${PAINT_KEY}`;
/** The text of a damaged flag, once the GM has chosen to keep what can be read. */
export const DAMAGED_FLAG = "astray.paintedDamaged";
/** By a random id: flags whose key was missing when the GM chose to start afresh. */
export const ASIDE_FLAG = "astray.paintedAside";

export function textsOfPaint(flag: unknown): string[] {
  return Object.values(fieldsOf(fieldsOf(flag).entries)).map(String);
}

/** Returns the labels of the keys that a flag's entries are sealed with. */
export function labelsOfPaint(flag: unknown): string[] {
  return [...new Set(textsOfPaint(flag).flatMap((text) => sealedLabel(text) ?? []))];
}

export function paintSetAside(scene: Scene): [id: string, flag: unknown][] {
  return Object.entries(Object(flagAt(scene, ASIDE_FLAG)));
}

/** Returns the labels of the keys that the paint of all the world's scenes is sealed with. */
export function paintLabels(): PaintLabels {
  const scenes = game.scenes.contents;
  return {
    inUse: scenes.flatMap((scene) => labelsOfPaint(flagAt(scene, PAINT_FLAG))),
    aside: scenes.flatMap(paintSetAside).flatMap(([, flag]) => labelsOfPaint(flag)),
  };
}
