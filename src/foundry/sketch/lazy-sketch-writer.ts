import type { Ledger } from "../../core/ledger/ledger";
import type { JourneyClient } from "../../service/journey-client";
import { loadOnce } from "../tasks";
import { noteLayout } from "./layouts";
import { hasSketchFlags } from "./sketch-flags";
import type { SketchWriter } from "./sketch-writer";

function hasDrawn({ record }: Ledger): boolean {
  return record.some(({ party }) => party.plan.playersMap);
}

/**
 * Loads the `SketchWriter` once the world has a players' map. Nothing has to wait for that, because a map is worked out
 * from the ledgers whenever it is written.
 */
export class LazySketchWriter {
  readonly #client: JourneyClient;
  readonly #isWriter: () => boolean;
  readonly #warn: (error: unknown) => void;
  #writer: SketchWriter | undefined;
  #isNeeded = false;
  #wasJourneyDeleted = false;

  constructor(client: JourneyClient, isWriter: () => boolean, warn: (error: unknown) => void) {
    this.#client = client;
    this.#isWriter = isWriter;
    this.#warn = warn;
  }

  readonly load = loadOnce(async () => {
    const { SketchWriter } = await import("./sketch-writer");
    this.#writer = new SketchWriter(this.#client, this.#isWriter, this.#warn, this.#wasJourneyDeleted);
    this.#writer.watchScenes();
    this.#writer.update();
    return this.#writer;
  });

  /** Starts to look out for a players' map, and to note the two things that can't be worked out afterwards. */
  watch(): void {
    const { ledgers } = this.#client;
    ledgers.onChange((_before, after) => {
      if (after) this.#loadIf(() => hasDrawn(after));
      else this.#wasJourneyDeleted ||= this.#isNeeded && this.#isWriter();
    });
    Hooks.on("createScene", (scene) => this.#loadIf(() => hasSketchFlags(scene)));
    Hooks.on("updateScene", (scene) => {
      if (!this.#writer) noteLayout(scene, ledgers.all());
      this.#loadIf(() => hasSketchFlags(scene));
    });
    this.#loadIf(() => game.scenes.some(hasSketchFlags) || ledgers.all().some(hasDrawn));
  }

  update(): void {
    this.#writer?.update();
  }

  #loadIf(hasMap: () => boolean): void {
    if (this.#isNeeded || !hasMap()) return;
    this.#isNeeded = true;
    this.load().catch(this.#warn);
  }
}
