import { Refusal } from "../../core/refusal";
import { ruleSets } from "../../foundry/rules/rule-sets";
import type { ReadableLines } from "../../service/store/readable-lines";
import { latestParty, possibleRules, salvage } from "../../service/store/salvage";
import type { SealedStore } from "../../service/store/sealed-store";
import { confirm } from "../commands/confirm";
import { warn } from "../errors";
import type { Session } from "../session";
import { dateAndTime, type Formatter } from "../text/formatter";
import { rulesName } from "../text/labels";

/** One damaged journey in the backup window. */
export interface DamagedContext {
  id: string;
  name: string;
  /** Says how far the journey can be read. */
  text: string;
  canSalvage: boolean;
  /** The sets to choose from, likeliest first. It is empty unless the page that named the rules is lost. */
  rules: { id: string; name: string }[];
}

function damagedName(readable: ReadableLines, { t }: Formatter): string {
  return latestParty(readable)?.plan.name ?? t("Backups.salvage.nameless");
}

function damagedIds(store: SealedStore): string[] {
  return store.unreadable().flatMap(({ id, cause }) => (cause === "damaged" ? [id] : []));
}

export function damagedContexts(store: SealedStore, formatter: Formatter): DamagedContext[] {
  return damagedIds(store).map((id) => {
    const readable = store.readableLinesOf(id);
    const latest = readable.runs.flat().findLast((line) => "party" in line);
    const sets = latest ? possibleRules(readable, ruleSets()) : [];
    return {
      id,
      name: damagedName(readable, formatter),
      text: latest
        ? formatter.t("Backups.salvage.readable", { moment: dateAndTime(formatter, latest.time) })
        : formatter.t("Refusal.nothingToSalvage"),
      canSalvage: latest !== undefined,
      rules: sets.length > 1 ? sets.map((rules) => ({ id: rules.id, name: rulesName(formatter, rules) })) : [],
    };
  });
}

/** Asks the GM, and lets a damaged journey go on. `rulesId` is the GM's choice of rules, if there was one to make. */
export async function salvageJourney(
  session: Session,
  store: SealedStore,
  id: string,
  rulesId: string | undefined,
): Promise<string[]> {
  const formatter = session.formatter();
  const readable = store.readableLinesOf(id);
  const name = damagedName(readable, formatter);
  if (!(await confirm(formatter.t("Backups.salvage.goOn"), formatter.t("Backups.salvage.goOnText", { name }))))
    return [];
  const sets = possibleRules(readable, ruleSets());
  await salvage(store, id, sets.find((rules) => rules.id === rulesId) ?? sets[0], () => foundry.utils.randomID());
  // The clock may have moved on since the damage, and listing the journeys makes them catch up.
  session.api.list().catch((error: unknown) => warn(session, error));
  return [formatter.t("Backups.salvage.done", { name })];
}

/** Asks the GM, and deletes a damaged journey. */
export async function deleteDamaged(store: SealedStore, id: string, formatter: Formatter): Promise<string[]> {
  const name = damagedName(store.readableLinesOf(id), formatter);
  if (!(await confirm(formatter.t("Backups.salvage.delete"), formatter.t("Backups.salvage.deleteText", { name }))))
    return [];
  // Another GM may have let it go on while the question was open.
  if (!damagedIds(store).includes(id)) throw new Refusal("noLongerDamaged");
  await store.remove(id);
  return [formatter.t("Backups.salvage.deleted", { name })];
}
