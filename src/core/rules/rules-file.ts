import * as v from "valibot";
import { ROUTE_MARKS, TERRAIN_MARKS } from "../map/marks";
import { isRecord } from "../records";
import { messageOf, Refusal } from "../refusal";
import { validateCosts } from "./costs";
import { allOptions } from "./features";
import { readSavedRules } from "./own-rules";
import type { Rules } from "./rules";

const MAX_BYTES = 1_000_000;

export interface RulesFile {
  size: number;
  text(): Promise<string>;
}

/** Text editors find a file's JSON Schema by the `$schema` key. The key is not part of the set. */
const withSchemaKey = v.looseObject({ $schema: v.string() });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal("rules.notJson", { cause: messageOf(error) });
  }
}

/** Says what is wrong with a file of another kind altogether, for which naming a missing field would be no help. */
function refuseOtherFile(data: unknown): void {
  if (isRecord(data) && ["period", "pace", "fields", "check", "veer"].some((key) => key in data)) return;
  throw new Refusal(isRecord(data) && "journeys" in data ? "rules.isBackup" : "rules.otherFile");
}

export async function readRulesFile(file: RulesFile, dayHours: number): Promise<Rules> {
  if (file.size > MAX_BYTES) throw new Refusal("rules.tooBig");
  const text = await file.text();
  // Refuse a file that is not valid UTF-8 text. Its garbled characters could otherwise end up in a name.
  if (/[\ufffd\0]/.test(text)) throw new Refusal("rules.notText");
  const data = parseJson(text);
  refuseOtherFile(data);
  if (v.is(withSchemaKey, data)) Reflect.deleteProperty(data, "$schema");
  const rules = readSavedRules(data, dayHours);
  validateCosts(rules);
  return rules;
}

export function writeRulesFile(rules: unknown): string {
  return `${JSON.stringify(rules, null, 2)}\n`;
}

/** Returns the marks that a set's options and encounter rows list, and that are neither built in nor among `kindKeys`. */
export function unknownMarks(rules: Rules, kindKeys: readonly string[]): string[] {
  const known = [...TERRAIN_MARKS, ...ROUTE_MARKS, ...kindKeys];
  const options = allOptions(rules);
  // A row can also name an option.
  const ofRows = (rules.encounters?.ground ?? [])
    .flatMap(({ terrain = [], route = [] }) => [...terrain, ...route])
    .filter((key) => !options.some((option) => option.key === key));
  return [...new Set([...options.flatMap(({ marks = [] }) => marks), ...ofRows])].filter(
    (mark) => !known.includes(mark),
  );
}
