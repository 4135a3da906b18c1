import { withScenesRenamed } from "../../core/ledger/imported";
import type { Ledger } from "../../core/ledger/ledger";
import { setsDate } from "../../core/orders/all-orders";
import { isSameData } from "../../core/records";
import { differencesFrom, findDocument, missingParts } from "../../foundry/backups/scene-backup";
import { allKinds } from "../../foundry/terrain/own-kinds";
import { addMissingKinds } from "../../foundry/terrain/save-kinds";
import { readPainting } from "../../foundry/terrain/read-painting";
import type { Backup, SceneBackup, WorldBackup } from "../../service/store/backup-contents";
import { journeyIdentity, playedLines, startsWithLines } from "../../service/store/journey-copies";
import type { Formatter } from "../text/formatter";

type Outcome = "kindsAdded" | "kindsKept" | "mapsRestored" | "mapsKept" | "mapsMissing" | "partsMissing";

/** Closing the dialog keeps what the scene has. */
async function askToReplace({ t }: Formatter, { name }: Scene): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.wait({
    window: { title: t("Backups.mapHere.title") },
    position: { width: 460 },
    content: `<p>${foundry.utils.escapeHTML(t("Backups.mapHere.text", { name }))}</p>`,
    buttons: [
      { action: "replace", label: t("Backups.mapHere.replace") },
      { action: "keep", label: t("Backups.mapHere.keep"), default: true },
    ],
    modal: true,
    rejectClose: false,
  });
  return answer === "replace";
}

/** Returns the ids that a backup's scenes have in this world, by those in the backup, where the two differ. */
function newSceneIds(backup: Backup): Map<string, string> {
  const ids = backup.scenes.map((map): [string, string] => [
    map.id,
    findDocument(map, backup.scenes, game.scenes.contents)?.id ?? map.id,
  ]);
  return new Map(ids.filter(([from, to]) => from !== to));
}

/** Returns a backup with its journeys on this world's scenes, where those have other ids. */
export function withScenesFound(backup: Backup): Backup {
  const newIds = newSceneIds(backup);
  return { ...backup, journeys: backup.journeys.map((journey) => withScenesRenamed(journey, newIds)) };
}

/**
 * Returns the journeys that an earlier import added before their scene was here, and that have not been played since.
 * This world's copy of each still names the missing scene. `backup` is from `withScenesFound`.
 */
export function journeysToRelink(backup: Backup, here: readonly Ledger[]): Ledger[] {
  const newIds = newSceneIds(backup);
  if (newIds.size === 0) return [];
  return backup.journeys.filter(({ lines }) => {
    const [copy, ...others] = here.filter((ledger) => journeyIdentity(ledger.lines) === journeyIdentity(lines));
    if (!copy || others.length > 0 || startsWithLines(copy.lines, lines)) return false;
    const relinked = withScenesRenamed(copy, newIds).lines;
    // An import may have moved the copy to this world's date, and offers that again.
    const later = playedLines(relinked).slice(lines.length);
    return startsWithLines(relinked, lines) && later.every((line) => line.kind === "order" && setsDate(line.order));
  });
}

/** Adds a backup's kinds of terrain to this world, and puts its maps on their scenes. */
export class MapImport {
  /** The names of the kinds and the scenes, by the key of the sentence that says what became of them. */
  readonly outcomes: Record<Outcome, string[]> = {
    kindsAdded: [],
    kindsKept: [],
    mapsRestored: [],
    mapsKept: [],
    mapsMissing: [],
    partsMissing: [],
  };
  readonly #formatter: Formatter;
  readonly #backup: WorldBackup;
  readonly #waiting: SceneBackup[];
  /** Whether the GM has agreed to replace the map of the first waiting scene, once they have been asked. */
  #mayReplace: boolean | undefined;

  constructor(formatter: Formatter, backup: WorldBackup) {
    this.#formatter = formatter;
    this.#backup = backup;
    this.#waiting = [...backup.scenes];
  }

  /** After a failure, running it again goes on where it left off, and asks nothing twice. */
  async run(): Promise<void> {
    const { kinds } = this.#backup;
    const added = await addMissingKinds(kinds);
    this.outcomes.kindsAdded.push(...added.flatMap(({ name, isDeleted }) => (isDeleted ? [] : name)));
    const differing = kinds.filter((kind) => !allKinds().some((own) => isSameData(own, kind)));
    this.outcomes.kindsKept = differing.map(({ name }) => name);
    for (let map; (map = this.#waiting[0]); this.#waiting.shift()) {
      await this.#restore(map);
      this.#mayReplace = undefined;
    }
  }

  async #restore(map: SceneBackup): Promise<void> {
    const scene = findDocument(map, this.#backup.scenes, game.scenes.contents);
    if (!scene) return void this.outcomes.mapsMissing.push(map.name);
    if (readPainting(scene).problem === "newer") return void this.outcomes.mapsKept.push(scene.name);
    if (differencesFrom(scene, map).some(({ replaces }) => replaces))
      this.#mayReplace ??= await askToReplace(this.#formatter, scene);
    if (this.#mayReplace === false) return void this.outcomes.mapsKept.push(scene.name);
    const differences = differencesFrom(scene, map, this.#mayReplace);
    for (const difference of differences) await difference.restore();
    this.outcomes.partsMissing.push(...missingParts(scene, map));
    if (differences.length > 0) this.outcomes.mapsRestored.push(scene.name);
  }
}
