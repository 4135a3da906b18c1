import { extend, type Ledger } from "../../core/ledger/ledger";
import type { Ledgers } from "../ledgers";
import type { Store } from "../ports";
import { journeyName } from "./export-backup";
import { journeyIdentity, playedLines, startsWithLines } from "./journey-copies";

// Adds the journeys of a backup to a world that may already have copies of them.

/** The names of the file's journeys, by what was done with them. */
export interface ImportResult {
  added: string[];
  updated: string[];
  /** These were skipped: this world's copy already has every line in the file, or the GM chose to keep it. */
  present: string[];
  /** The ids, in this world, of the journeys that were added or updated. */
  ids: string[];
}

/**
 * Asks what to do with a journey that the world has another copy of. `hasOwnHistory` means that the copy has lines
 * which the file lacks, and would lose them in an update.
 */
export type ChooseForCopy = (name: string, hasOwnHistory: boolean) => Promise<"update" | "add" | "skip">;

/** `copyId` is the id of the copy to update. */
interface Decision {
  outcome: "added" | "updated" | "present";
  copyId?: string;
}

/** Saves a journey. Its cards were posted in the world that it came from, so they are not posted again here. */
async function saveWithoutPosting(journey: Ledger, ledgers: Ledgers, store: Store): Promise<void> {
  const posted = store.cardsPosted(journey.id);
  await store.setCardsPosted(journey.id, journey.cards.length);
  try {
    await ledgers.save(journey);
  } catch (error) {
    // Otherwise the copy that is still here would post none of its next cards.
    if (ledgers.find(journey.id)) await store.setCardsPosted(journey.id, posted);
    throw error;
  }
}

export interface ImportParts {
  ledgers: Ledgers;
  store: Store;
  choose: ChooseForCopy;
  /** Fits a journey to this world, just before it is stored. */
  prepare?: (journey: Ledger) => Promise<Ledger>;
}

/**
 * Adds journeys to the world. A journey is skipped if this world's copy is already up to date. If the copy lacks
 * something that the file has, `choose` decides.
 */
export class BackupImport {
  readonly #parts: ImportParts;
  readonly #waiting: Ledger[];
  /** A file can hold two copies of one journey, and the second must not be taken for an update of the first. */
  readonly #existing: Set<string>;
  /** What is to be done with the first waiting journey, once that is known. */
  #decision: Decision | undefined;
  readonly #result: ImportResult = { added: [], updated: [], present: [], ids: [] };

  constructor(journeys: readonly Ledger[], parts: ImportParts) {
    this.#parts = parts;
    this.#waiting = [...journeys];
    this.#existing = new Set(parts.ledgers.all().map(({ id }) => id));
  }

  /** After a failure, running it again goes on where it left off, and asks nothing twice. */
  async run(): Promise<ImportResult> {
    for (let journey; (journey = this.#waiting[0]); this.#waiting.shift()) {
      const { outcome, copyId } = (this.#decision ??= await this.#decide(journey));
      if (outcome !== "present") this.#result.ids.push(await this.#store(journey, copyId));
      this.#result[outcome].push(journeyName(journey));
      this.#decision = undefined;
    }
    return this.#result;
  }

  async #decide({ lines }: Ledger): Promise<Decision> {
    const copies = this.#parts.ledgers
      .all()
      .filter((ledger) => this.#existing.has(ledger.id) && journeyIdentity(ledger.lines) === journeyIdentity(lines));
    if (copies.some((ledger) => startsWithLines(ledger.lines, lines))) return { outcome: "present" };
    const earlier = copies.find((ledger) => startsWithLines(lines, playedLines(ledger.lines)));
    const copy = earlier ?? copies.at(-1);
    const choice = copy ? await this.#parts.choose(journeyName(copy), !earlier) : "add";
    if (choice === "update") return { outcome: "updated", copyId: copy?.id };
    return { outcome: choice === "add" ? "added" : "present" };
  }

  /** Stores a journey, in place of this world's copy if one is given. Returns the journey's id in this world. */
  async #store(read: Ledger, copyId: string | undefined): Promise<string> {
    const { ledgers, store, prepare } = this.#parts;
    if (!ledgers.find(read.id)) {
      const journey = (await prepare?.(read)) ?? read;
      const copy = ledgers.find(copyId ?? "");
      if (copy && startsWithLines(journey.lines, copy.lines)) {
        await saveWithoutPosting(extend(copy, journey.lines.slice(copy.lines.length)), ledgers, store);
        return copy.id;
      }
      await saveWithoutPosting(journey, ledgers, store);
    }
    // The copy has lines that the file lacks, and lines can't be removed from a ledger. So the file's journey has been
    // stored under a new id, and the copy is deleted.
    if (copyId) await ledgers.remove(copyId);
    return read.id;
  }
}
