import { isBehind } from "../../core/ledger/catch-up";
import { entryAt, type Ledger } from "../../core/ledger/ledger";
import type { CellOffset } from "../../core/map/cell-grid";
import { composeSketch, drawingNameAt, unchangedSpan, type Sketch, type Span } from "../../core/sketch/compose-sketch";
import { encodeSketch, rowSourcesOf, sketchUpdate, type RowSources } from "../../core/sketch/encode-sketch";
import { readHistories } from "../../core/sketch/later-confirmations";
import { SKETCH_VERSION, type SketchFlag } from "../../core/sketch/sketch-format";
import { SketchReader, type SketchHistory } from "../../core/sketch/sketch-history";
import type { JourneyClient } from "../../service/journey-client";
import { numberingInUse } from "../map/cell-flags";
import { mapRevision, sceneCellsOf } from "../map/ground-cache";
import { readGrid } from "../map/read-grid";
import { flagAt } from "../read-flags";
import { retries } from "../tasks";
import { allKinds } from "../terrain/own-kinds";
import { deletion, updateFlags, type FlagChange } from "../update-flags";
import { readCorrections, upgradeCorrections } from "./corrections";
import { restoreFormat2Fog } from "./format-2-fog";
import { LAYOUTS_KEY, layoutsChanges, layoutsOf, noteLayout } from "./layouts";
import { isCopiedSketch, readSketch, readStoredSketch } from "./read-sketch";
import { hasFog } from "./sheet-options";
import { readSites } from "./sites";
import { ADDITION_KEYS, hasSketchFlags, SOURCE_KEYS } from "./sketch-flags";
import { uncoverConfirmed } from "./world-explorer";

/** Keeps the players' map on each scene in step with the ledgers and the clock. Only the writer stores it. */
export class SketchWriter {
  readonly #client: JourneyClient;
  readonly #isWriter: () => boolean;
  readonly #warn: (error: unknown) => void;
  #read: { reader: SketchReader; layoutRevision: number; paintRevision: number } | undefined;
  /** What the stored maps were last made from, and the world times for which they hold. */
  #stored: (Span & { ledgers: readonly Ledger[]; readsMap: boolean; revision: number }) | undefined;
  /** By scene: what the rows of its map were made from, if this tab was the writer then. */
  #sources = new WeakMap<Scene, RowSources>();
  #wasJourneyDeleted: boolean;
  #writing: Promise<void> | undefined;

  constructor(
    client: JourneyClient,
    isWriter: () => boolean,
    warn: (error: unknown) => void,
    wasJourneyDeleted = false,
  ) {
    this.#client = client;
    this.#isWriter = isWriter;
    this.#warn = warn;
    this.#wasJourneyDeleted = wasJourneyDeleted;
    client.ledgers.onChange((_before, after) => {
      this.#wasJourneyDeleted ||= !after && isWriter();
    });
  }

  /** Starts to write a scene's map again whenever the scene is copied or adjusted, or a GM adds to the map. */
  watchScenes(): void {
    const readAgain = (): void => {
      this.#read = undefined;
      this.#writeAgain();
    };
    Hooks.on("createScene", readAgain);
    Hooks.on("updateScene", (scene, { flags = {} }) => {
      const has = (key: string): boolean => flagAt({ flags: Object(flags) }, `astray.${key}`) !== undefined;
      if (noteLayout(scene, this.#client.ledgers.all()) || has(LAYOUTS_KEY)) readAgain();
      else if (SOURCE_KEYS.some(has)) this.#writeAgain();
    });
  }

  #writeAgain(): void {
    this.#stored = undefined;
    this.update();
  }

  /** Returns a scene's map at the clock's time, or null if the scene has no grid. */
  sketchOf(scene: Scene, histories = this.#histories()): Sketch | null {
    const grid = readGrid(scene);
    if (!grid) return null;
    const sources = {
      id: scene.id ?? "",
      grid,
      numbering: numberingInUse(scene, grid),
      corrections: readCorrections(scene),
      sites: readSites(scene),
      keyNamesIn: (cell: CellOffset) =>
        sceneCellsOf(scene)
          .keyOf(cell)
          ?.documents.map(({ name }) => name) ?? [],
    };
    return composeSketch(histories, sources, this.#client.clock.now());
  }

  /** Returns the name of what a journey's party had last drawn by some time, or undefined if it had drawn nothing. */
  drawingAt(ledger: Ledger, time: number): string | undefined {
    const history = this.#histories()[this.#client.ledgers.all().indexOf(ledger)];
    return history && drawingNameAt(history, time);
  }

  /** Call when anything may have changed. It does no work until a ledger or a map changes, or a party enters a cell. */
  update(): void {
    if (this.#writing || !this.#isOutdated()) return;
    // A ledger tells its listeners in turn. Waiting lets them all hear of a change before it is acted on.
    this.#writing = Promise.resolve()
      .then(() => (this.#isOutdated() ? this.#writeAll() : undefined))
      .catch(this.#warn)
      .finally(() => {
        this.#writing = undefined;
        this.update();
      });
  }

  /** Resolves once this tab has nothing left to store. */
  async settled(): Promise<void> {
    this.update();
    while (this.#writing) await this.#writing;
  }

  #isOutdated(): boolean {
    const { ledgers, clock, readWorld } = this.#client;
    if (!this.#isWriter()) {
      this.#sources = new WeakMap();
      this.#stored = undefined;
      return false;
    }
    const [stored, now] = [this.#stored, clock.now()];
    const isSameSource = stored?.ledgers === ledgers.all() && stored.revision === revisionFor(stored.readsMap);
    if (isSameSource && now >= stored.from && now < stored.until) return false;
    // The maps wait until the ledgers have caught up with the clock. Catching up then causes another update.
    const drawing = ledgers.active().filter((ledger) => entryAt(ledger).party.plan.playersMap);
    return !drawing.some((ledger) => isBehind(ledger, now, readWorld()));
  }

  #histories(): SketchHistory[] {
    const [ledgers, layoutRevision, paintRevision] = [
      this.#client.ledgers.all(),
      mapRevision(["layout"]),
      mapRevision(["paint"]),
    ];
    if (this.#read?.layoutRevision !== layoutRevision) {
      const earlier = new Map(game.scenes.map((scene) => [scene.id ?? "", layoutsOf(scene, ledgers)?.earlier ?? []]));
      this.#read = { reader: new SketchReader(allKinds(), earlier), layoutRevision, paintRevision };
    }
    const { reader } = this.#read;
    if (this.#read.paintRevision !== paintRevision) reader.forgetMap();
    this.#read.paintRevision = paintRevision;
    return readHistories(reader, ledgers, this.#client.readWorld());
  }

  async #writeAll(): Promise<void> {
    const { ledgers, clock } = this.#client;
    // This is noted first, so that a write that fails waits for its retry or the next change.
    const stored = {
      ledgers: ledgers.all(),
      readsMap: true,
      revision: revisionFor(true),
      from: -Infinity,
      until: Infinity,
    };
    this.#stored = stored;
    const [histories, wasJourneyDeleted] = [this.#histories(), this.#wasJourneyDeleted];
    const readsMap = histories.some((history) => history.readsMap);
    Object.assign(stored, unchangedSpan(histories, clock.now()), { readsMap, revision: revisionFor(readsMap) });
    this.#wasJourneyDeleted = false;
    const hasSketch = (scene: Scene): boolean =>
      hasSketchFlags(scene) || histories.some((history) => history.scenes.has(scene.id ?? ""));
    const write = (scene: Scene): Promise<boolean> =>
      retries.run({
        key: `sketch/${scene.id}`,
        work: () => this.#write(scene, histories, wasJourneyDeleted),
        warn: this.#warn,
        retry: () => this.#writeAgain(),
      });
    const results = await Promise.all(game.scenes.filter(hasSketch).map(write));
    if (results.includes(false)) this.#wasJourneyDeleted ||= wasJourneyDeleted;
  }

  async #write(scene: Scene, histories: SketchHistory[], wasJourneyDeleted: boolean): Promise<void> {
    if (Number(flagAt(scene, "astray.sketch.version")) > SKETCH_VERSION) return;
    const ledgers = this.#client.ledgers.all();
    await restoreFormat2Fog(scene);
    await upgradeCorrections(scene, ledgers);
    const sketch = this.sketchOf(scene, histories);
    if (!sketch) return;
    const stored = readSketch(scene);
    const wasUnderFog = stored?.wasUnderFog === true || (sketch.isInUse && hasFog(scene));
    const flag = { ...encodeSketch(sketch, allKinds(), stored), wasUnderFog };
    const sources = { now: rowSourcesOf(sketch, allKinds()), stored: this.#sources.get(scene) };
    const update = sketchUpdate(flag, readStoredSketch(scene), sources);
    if (update) await updateFlags(scene, [...sketchChanges(scene, update), ...layoutsChanges(scene, ledgers)]);
    // This is noted only now, so that a retry too is written whether or not the party is lost.
    this.#sources.set(scene, sources.now);
    await uncoverConfirmed(scene, sketch.confirmed, wasJourneyDeleted, this.#warn);
  }
}

/** Painting changes few players' maps, and keys change none. */
function revisionFor(readsMap: boolean): number {
  return mapRevision(readsMap ? ["layout", "paint"] : ["layout"]);
}

/** Returns the changes that store an update, and delete what format 2 or the original of a copied scene has left. */
function sketchChanges(scene: Scene, update: Partial<SketchFlag>): FlagChange[] {
  const has = (path: string): boolean => flagAt(scene, `astray.${path}`) !== undefined;
  return [
    ...Object.entries(update).map(([key, value]): FlagChange => [`astray.sketch.${key}`, value]),
    ...(has("sketch.cells") ? [deletion("astray.sketch", "cells")] : []),
    ...(isCopiedSketch(scene) ? ADDITION_KEYS.filter(has).map((key) => deletion("astray", key)) : []),
  ];
}
