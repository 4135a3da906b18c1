import fs from "node:fs";
import { expect, test } from "vitest";
import { jsonSchemaOf, SCHEMA_FILE } from "../../../scripts/lib/rules-schema.js";
import { SHIPPED_RULES } from "../../../src/core/rules/catalogue";
import { readOwnRules } from "../../../src/core/rules/own-rules";
import { rulesSchema } from "../../../src/core/rules/rules";
import { readRulesFile, writeRulesFile } from "../../../src/core/rules/rules-file";
import { explainError } from "../../../src/ui/errors";
import { formatter } from "../../ui/rules/english";
import { adnd2e } from "../journeys";
import { house } from "./own-set";

const read = (text) => readRulesFile(new Blob([text]), 24);
const complaint = (text) => read(text).then(JSON.stringify, (error) => explainError(formatter, error));

function changed(path, value) {
  const rules = house({ notice: { trigger: "period", die: 20, bonus: [], target: 10 } });
  const keys = path.split(".");
  keys.slice(0, -1).reduce((inner, key) => inner[key], rules)[keys.at(-1)] = value;
  return JSON.stringify(rules);
}

test("the published JSON Schema is current: `node scripts/rules-schema.js` writes it", () => {
  expect(JSON.parse(fs.readFileSync(SCHEMA_FILE, "utf8"))).toEqual(jsonSchemaOf(rulesSchema));
});

test("the manual's example imports", async () => {
  const [, example] = /```json\n([^`]*)```/.exec(fs.readFileSync("docs/api-rules.md", "utf8"));
  expect((await read(example)).check).toEqual({ die: 10, lostWhen: "at-or-below" });
});

test.each(SHIPPED_RULES)("$id passes what a GM's set must", (rules) => {
  expect(readOwnRules({ ...rules, id: "mine" }, 24)).toEqual({ ...rules, id: "mine" });
});

test("a file that an editor has saved again imports the same", async () => {
  const text = writeRulesFile(readOwnRules(house(), 24));
  const reversed = Object.fromEntries(Object.entries(house()).reverse());
  const annotated = JSON.stringify({ $schema: "./rules.schema.json", ...reversed }, null, "\t");
  for (const saved of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`, annotated])
    expect(writeRulesFile(await read(saved))).toBe(text);
});

const target = (byOption) => ({ field: "terrain", byOption });

test.each([
  ["id", "AD-nd2e", "id: “AD-nd2e” clashes with “adnd2e”"],
  ["id", "my rules", `id: "my rules" can't be used as a key`],
  ["label", " ", "label: this can't be empty"],
  ["label", "x".repeat(81), "label: this is too long. The limit is 80"],
  ["colour", 1, "colour: a set of rules has no such field"],
  ["check", undefined, "check: this is missing"],
  ["check.die", 1e9, "check.die: this must be at most 1000"],
  ["check.die", "10", 'check.die: found "10", but expected number'],
  ["check.count", 11, "check.count: this must be at most 10"],
  ["check.lostWhen", "under", 'check.lostWhen: found "under", but expected ("below" |'],
  ["period", 0, "period: this must be at least 1"],
  ["period", 1.5, "period: this must be a whole number"],
  ["period", "daily", 'period: found "daily"'],
  ["period", 25, "period: a day in this world has only 24 hours"],
  ["pace.hoursPerDay", 25, "pace.hoursPerDay: a day in this world has only 24 hours"],
  ["fields.0.kind", "menu", 'fields.0.kind: found "menu"'],
  ["fields.0.options", [], "fields.0.options: this needs at least 1"],
  ["fields.0.initial", "moor", "fields.0.initial: there is no “moor” that fits here. Use one of: plains, hills"],
  ["fields.0.options.1.key", "Pla-ins", "fields.0.options.1.key: “Pla-ins” clashes with “plains”"],
  ["fields.0.options.1.key", "valueOf", "fields.0.options.1.key: “valueOf” is a reserved word"],
  ["fields.0.options.1.marks", ["sea", "sea"], "fields.0.options.1.marks: “sea” is used twice"],
  ["fields.0.options.1.instead", { when: "extra" }, "fields.0.options.1.instead.when: there is no “extra”"],
  ["fields.1.key", "constructor", "fields.1.key: “constructor” is a reserved word"],
  ["fields.1.key", "terrain", "fields.1.key: “terrain” clashes"],
  ["fields.1.excludes", "map", "fields.1.excludes: there is no “map”"],
  ["fields.1.waives", { kind: "in-range", field: "map" }, "fields.1.waives.field: there is no “map”"],
  ["fields.2.initial", -101, "fields.2.initial: this must be at least -100"],
  ["fields.2.initial", 0.5, "fields.2.initial: this must be a whole number"],
  ["fields.2.max", -200, "fields.2.max: this must be at least -100"],
  ["fields.2.quickChoices", [-500], "fields.2.quickChoices: this must be at least -100"],
  ["fields.2.shownWith", { field: "terrain", option: "sea" }, "fields.2.shownWith.option: there is no “sea”"],
  ["veer.die", 5, "veer.die: this must be even"],
  ["veer.limitDegrees", 30, "veer.limitDegrees: this must be at least 60"],
  ["veer.outwardUpTo", 7, "veer.outwardUpTo: this must be at most 6"],
  ["notice.bonus", ["luck"], "notice.bonus: there is no “luck”"],
  ["notice.target", target({ plains: 5 }), "notice.target.byOption.hills: this is missing"],
  ["notice.target", target({ plains: 5, hills: "x" }), 'notice.target.byOption.hills: found "x"'],
  ["notice.target", target({ plains: 5, hills: 5, sea: 5 }), "notice.target.byOption: there is no “sea”"],
])("%s of %j is refused by name", async (path, value, message) => {
  expect(await complaint(changed(path, value))).toContain(message);
});

test.each([
  ["", "not valid JSON"],
  [JSON.stringify(house()).slice(0, -9), "not valid JSON"],
  ["[]", "not a set of rules"],
  ["null", "not a set of rules"],
  ['{ "kind": "astray-backup", "format": 99, "journeys": [] }', "a backup of journeys, not a set of rules"],
  ['{ "name": "Mira", "type": "character" }', "not a set of rules"],
  [Buffer.from(JSON.stringify(house()), "latin1"), "Save it as UTF-8"],
  [JSON.stringify(house()).replace("{", '{"__proto__":{"spells":true},'), "__proto__: a set of rules has no such"],
])("a file that is no set is refused (%#)", async (text, message) => {
  expect(await complaint(text)).toContain(message);
});

test("a file over 1 MB is refused unread", async () => {
  await expect(readRulesFile({ size: 1_000_001, text: () => expect.unreachable() }, 24)).rejects.toThrow("tooBig");
});

test("control characters in a label or a hint become spaces, as they do in a journey's name", async () => {
  const text = " Deep\0\u001b\n\twoods\n";
  const options = [{ key: "woods", label: text }];
  const fields = [{ kind: "choice", key: "land", label: text, hint: text, initial: "woods", options }];
  const tidy = { label: "Deep woods", hint: "Deep woods" };
  expect(await read(JSON.stringify(house({ label: text, hint: text, fields })))).toMatchObject({
    ...tidy,
    fields: [{ ...tidy, options: [{ label: "Deep woods" }] }],
  });
  expect((await (await adnd2e({ name: text })).status()).name).toBe("Deep woods");
  await expect(read(changed("label", "\0"))).rejects.toMatchObject({ code: "rules.unnamed" });
});
