import { isSealed } from "../../core/terrain/paint-entry";
import { updateForResealing } from "../../core/terrain/paint-log";
import type { WriterRole } from "../gm-tabs";
import { flagAt } from "../read-flags";
import { retries } from "../tasks";
import type { FlagChange } from "../update-flags";
import { DAMAGED_FLAG, PAINT_FLAG, paintSetAside, textsOfPaint } from "./paint-flags";
import { isSealedWithLiveKey, onPaintKeysChange } from "./read-painting";
import { damagedTextChange, restorePaintSetAside } from "./unreadable-paint";
import { logChanges, rewritePaint } from "./write-painting";

// The writer seals open paint as soon as it sees any: that of format 2, or of a scene from a compendium. It also seals
// paint again if its key is retired or from another world.

function mayNeedSealing(scene: Scene): boolean {
  const hasOtherFlags = flagAt(scene, DAMAGED_FLAG) !== undefined || paintSetAside(scene).length > 0;
  return hasOtherFlags || !textsOfPaint(flagAt(scene, PAINT_FLAG)).every(isSealedWithLiveKey);
}

async function sealPaint(scene: Scene): Promise<void> {
  await rewritePaint(scene, (painting): FlagChange[] => {
    const damagedText = flagAt(scene, DAMAGED_FLAG);
    return [
      ...(painting.toReseal.length > 0 ? logChanges(updateForResealing(painting)) : []),
      ...(typeof damagedText === "string" && !isSealed(damagedText) ? [damagedTextChange(damagedText)] : []),
    ];
  });
  await restorePaintSetAside(scene);
}

export function keepPaintSealed(tabs: WriterRole, warn: (error: unknown) => void): void {
  const seal = (scene: Scene): void => {
    if (!tabs.isWriter() || flagAt(scene, "astray") === undefined || !game.scenes.has(scene.id ?? "")) return;
    void retries.run({ key: `seal/${scene.id}`, work: () => sealPaint(scene), warn, retry: () => seal(scene) });
  };
  // Opening all the paint of a world would be slow, and its headings tell which scenes need it.
  const sealAll = (): void => game.scenes.filter(mayNeedSealing).forEach(seal);
  Hooks.on("createScene", seal);
  Hooks.on("updateScene", seal);
  tabs.onWriterChange(sealAll);
  onPaintKeysChange(sealAll);
  sealAll();
}
