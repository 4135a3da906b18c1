import * as v from "valibot";
import { extend, type Ledger } from "../../core/ledger/ledger";
import { lineSchema, type Line } from "../../core/ledger/lines";
import { isRecord } from "../../core/records";
import type { Ledgers } from "../ledgers";
import type { Store } from "../ports";
import { journeyName } from "./export-backup";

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

/** A replacer for `JSON.stringify` that makes the order of fields irrelevant, since an editor may have sorted them. */
function withSortedKeys(_name: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function startsWithLines(ledger: Ledger, lines: readonly Line[]): boolean {
  const text = (line: unknown): string => JSON.stringify(v.parse(lineSchema, line), withSortedKeys);
  return lines.length <= ledger.lines.length && lines.every((line, index) => text(line) === text(ledger.lines[index]));
}

/**
 * Returns a copy's lines, without any at the end that only record a change of calendar. An import into a world with
 * another offset adds such lines, and nothing that was played is lost with them.
 */
function playedLines({ lines }: Ledger): readonly Line[] {
  return lines.slice(0, lines.findLastIndex(({ kind }) => kind !== "calendar" && kind !== "reschedule") + 1);
}

/** Every copy of a journey has its seed, and the random id of its start order. */
function journeyIdentity({ seed, lines: [, start] }: Ledger): string {
  return `${seed}/${start?.kind === "order" ? start.id : ""}`;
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

/** Brings this world's copy of a journey up to the file's, and returns the journey's id. */
async function updateCopy(copyId: string, journey: Ledger, ledgers: Ledgers, store: Store): Promise<string> {
  const copy = ledgers.get(copyId);
  if (startsWithLines(journey, copy.lines)) {
    await saveWithoutPosting(extend(copy, journey.lines.slice(copy.lines.length)), ledgers, store);
    return copy.id;
  }
  // The copy has lines that the file lacks, and lines can't be removed from a ledger. So the file's journey is stored
  // under a new id, and the copy is deleted.
  await saveWithoutPosting(journey, ledgers, store);
  await ledgers.remove(copy.id);
  return journey.id;
}

/**
 * Adds journeys to the world. A journey is skipped if this world's copy is already up to date, so an import that failed
 * can be run again. If the copy lacks something that the file has, `choose` decides.
 */
export async function importJourneys(
  journeys: readonly Ledger[],
  ledgers: Ledgers,
  store: Store,
  choose: ChooseForCopy,
): Promise<ImportResult> {
  const result: ImportResult = { added: [], updated: [], present: [], ids: [] };
  // A file can hold two copies of one journey, and the second must not be taken for an update of the first.
  const existing = new Set(ledgers.all().map(({ id }) => id));
  for (const journey of journeys) {
    const name = journeyName(journey);
    const copies = ledgers
      .all()
      .filter((ledger) => existing.has(ledger.id) && journeyIdentity(ledger) === journeyIdentity(journey));
    const earlier = copies.find((ledger) => startsWithLines(journey, playedLines(ledger)));
    const copy = earlier ?? copies.at(-1);
    const isPresent = copies.some((ledger) => startsWithLines(ledger, journey.lines));
    const choice = isPresent ? "skip" : copy ? await choose(journeyName(copy), !earlier) : "add";
    if (choice === "skip") result.present.push(name);
    else if (copy && choice === "update") {
      result.ids.push(await updateCopy(copy.id, journey, ledgers, store));
      result.updated.push(name);
    } else {
      await saveWithoutPosting(journey, ledgers, store);
      result.ids.push(journey.id);
      result.added.push(name);
    }
  }
  return result;
}
