import { isBehind } from "../../core/ledger/catch-up";
import { entryAt, type Ledger } from "../../core/ledger/ledger";
import { composeSketch, unchangedSpan, type Sketch } from "../../core/sketch/compose-sketch";
import { encodeSketch, isSameSketch } from "../../core/sketch/encode-sketch";
import { readHistories } from "../../core/sketch/later-confirmations";
import { SKETCH_VERSION } from "../../core/sketch/sketch-format";
import { SketchReader, type SketchHistory } from "../../core/sketch/sketch-history";
import type { JourneyClient } from "../../service/journey-client";
import { griddedGround, mapRevision } from "../map/ground-cache";
import { readGrid } from "../map/read-grid";
import { flagAt } from "../read-flags";
import { retries } from "../retries";
import { allKinds } from "../terrain/own-kinds";
import { updateFlags } from "../update-flags";
import { readCorrections } from "./corrections";
import { readSketch } from "./read-sketch";
import { uncoverConfirmed } from "./world-explorer";

/** Keeps the players' map on each scene in step with the ledgers and the clock. Only the writer stores it. */
export class SketchWriter {
  readonly #client: JourneyClient;
  readonly #isWriter: () => boolean;
  readonly #warn: (error: unknown) => void;
  #reader: { reader: SketchReader; revision: number } | undefined;
  /** What the stored maps were last made from, and the world times for which they hold. */
  #stored: { ledgers: readonly Ledger[]; revision: number; from: number; until: number } | undefined;
  /** By scene: describes the sources of terrain that its map was last made from. */
  readonly #sources = new WeakMap<Scene, string>();
  #wasJourneyDeleted = false;
  #writing: Promise<void> | undefined;

  constructor(client: JourneyClient, isWriter: () => boolean, warn: (error: unknown) => void) {
    this.#client = client;
    this.#isWriter = isWriter;
    this.#warn = warn;
    client.ledgers.onChange((_before, after) => {
      this.#wasJourneyDeleted ||= !after && isWriter();
    });
  }

  /** Starts to write a scene's map again whenever a GM corrects one of its cells. */
  watchCorrections(): void {
    Hooks.on("updateScene", (_scene, { flags }) => {
      if (flags && flagAt({ flags }, "astray.sketchCorrections") !== undefined) this.#writeAgain();
    });
  }

  #writeAgain(): void {
    this.#stored = undefined;
    this.update();
  }

  /** Returns a scene's map at the clock's time, or null if the scene has no grid. */
  sketchOf(scene: Scene, histories = this.#histories()): Sketch | null {
    const grid = readGrid(scene);
    const now = this.#client.clock.now();
    return grid && composeSketch(histories, { id: scene.id ?? "", grid, corrections: readCorrections(scene) }, now);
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
      this.#stored = undefined;
      return false;
    }
    const [stored, now] = [this.#stored, clock.now()];
    const isSameSource = stored?.ledgers === ledgers.all() && stored.revision === mapRevision();
    if (isSameSource && now >= stored.from && now < stored.until) return false;
    // The maps wait until the ledgers have caught up with the clock. Catching up then causes another update.
    const drawing = ledgers.active().filter((ledger) => entryAt(ledger).party.plan.playersMap);
    return !drawing.some((ledger) => isBehind(ledger, now, readWorld()));
  }

  #histories(): SketchHistory[] {
    const revision = mapRevision();
    if (this.#reader?.revision !== revision) this.#reader = { reader: new SketchReader(allKinds()), revision };
    const [{ reader }, world] = [this.#reader, this.#client.readWorld()];
    const histories = readHistories(reader, this.#client.ledgers.all(), world);
    return histories.filter(({ drawings }) => drawings.length > 0);
  }

  async #writeAll(): Promise<void> {
    const { ledgers, clock } = this.#client;
    // This is noted first, so that a write that fails waits for its retry or the next change.
    const stored = { ledgers: ledgers.all(), revision: mapRevision(), from: -Infinity, until: Infinity };
    this.#stored = stored;
    const [histories, wasJourneyDeleted] = [this.#histories(), this.#wasJourneyDeleted];
    Object.assign(stored, unchangedSpan(histories, clock.now()));
    this.#wasJourneyDeleted = false;
    const drawnOn = new Set(histories.flatMap(({ drawings }) => drawings.map(({ scene }) => scene)));
    const scenes = game.scenes.filter(
      (scene) => drawnOn.has(scene.id ?? "") || readSketch(scene) !== null || readCorrections(scene).length > 0,
    );
    const write = (scene: Scene): Promise<boolean> =>
      retries.run({
        key: `sketch/${scene.id}`,
        work: () => this.#write(scene, histories, wasJourneyDeleted),
        warn: this.#warn,
        retry: () => this.#writeAgain(),
      });
    const results = await Promise.all(scenes.map(write));
    if (results.includes(false)) this.#wasJourneyDeleted ||= wasJourneyDeleted;
  }

  async #write(scene: Scene, histories: SketchHistory[], wasJourneyDeleted: boolean): Promise<void> {
    const sketch = this.sketchOf(scene, histories);
    if (!sketch || Number(flagAt(scene, "astray.sketch.version")) > SKETCH_VERSION) return;
    const stored = readSketch(scene);
    const flag = encodeSketch(sketch, allKinds(), stored);
    // Painting or a backdated order might change the map only if the party is lost. So that a write does not give that
    // away, the map is written after every such change, even if it is the same as before.
    const sources = sketch.drawings > 0 ? griddedGround(scene).ground.marksDigest + sketch.lines : "";
    const haveSourcesChanged = sources !== (this.#sources.get(scene) ?? sources);
    if (!stored || haveSourcesChanged || !isSameSketch(flag, stored))
      await updateFlags(scene, [["astray.sketch", flag]]);
    // This is noted only now, so that a retry too is written whether or not the party is lost.
    this.#sources.set(scene, sources);
    await uncoverConfirmed(scene, sketch.confirmed, wasJourneyDeleted, this.#warn);
  }
}
