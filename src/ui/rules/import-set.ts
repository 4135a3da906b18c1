import { isSameData } from "../../core/records";
import type { Rules } from "../../core/rules/rules";
import { readRulesFile, unknownMarks } from "../../core/rules/rules-file";
import { isSameKey } from "../../core/rules/validate";
import { readFileText } from "../../foundry/files";
import { ruleSets, storedSet } from "../../foundry/rules/rule-sets";
import { allKinds } from "../../foundry/terrain/own-kinds";
import type { Session } from "../session";
import { rulesName } from "../text/labels";
import { asCopy, askToReplace, dayHours, knownSets, saveRules } from "./save-rules";
import { withFreeName } from "./set-names";

/** If a different set has the same id, the GM chooses between replacing that set and importing a copy. */
async function saveImported(session: Session, read: Rules): Promise<string | null> {
  const formatter = session.formatter();
  const existing = knownSets(session).find(({ id }) => isSameKey(id, read.id));
  const rules = withFreeName(formatter, { ...read, id: existing?.id ?? read.id }, ruleSets());
  const edit = { rules, replaces: storedSet(rules.id) };
  if (!existing || isSameData(existing, rules)) return saveRules(session, edit);
  const text = formatter.t("Editor.replace.text", { name: rulesName(formatter, existing) });
  const answer = await askToReplace(formatter, formatter.t("Editor.replace.title"), text);
  return answer && saveRules(session, answer === "replace" ? edit : asCopy(session, read));
}

/** Imports a rules file. An unknown mark is only reported, since it may be a kind of terrain from another world. */
export async function importSet(session: Session, file: Blob): Promise<string | null> {
  const { t, list } = session.formatter();
  const read = await readRulesFile({ size: file.size, text: () => readFileText(file) }, dayHours(session));
  const report = await saveImported(session, read);
  const kindKeys = allKinds().map(({ key }) => key);
  const marks = unknownMarks(read, kindKeys);
  return report && marks.length > 0 ? `${report} ${t("Editor.unknownMarks", { marks: list(marks) })}` : report;
}
