import { sealDamagedText } from "../../core/terrain/paint-entry";
import { NO_PAINTING, type Paint } from "../../core/terrain/paint-log";
import { flagAt } from "../read-flags";
import { retries } from "../tasks";
import { deletion, type FlagChange } from "../update-flags";
import { ASIDE_FLAG, DAMAGED_FLAG, PAINT_FLAG, PAINT_KEY, paintSetAside } from "./paint-flags";
import { readPaintFlag, worldCipher } from "./read-painting";
import { forgetUndos, replacingChanges, rewritePaint } from "./write-painting";

// What a GM can choose to do with paint that can't be read. Neither choice deletes it.

/** Returns some paint with older paint beneath it. */
function overOlder(paint: Paint, older: Paint): Paint {
  return { layers: [...older.layers, ...paint.layers], answers: { ...older.answers, ...paint.answers } };
}

export function damagedTextChange(text: string): FlagChange {
  return [DAMAGED_FLAG, sealDamagedText(worldCipher(), "damaged", text)];
}

/** Replaces a damaged flag with the cells that can still be read. Its old content is kept, as text, in another flag. */
export async function repairPainting(scene: Scene, warn: (error: unknown) => void): Promise<void> {
  let rescued: Paint = NO_PAINTING;
  // A damaged flag may have any shape, so it is deleted before the rescued cells are written.
  await rewritePaint(scene, (painting) => {
    if (painting.problem !== "damaged") return [];
    rescued = painting;
    return [damagedTextChange(JSON.stringify(flagAt(scene, PAINT_FLAG))), deletion("astray", PAINT_KEY)];
  });
  if (rescued === NO_PAINTING) return;
  forgetUndos(scene);
  const work = (): Promise<void> =>
    rewritePaint(scene, (painting) => replacingChanges(painting, overOlder(painting, rescued)));
  await retries.run({ key: `repair/${scene.id}`, work, warn });
}

/** Moves paint whose key is missing out of the way, so that the scene can be painted again. */
export async function setPaintAside(scene: Scene): Promise<void> {
  await rewritePaint(scene, ({ problem }) =>
    problem === "keyMissing"
      ? [[`${ASIDE_FLAG}.${foundry.utils.randomID(8)}`, flagAt(scene, PAINT_FLAG)], deletion("astray", PAINT_KEY)]
      : [],
  );
  forgetUndos(scene);
}

/** Puts back the paint that was set aside and can now be read, beneath whatever has been painted since. */
export async function restorePaintSetAside(scene: Scene): Promise<void> {
  for (const [id] of paintSetAside(scene)) {
    await rewritePaint(scene, (painting) => {
      const older = readPaintFlag(scene, flagAt(scene, `${ASIDE_FLAG}.${id}`));
      if (painting.problem || older.problem || older === NO_PAINTING) return [];
      return [...replacingChanges(painting, overOlder(painting, older)), deletion(ASIDE_FLAG, id)];
    });
  }
}
