import { openLedger } from "../../core/ledger/ledger";
import type { Line } from "../../core/ledger/lines";
import { isSameData } from "../../core/records";
import { Emitter } from "../emitter";
import { Unreadable, type UnreadableCause } from "./envelope";
import type { KeyRing } from "./key-ring";
import type { Page, Pages } from "./pages";
import type { SettingsStore } from "./ports";
import { findReadableLines, type ReadableLines } from "./readable-lines";
import { asideName, headName, journeyIds, readName } from "./setting-names";

/** One stored version of a journey: its head, both sealed and opened, and all the lines that the head leads to. */
export interface StoredJourney {
  sealed: string;
  head: Page;
  lines: readonly Line[];
}

export interface UnreadableJourney {
  id: string;
  cause: UnreadableCause;
  /** The GM has chosen to go on without it. It comes back by itself if it can ever be read. */
  aside: boolean;
}

/** Reads the journeys from the settings, and again when they change. Each is either opened or listed as unreadable. */
export class JourneyReader {
  readonly #settings: SettingsStore;
  readonly #ring: KeyRing;
  readonly #pages: Pages;
  readonly #journeys = new Map<string, StoredJourney>();
  readonly #expected = new Map<string, StoredJourney>();
  readonly #unreadable = new Map<string, UnreadableCause>();
  readonly #seen = new Set<string>();
  readonly #changed = new Emitter();
  /** Calls back whenever a journey may have changed. */
  readonly onChange = this.#changed.on;

  constructor(settings: SettingsStore, ring: KeyRing, pages: Pages) {
    this.#settings = settings;
    this.#ring = ring;
    this.#pages = pages;
    settings.onChange((name) => this.#onSettingChange(name));
    ring.onChange(() => this.#readAll());
    this.#readAll();
  }

  all(): ReadonlyMap<string, StoredJourney> {
    return this.#journeys;
  }

  unreadable(): UnreadableJourney[] {
    return [...this.#unreadable].map(([id, cause]) => ({
      id,
      cause,
      aside: Boolean(this.#settings.get(asideName(id))),
    }));
  }

  readableLinesOf(id: string): ReadableLines {
    const [pages, spares] = [this.#pages.readablePages(id), this.#pages.readableSpares(id)];
    try {
      return findReadableLines(pages, spares, this.#pages.open(headName(id), this.#settings.get(headName(id)) ?? ""));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return findReadableLines(pages, spares, undefined);
    }
  }

  /** Whether this tab has ever seen a journey with this id in the settings, even if it has since been deleted. */
  hasSeen(id: string): boolean {
    return this.#seen.has(id);
  }

  /**
   * Registers a version that this tab is about to store. When its head arrives it need not be unsealed, and its lines
   * stay the same objects.
   */
  expect(id: string, version: StoredJourney): void {
    this.#expected.set(id, version);
  }

  #onSettingChange(name: string): void {
    const { id, page } = readName(name);
    if (id && page) {
      // A page matters only if it can't be read, or if it may repair a journey that could not be read.
      if (this.#pages.check(name) && !this.#unreadable.has(id)) return;
      this.#expected.delete(id);
    }
    if (id) this.#read(id, page !== undefined);
    this.#changed.emit();
  }

  #readAll(): void {
    for (const id of journeyIds(this.#settings.names())) this.#read(id, false);
    this.#changed.emit();
  }

  #read(id: string, force: boolean): void {
    const sealed = this.#settings.get(headName(id));
    if (sealed !== undefined) this.#seen.add(id);
    if (!force && sealed !== undefined && sealed === this.#journeys.get(id)?.sealed) return;
    try {
      if (sealed === undefined) this.#journeys.delete(id);
      else this.#journeys.set(id, this.#openJourney(id, sealed));
      this.#unreadable.delete(id);
    } catch (error) {
      const cause = error instanceof Unreadable ? error.cause : "damaged";
      // The search in progress will probably find the key, and every journey is read again when it ends.
      if (cause === "keyMissing" && this.#ring.isSearching()) return;
      this.#journeys.delete(id);
      this.#unreadable.set(id, cause);
    }
  }

  #openJourney(id: string, sealed: string): StoredJourney {
    const expected = this.#expected.get(id);
    if (expected?.sealed === sealed) return expected;
    const head = this.#pages.open(headName(id), sealed);
    const lines = this.#pages.linesUpTo(id, head);
    const previous = this.#journeys.get(id);
    if (previous && isSameData(previous.head, head)) return { ...previous, sealed };
    // This throws if the lines don't make a valid ledger.
    openLedger(id, lines);
    return { sealed, head, lines };
  }
}
