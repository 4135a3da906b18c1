import { SKETCH_VERSION, type SketchFlag } from "../../core/sketch/sketch-format";
import { flagAt } from "../read-flags";

// Every client loads this file.

/** Returns the players' map that is stored on a scene. One that is damaged or from a newer Astray counts as none. */
export function readSketch(scene: Scene): SketchFlag | null {
  const flag: SketchFlag = Object(flagAt(scene, "astray.sketch"));
  return flag.version === SKETCH_VERSION && Array.isArray(flag.kinds) && flag.kinds.every(Boolean) ? flag : null;
}
