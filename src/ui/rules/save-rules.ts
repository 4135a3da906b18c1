import { entryAt } from "../../core/ledger/ledger";
import { isSameData } from "../../core/records";
import { mergeRules } from "../../core/rules/merge";
import { readOwnRules, savedRules } from "../../core/rules/own-rules";
import type { Rules } from "../../core/rules/rules";
import { hoursInDay } from "../../core/schedule";
import { changeSets, ruleSets, storedSet, storedSets, type StoredSet } from "../../foundry/rules/rule-sets";
import { confirm } from "../commands/confirm";
import type { Session } from "../session";
import type { Formatter } from "../text/formatter";
import { rulesName } from "../text/labels";
import { consequences, journeysUsingRules } from "./consequences";
import { draftCopyOf, provisionalKey, withPermanentKeys } from "./draft";
import { followStoredRules } from "./follow-rules";
import { refuseTakenName, withFreeName } from "./set-names";

/** A set to store, and the stored set that the GM means it to replace. `replaces` is undefined for a new set. */
interface Edit {
  rules: Rules;
  replaces: Rules | undefined;
  /** Whether to keep any changes that another GM has since saved to other parts of the set. */
  mayMerge?: boolean;
  /** Whether its id has only just been made, so that it can have another if a GM takes that one first. */
  hasNewId?: boolean;
}

export function dayHours({ clock }: Session): number {
  return hoursInDay(clock.calendar());
}

/** Returns the rule sets that a new journey can use, followed by those that exist only inside a journey. */
export function knownSets({ ledgers }: Session): Rules[] {
  const all = [...ruleSets(), ...ledgers.all().map(({ rules }) => rules)];
  return all.filter((rules, index) => all.findIndex(({ id }) => id === rules.id) === index);
}

/** Validates a draft and returns it as it would be stored. A new set never gets the id of a set that a journey uses. */
export function finalizeDraft(session: Session, draft: Rules): Rules {
  const ids = knownSets(session).map(({ id }) => id);
  const hours = dayHours(session);
  // `withPermanentKeys` copies through JSON, so validate first to refuse values that JSON would lose, such as NaN.
  return readOwnRules(withPermanentKeys(readOwnRules(draft, hours), ids), hours);
}

/** Returns an edit that stores the rules as a new set, beside the one that has their id. */
export function asCopy(session: Session, rules: Rules): Edit {
  const formatter = session.formatter();
  const copy = withFreeName(formatter, draftCopyOf(formatter, rules), ruleSets());
  return { rules: finalizeDraft(session, copy), replaces: undefined, hasNewId: true };
}

function lossesUnder(session: Session, rules: Rules): string[] {
  const journeys = journeysUsingRules(session.ledgers.all(), rules.id);
  return journeys.flatMap((ledger) => consequences(session.formatter(), ledger, rules));
}

/** Asks whether to replace a set of rules (Yes) or keep both (No). Returns null if the GM cancels or closes it. */
export async function askToReplace({ t }: Formatter, title: string, text: string): Promise<"replace" | "both" | null> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title },
    content: `<p>${foundry.utils.escapeHTML(text)}</p>`,
    buttons: [{ action: "cancel", label: t("Editor.command.cancel"), icon: "fa-solid fa-ban" }],
    modal: true,
    rejectClose: false,
  });
  if (typeof answer !== "boolean") return null;
  return answer ? "replace" : "both";
}

/** Asks what to do about a set that another GM has changed or deleted. Returns null if the GM cancels. */
async function askAboutChange(session: Session, rules: Rules, current: Rules | undefined): Promise<Edit | null> {
  const formatter = session.formatter();
  const { t } = formatter;
  const data = { name: rulesName(formatter, current ?? rules) };
  if (!current) {
    const restores = await confirm(t("Editor.deleted.title"), t("Editor.deleted.text", data));
    return restores ? { rules, replaces: undefined } : null;
  }
  const answer = await askToReplace(formatter, t("Editor.changed.title"), t("Editor.changed.text", data));
  return answer && (answer === "replace" ? { rules, replaces: current } : asCopy(session, rules));
}

/** Stores a set, unless the list is no longer the one that it was checked against. Returns whether it did. */
function storeIfUnchanged({ ledgers }: Session, rules: Rules, checked: readonly StoredSet[]): Promise<boolean> {
  const index = checked.findIndex((set) => set.rules?.id === rules.id);
  return changeSets(
    (sets) => (storedSets() === checked ? sets.toSpliced(index < 0 ? sets.length : index, 1, savedRules(rules)) : null),
    journeysUsingRules(ledgers.all(), rules.id).map(({ id }) => id),
  );
}

/** Brings the journeys that use a stored set up to date. Returns a report of what was done. */
async function updateJourneys(session: Session, rules: Rules): Promise<string> {
  const { ledgers } = session;
  const formatter = session.formatter();
  const names = [];
  for (const ledger of journeysUsingRules(ledgers.all(), rules.id)) {
    if (await followStoredRules(session, ledger.id)) names.push(entryAt(ledger).party.plan.name);
  }
  const data = { name: rulesName(formatter, rules), journeys: formatter.list(names) };
  return formatter.t(names.length > 0 ? "Editor.followed" : "Editor.saved", data);
}

/**
 * Stores an edit once the GM has agreed to all that it would replace or remove. Another GM can act while a question is
 * open, or save at the same moment, and the checks then start again. Returns a report of what was done, or null if the
 * GM cancels.
 */
export async function saveRules(session: Session, edit: Edit, acceptedLosses: string[] = []): Promise<string | null> {
  const { rules, replaces, mayMerge } = edit;
  const [checked, current] = [storedSets(), storedSet(rules.id)];
  if (current && edit.hasNewId)
    return saveRules(session, { ...edit, rules: finalizeDraft(session, { ...rules, id: provisionalKey() }) });
  if (!isSameData(current, replaces) && !isSameData(current, rules)) {
    const merged = mayMerge && replaces && current && mergeRules(replaces, rules, current, dayHours(session));
    if (merged && !isSameData(merged, rules)) {
      const report = await saveRules(session, { rules: merged, replaces: current }, acceptedLosses);
      return report && `${report} ${session.formatter().t("Editor.merged")}`;
    }
    const chosen = await askAboutChange(session, rules, current);
    return chosen && saveRules(session, chosen, acceptedLosses);
  }
  refuseTakenName(session.formatter(), rules, ruleSets());
  const losses = lossesUnder(session, rules);
  if (losses.some((loss) => !acceptedLosses.includes(loss))) {
    const accepts = await confirm(session.formatter().t("Editor.gone.title"), losses.join(" "));
    return accepts ? saveRules(session, { rules, replaces }, losses) : null;
  }
  if (!(await storeIfUnchanged(session, rules, checked))) return saveRules(session, edit, acceptedLosses);
  return [await updateJourneys(session, rules), ...losses].join(" ");
}
