import { expect, test } from "vitest";
import { house } from "../core/rules/own-set.js";
import { call, counts, sees, tableFor } from "./gm.js";
import { reload, shot } from "./harness.js";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const group = (scope, name) => scope.getByRole("group", { name, exact: true });
const sets = (gm) => gm.locator("#astray-sets");
const editor = (gm) => gm.locator(".astray-editor");
const dialog = (gm, text) => gm.locator("dialog", { hasText: text });
const stored = (gm) => gm.evaluate(() => game.settings.get("astray", "rules").sets);
const ours = (changes) => house({ label: "Ours", ...changes });

/** Stores the sets from one GM's page, and waits until the other's has them. */
async function store(from, to, list) {
  await from.evaluate((sets) => game.settings.set("astray", "rules", { sets }), list);
  await expect.poll(() => stored(to)).toEqual(list);
}

async function openSets(gm) {
  await call(gm, "list");
  await gm.evaluate(() => new (game.settings.menus.get("astray.rules").type)().render({ force: true }));
}

async function twoGms() {
  const table = await tableFor();
  const gms = [await table.join("gm", { canvas: "off" }), await table.join("cogm", { canvas: "off" })];
  await store(...gms, [ours()]);
  for (const gm of gms) await openSets(gm);
  return gms;
}

async function edit(gm, label, value, name = "Ours") {
  await button(group(sets(gm), name).first(), "Edit").click();
  await editor(gm).getByLabel(label).first().fill(value);
}

const save = (gm) => button(editor(gm), "Save").click();
const give = (gm, data) =>
  sets(gm)
    .locator("input[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(JSON.stringify(data)) });

test("two GMs' edits of one set are both kept, or the second is asked", async () => {
  const [gm, other] = await twoGms();
  await edit(gm, "Dice", "d12");
  await edit(other, "By, in degrees", "30");
  await save(other);
  await expect.poll(() => stored(gm)).toMatchObject([{ veer: { stepDegrees: 30 } }]);
  await save(gm);
  await sees(sets(gm).getByRole("status"), /those changes are kept too/);
  expect(await stored(gm)).toMatchObject([{ check: { die: 12 }, veer: { stepDegrees: 30 } }]);
  await counts(editor(gm), 0);

  await edit(gm, "Dice", "d20");
  await store(other, gm, [ours({ check: { die: 8, lostWhen: "below" } })]);
  await save(gm);
  await dialog(gm, "different changes to “Ours”").waitFor();
  await shot(gm, "rules-changed");
  await button(dialog(gm), "Cancel").click();
  await counts(dialog(gm), 0);
  expect(await editor(gm).getByLabel("Dice").inputValue()).toBe("d20");
  await save(gm);
  await button(dialog(gm), "No").click();
  await counts(editor(gm), 0);
  expect(await stored(gm)).toMatchObject([{ check: { die: 8 } }, { label: "Ours (copy)", check: { die: 20 } }]);

  await edit(gm, "Dice", "d4");
  await store(other, gm, []);
  await save(gm);
  await button(dialog(gm, "just deleted “Ours”"), "Yes").click();
  await expect.poll(() => stored(other)).toMatchObject([{ id: "house", check: { die: 4 } }]);
});

test("a set that changes while a question is open is asked about again", async () => {
  const [gm, other] = await twoGms();
  await give(gm, ours({ period: 4 }));
  await dialog(gm, "Replace your rules?").waitFor();
  await store(other, gm, [ours({ period: 2 })]);
  await button(dialog(gm), "Yes").click();
  await dialog(gm, "different changes").waitFor();
  await store(other, gm, []);
  await button(dialog(gm, "different changes"), "Yes").click();
  await button(dialog(gm, "just deleted"), "No").click();
  await counts(dialog(gm), 0);
  expect(await stored(gm)).toEqual([]);

  await store(other, gm, [ours()]);
  await call(gm, "start", { rules: "house", conditions: { terrain: "hills" } });
  await button(group(sets(gm), "Ours"), "Edit").click();
  await button(group(editor(gm), "Hills"), "Remove").click();
  await save(gm);
  await dialog(gm, "takes its place").waitFor();
  await store(other, gm, [ours({ period: 2 })]);
  await button(dialog(gm), "Yes").click();
  await button(dialog(gm, "different changes"), "Yes").click();
  await sees(sets(gm).getByRole("status"), /applies from now on/);
});

test("closing the question imports nothing, a backup is named, and no two sets get one name", async () => {
  const gm = await (await tableFor()).join("gm", { canvas: "off" });
  await store(gm, gm, [ours(), ours({ id: "twin" })]);
  await reload(gm);
  await openSets(gm);
  await give(gm, ours({ period: 4 }));
  await dialog(gm).locator("[data-action=close]").click();
  await counts(dialog(gm), 0);
  await give(gm, { kind: "astray-backup", format: 2, journeys: [] });
  await sees(sets(gm).getByRole("alert"), /a backup of journeys.*Backup and key/);
  expect(await stored(gm)).toEqual([ours(), ours({ id: "twin" })]);

  await edit(gm, "Dice", "d12");
  await save(gm);
  await sees(sets(gm).getByRole("status"), /“Ours” is saved/);
  await counts(editor(gm), 0);
  await give(gm, ours({ id: "third" }));
  await sees(sets(gm).getByRole("status"), /“Ours 2” is saved/);

  await edit(gm, "Name", " ours", "Ours 2");
  await save(gm);
  await sees(editor(gm).getByRole("alert"), /^Name: another set of rules is already called “ours”/);
  await editor(gm).getByLabel("Name").first().fill("House rules");
  await group(editor(gm), "Hills").getByLabel("Number").fill("20%");
  await save(gm);
  await sees(editor(gm).getByRole("alert"), /“20%” is a percentage/);
  await shot(editor(gm), "rules-percentage");
  await group(editor(gm), "Hills").getByLabel("Number").fill("2");
  await save(gm);
  await counts(editor(gm), 0);
  await button(sets(gm), "New rules").click();
  expect(await editor(gm).getByLabel("Name").first().inputValue()).toBe("House rules 2");
});

test("an import reports the marks that are neither built in nor kinds of this world", async () => {
  const gm = await (await tableFor()).join("gm", { canvas: "off" });
  await call(gm, "setTerrainKind", { name: "Lake", countsAs: "sea" });
  await openSets(gm);
  const rules = ours();
  rules.fields.find(({ kind }) => kind === "choice").options[0].marks = ["forrest", "lake", "delta"];
  await give(gm, rules);
  await sees(sets(gm).getByRole("status"), /no map will set them: forrest\./);
  expect(await stored(gm)).toHaveLength(1);
});
