import { entryAt, openLedger } from "../../core/ledger/ledger";
import type { Line } from "../../core/ledger/lines";
import { Refusal } from "../../core/refusal";
import { journeyName } from "../../service/store/export-backup";
import { playedLines, startsWithLines } from "../../service/store/journey-copies";
import type { RecoveredJourney, SealedStore } from "../../service/store/sealed-store";
import { confirm } from "../commands/confirm";
import { warn } from "../errors";
import type { Session } from "../session";
import { dateAndTime, type Formatter } from "../text/formatter";

// A journey that was set aside can become readable again after the GM has imported a backup of it.

/** One such journey in the backup window. */
export interface RecoveredContext {
  id: string;
  name: string;
  /** Says how far each copy has got. */
  text: string;
}

function nameOf({ id, lines }: RecoveredJourney): string {
  return journeyName(openLedger(id, lines));
}

export function recoveredContexts(store: SealedStore, formatter: Formatter): RecoveredContext[] {
  const reached = (lines: readonly Line[]): string => dateAndTime(formatter, entryAt(openLedger("", lines)).time);
  return store.recovered().map((journey) => ({
    id: journey.id,
    name: nameOf(journey),
    text: formatter.t("Backups.recovered.text", {
      recovered: reached(journey.lines),
      imported: reached(journey.copy.lines),
    }),
  }));
}

async function keep(session: Session, store: SealedStore, journey: RecoveredJourney, choice: string): Promise<string> {
  if (choice === "both") await store.clearAside([journey.id]);
  else await store.remove(choice === "recovered" ? journey.copy.id : journey.id);
  // The recovered journey may be behind the clock, and listing the journeys makes them catch up.
  session.api.list().catch((error: unknown) => warn(session, error));
  return session.formatter().t(`Backups.recovered.kept.${choice}`, { name: nameOf(journey) });
}

/** Wherever one copy has all that was played in the other, keeps only that one. Returns what was done. */
export async function keepFullerCopies(session: Session, store: SealedStore): Promise<string[]> {
  const done = [];
  for (const journey of store.recovered()) {
    const [recovered, imported] = [journey.lines, journey.copy.lines];
    if (startsWithLines(recovered, playedLines(imported))) done.push(await keep(session, store, journey, "recovered"));
    else if (startsWithLines(imported, recovered)) done.push(await keep(session, store, journey, "imported"));
  }
  return done;
}

/** Carries out the GM's choice, which is "recovered", "imported" or "both". It asks before it deletes a copy. */
export async function chooseCopy(session: Session, store: SealedStore, id: string, choice: string): Promise<string[]> {
  const { t } = session.formatter();
  if (choice !== "both" && !(await confirm(t(`Backups.recovered.${choice}`), t("Backups.recovered.warning"))))
    return [];
  const journey = store.recovered().find((each) => each.id === id);
  if (!journey) throw new Refusal("copyAlreadyChosen");
  return [await keep(session, store, journey, choice)];
}
