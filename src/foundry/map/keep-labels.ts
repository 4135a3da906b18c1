import type { Entry } from "../../core/ledger/ledger";
import { sceneIdOf } from "../../core/map/relink";
import type { Ledgers } from "../../service/ledgers";
import type { WriterRole } from "../gm-tabs";
import { flagAt } from "../read-flags";
import { retries } from "../tasks";
import { hasStoredLayout, keySourceOf, markAsFormat2, storeLabelLayout } from "./cell-flags";
import { readGrid } from "./read-grid";

// Labels stay on the picture only if the grid that they are counted on is stored. The GM's numbering brings its own.
// For default labels, and for a numbering of format 2, the writer stores it once Astray has something on the scene.

const FLAGS_IN_USE = ["numbering", "keyJournal", "painted", "sketch"];

/**
 * Call once, before anything reads a label. What it writes depends on which scenes have had a journey, and never on
 * where a party is.
 */
export function keepLabelsInPlace(ledgers: Ledgers, tabs: WriterRole, warn: (error: unknown) => void): void {
  const travelled = new Set<string | null>();
  const storing = new WeakSet<Scene>();

  const lacksLayout = (scene: Scene): boolean => {
    const isInUse = travelled.has(scene.id) || FLAGS_IN_USE.some((key) => flagAt(scene, `astray.${key}`));
    const grid = isInUse && readGrid(scene);
    return grid ? !hasStoredLayout(scene, grid) : false;
  };
  const store = async (scene: Scene): Promise<void> => {
    if (!tabs.isWriter() || storing.has(scene) || !game.scenes.has(scene.id ?? "")) return;
    const grid = lacksLayout(scene) && readGrid(scene);
    if (!grid) return;
    storing.add(scene);
    await storeLabelLayout(scene, grid).finally(() => storing.delete(scene));
  };
  const keep = (scene: Scene): void => {
    if (lacksLayout(scene)) void retries.run({ key: `labels/${scene.id}`, work: () => store(scene), warn });
  };
  const keepAll = (): void => game.scenes.forEach(keep);
  // This version stores a layout as soon as a scene comes into use, so one that is in use without it is from format 2.
  const meet = (scene: Scene): void => {
    if (lacksLayout(scene)) markAsFormat2(scene);
    keep(scene);
  };
  const noteScenes = (entries: readonly Entry[]): void => {
    for (const { party } of entries) if (party.map) travelled.add(sceneIdOf(party.map));
  };

  for (const { record } of ledgers.all()) noteScenes(record);
  game.scenes.forEach(meet);
  Hooks.on("createScene", meet);
  // Foundry's Import Data brings a scene of format 2 in by an update.
  Hooks.on("updateScene", (scene) =>
    keySourceOf(scene) || flagAt(scene, "astray.painted.version") === 1 ? meet(scene) : keep(scene),
  );
  tabs.onWriterChange(keepAll);
  ledgers.onChange((_before, after) => {
    const known = travelled.size;
    noteScenes(after?.record.slice(-1) ?? []);
    if (travelled.size > known) keepAll();
  });
}
