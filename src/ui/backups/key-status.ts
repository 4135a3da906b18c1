import { inAnyWorld, updateBrowserState } from "../../foundry/store/browser-store";
import { paintLabels } from "../../foundry/terrain/paint-flags";
import { lockedScenes } from "../../foundry/terrain/read-painting";
import { labelOf, type UnreadableCause } from "../../service/store/envelope";
import type { SealedStore } from "../../service/store/sealed-store";
import { counted, type Formatter } from "../text/formatter";
import { sentencesListing } from "./name-lists";

/** What this browser records about a recovery code: the GM was "asked" to save it, or has confirmed it is "kept". */
type CodeNote = "asked" | "kept";

const CAUSES: readonly UnreadableCause[] = ["keyMissing", "newer", "damaged"];

/** Returns a short sentence for each reason why journeys or paint can't be read. What the GM set aside doesn't count. */
export function unreadableSummaries(
  store: SealedStore,
  formatter: Formatter,
): { cause: UnreadableCause; text: string }[] {
  const unreadable = store.unreadable().filter(({ aside }) => !aside);
  const paintLocked = lockedScenes().map(({ name }) => name);
  return CAUSES.flatMap((cause) => {
    const count = unreadable.filter((journey) => journey.cause === cause).length;
    const sentences = [
      ...(count > 0 ? [counted(formatter, `Backups.${cause}`, count)] : []),
      ...(cause === "keyMissing" ? sentencesListing(formatter, { paintLocked }) : []),
    ];
    return sentences.length > 0 ? [{ cause, text: sentences.join(" ") }] : [];
  });
}

/**
 * Whether journeys or paint depend on this browser's copy of a key, and `note` has not yet been recorded for that key's recovery
 * code.
 */
export function isCodeDue(store: SealedStore, note: CodeNote): boolean {
  const { ring } = store;
  if (ring.isSearching() || ring.isInFolder() || store.journeys().size + paintLabels().inUse.length === 0) return false;
  const noted = inAnyWorld(note);
  return ring.keys().some((key) => !noted.includes(labelOf(key)));
}

/** Records a note in this browser, for every key that it holds. */
export function noteCode(store: SealedStore, note: CodeNote): Promise<void> {
  return updateBrowserState({ [note]: store.ring.keys().map(labelOf) });
}
