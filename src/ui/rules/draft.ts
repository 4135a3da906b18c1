import { SHIPPED_RULES } from "../../core/rules/catalogue";
import { needsCellMiles, tablesOf, USUAL_CELL_MILES } from "../../core/rules/features";
import type { Field, Option, Rules, Test } from "../../core/rules/rules";
import { bx } from "../../core/rules/sets/bx";
import { isReserved, isSameKey, keysOf, optionsOf } from "../../core/rules/validate";
import { foldCase } from "../text/fold-case";
import type { Formatter } from "../text/formatter";
import { causeLabel, encounterLevelLabel, fieldHint, fieldLabel, numberName, rowNote, rulesName } from "../text/labels";

// A draft is a rule set that the editor changes in place. Where the GM has typed something that is not a number, the
// draft holds NaN.

/** The prefix of a temporary key. When the draft is saved, the key is replaced by one made from the item's name. */
const PROVISIONAL_PREFIX = "unsaved--";
const MAX_KEY_LENGTH = 32;

let provisionalCount = 0;

export function provisionalKey(): string {
  return PROVISIONAL_PREFIX + ++provisionalCount;
}

/** Returns a copy of the rules that holds its own labels and hints, rather than relying on the language file. */
export function draftOf(formatter: Formatter, rules: Rules): Rules {
  // Copying through JSON separates the objects that a shipped set uses twice, so that each can be edited alone.
  const draft: Rules = JSON.parse(JSON.stringify(rules));
  draft.label = rulesName(formatter, rules);
  if (SHIPPED_RULES.includes(rules)) draft.check.label = numberName(formatter, rules);
  for (const field of draft.fields) {
    field.label = fieldLabel(formatter, rules, field.key);
    field.hint = fieldHint(formatter, rules, field.key) || undefined;
    for (const option of "options" in field ? field.options : [])
      option.label = causeLabel(formatter, rules, { field: field.key, option: option.key });
  }
  for (const level of draft.encounters?.levels ?? []) level.label = encounterLevelLabel(formatter, rules, level.key);
  for (const row of tablesOf(draft).flatMap(({ rows }) => rows)) row.note &&= rowNote(formatter, rules, row);
  return draft;
}

/** Returns a draft of a new rule set that starts as a copy of `rules`. */
export function draftCopyOf(formatter: Formatter, rules: Rules): Rules {
  const draft = draftOf(formatter, rules);
  return {
    ...draft,
    id: provisionalKey(),
    label: formatter.t("Editor.copyOf", { name: (draft.label ?? "").slice(0, 70) }),
  };
}

/** Returns the draft that "New rules" opens: a plain daily check, with some terrains and a route. */
export function blankDraft(formatter: Formatter): Rules {
  const template = draftCopyOf(formatter, bx);
  delete template.encounters;
  const fields = template.fields.filter(({ kind }) => kind === "choice");
  return { ...template, label: formatter.t("Editor.fresh"), fields, check: { ...bx.check } };
}

/** Makes a unique key, for use in macros, from the Latin letters and digits of a label. */
function keyFromLabel(label: string, taken: readonly string[]): string {
  const parts = foldCase(label.normalize("NFKD").replace(/[\p{M}'’]/gu, "")).match(/[a-z][a-z0-9]*/g);
  const stem = parts?.join("-").slice(0, MAX_KEY_LENGTH) ?? "own";
  for (let count = 1; ; count++) {
    const key = count === 1 ? stem : `${stem}-${count}`;
    if (!isReserved(key) && !taken.some((other) => isSameKey(key, other))) return key;
  }
}

/** Returns the draft with a permanent key in place of each provisional one. `ids` are the ids of all other sets. */
export function withPermanentKeys(draft: Rules, ids: readonly string[]): Rules {
  let json = JSON.stringify(draft);
  function replaceProvisionalKeys(
    items: readonly { key: string; label?: string }[],
    others: readonly string[] = [],
  ): void {
    const taken = [...others, ...items.map(({ key }) => key)];
    for (const { key, label = "" } of items.filter((item) => item.key.startsWith(PROVISIONAL_PREFIX))) {
      const permanentKey = keyFromLabel(label, taken);
      taken.push(permanentKey);
      json = json.replaceAll(`"${key}"`, `"${permanentKey}"`);
    }
  }
  replaceProvisionalKeys([{ key: draft.id, label: draft.label }], ids);
  replaceProvisionalKeys(draft.fields);
  for (const field of draft.fields) if ("options" in field) replaceProvisionalKeys(field.options);
  replaceProvisionalKeys(draft.encounters?.levels ?? []);
  return JSON.parse(json);
}

function repairEffect(draft: Rules, effect: Omit<Option, "key">): void {
  const { waives, replaces, instead } = effect;
  if (replaces && !keysOf(draft, "choice").includes(replaces)) delete effect.replaces;
  if (waives && "field" in waives && !keysOf(draft, "number").includes(waives.field)) delete effect.waives;
  if (instead && !keysOf(draft, "tick").includes(instead.when)) delete effect.instead;
  if (effect.instead) repairEffect(draft, effect.instead);
}

function repairField(draft: Rules, field: Field): void {
  if (field.kind === "choice") {
    const keys = optionsOf(draft, field.key);
    if (!keys.includes(field.initial)) field.initial = keys[0] ?? "";
    for (const option of field.options) repairEffect(draft, option);
  } else if (field.kind === "tick") {
    if (!keysOf(draft, "tick").includes(field.excludes ?? "")) delete field.excludes;
    if (field.follows?.length === 0) delete field.follows;
    repairEffect(draft, field);
  } else if (field.shownWith && !optionsOf(draft, field.shownWith.field).includes(field.shownWith.option)) {
    delete field.shownWith;
  }
}

/** Returns a test's target number, or the first of them if it has one for each option. */
export function firstTarget({ target }: Test): number {
  return typeof target === "number" ? target : (Object.values(target.byOption)[0] ?? 0);
}

function repairTest(draft: Rules, test: Test): void {
  const { target } = test;
  test.bonus = test.bonus.filter((key) => draft.fields.some((field) => field.key === key));
  if (typeof target === "number") return;
  const first = firstTarget(test);
  const targets = optionsOf(draft, target.field).map((key): [string, number] => [key, target.byOption[key] ?? first]);
  test.target = targets.length > 0 ? { ...target, byOption: Object.fromEntries(targets) } : first;
}

/** Repairs or removes references to fields and options, and supplies a cell's width if needed. Call it after any edit. */
export function repairReferences(draft: Rules): void {
  for (const field of draft.fields) repairField(draft, field);
  if (needsCellMiles(draft)) draft.cellMiles ??= USUAL_CELL_MILES;
  for (const test of [draft.notice, draft.plot]) if (test) repairTest(draft, test);
}
