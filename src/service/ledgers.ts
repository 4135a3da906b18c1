import { valueAsText } from "../core/input/values";
import { hasEnded, openLedger, startTimeOf, type Ledger } from "../core/ledger/ledger";
import type { Line } from "../core/ledger/lines";
import { Refusal } from "../core/refusal";
import { Emitter } from "./emitter";
import type { Store } from "./ports";

/** Identifies a line well enough to tell two histories apart. It is the same whichever tab worked the line out. */
function fingerprintOf(line: Line | undefined): string {
  const parts: { kind?: string; id?: string; time?: number; writtenAt?: number } = line ?? {};
  return [parts.kind, parts.id, parts.time, parts.writtenAt].join();
}

/** Whether the first ledger begins with all the lines of the second. */
export function extendsLedger({ lines }: Ledger, { lines: earlier }: Ledger): boolean {
  for (let index = earlier.length - 1; index >= 0 && lines[index] !== earlier[index]; index--) {
    if (fingerprintOf(lines[index]) !== fingerprintOf(earlier[index])) return false;
  }
  return true;
}

/** This tab's view of every journey, kept in step with the store. */
export class Ledgers {
  readonly #store: Store;
  readonly #ledgers = new Map<string, Ledger>();
  /**
   * Ledgers that are being saved, by their lines. When the store reports those lines, the ledger need not be rebuilt.
   */
  readonly #saving = new WeakMap<Ledger["lines"], Ledger>();
  #sorted: Ledger[] | undefined;
  #active: Ledger[] | undefined;
  #ended: Ledger[] | undefined;
  readonly #changed = new Emitter<[before: Ledger | undefined, after: Ledger | undefined]>();
  /** Calls back when a ledger changes. `before` is undefined for a new journey, and `after` for one that is gone. */
  readonly onChange = this.#changed.on;

  constructor(store: Store) {
    this.#store = store;
    store.onChange(() => this.#syncWithStore());
    this.#syncWithStore();
  }

  /** Returns the ledgers in the order in which their journeys started. The array is the same until a ledger changes. */
  all(): readonly Ledger[] {
    return (this.#sorted ??= [...this.#ledgers.values()].sort((a, b) => startTimeOf(a) - startTimeOf(b)));
  }

  /** Returns the journeys that have not ended. Work that is done as the clock moves should look only at these. */
  active(): readonly Ledger[] {
    return (this.#active ??= this.all().filter((ledger) => !hasEnded(ledger)));
  }

  ended(): readonly Ledger[] {
    return (this.#ended ??= this.all().filter(hasEnded));
  }

  find(id: string): Ledger | undefined {
    return this.#ledgers.get(id);
  }

  get(id: unknown): Ledger {
    const ledger = typeof id === "string" ? this.find(id) : undefined;
    if (!ledger) throw new Refusal("noSuchJourney", { field: "id", value: valueAsText(id) });
    return ledger;
  }

  async save(ledger: Ledger): Promise<void> {
    if (ledger === this.find(ledger.id)) return;
    this.#saving.set(ledger.lines, ledger);
    await this.#store.write(ledger.id, ledger.lines);
    this.#syncWithStore();
  }

  async remove(id: string): Promise<void> {
    await this.#store.remove(id);
    this.#syncWithStore();
  }

  #syncWithStore(): void {
    const stored = this.#store.journeys();
    for (const id of new Set([...this.#ledgers.keys(), ...stored.keys()])) {
      const before = this.#ledgers.get(id);
      const lines = stored.get(id);
      if (before?.lines === lines) continue;
      const after = lines && (this.#saving.get(lines) ?? openLedger(id, lines));
      if (after) this.#ledgers.set(id, after);
      else this.#ledgers.delete(id);
      this.#sorted = this.#active = this.#ended = undefined;
      this.#changed.emit(before, after);
    }
  }
}
