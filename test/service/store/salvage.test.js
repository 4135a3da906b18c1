import fs from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { joinRuns } from "../../../src/core/ledger/join-runs";
import { lineSchema } from "../../../src/core/ledger/lines";
import { SHIPPED_RULES } from "../../../src/core/rules/catalogue";
import { writeBackup } from "../../../src/service/store/export-backup";
import { BackupImport } from "../../../src/service/store/import-backup";
import { readBackup } from "../../../src/service/store/read-backup";
import { latestParty, possibleRules, salvage } from "../../../src/service/store/salvage";
import { adnd2e, at } from "../../core/journeys";
import { anything, game, play } from "../../core/random-play";
import { DAY, fakeWorld, memoryStore } from "../fake-world";
import { fakeServer, linesOf, march, PAGED } from "./fake-server";

const pagesOf = (server, id) => [...server.settings.keys()].filter((name) => name.startsWith(`journey.${id}.page.`));
const checksOf = async (gm, id) => (await gm.api.log(id)).filter(({ kind }) => kind === "check");

function damage(server, name) {
  const text = server.settings.get(name);
  server.set(name, text.slice(0, 60) + (text[60] === "A" ? "B" : "A") + text.slice(61));
}

function goOn(gm, id, sets = SHIPPED_RULES) {
  return salvage(gm.store, id, possibleRules(gm.store.readableLinesOf(id), sets)[0], gm.client.newId);
}

const home = fakeServer();
const original = await home.tab();
const ID = await march(original, 18, { ...PAGED, name: "The Company" });
const [SETTINGS, PAGES, CHECKS] = [[...home.settings], pagesOf(home, ID), await checksOf(original, ID)];
await original.advance(DAY);

async function damagedCopy(names) {
  const server = fakeServer({ settings: SETTINGS, files: home.files });
  for (const name of names) damage(server, name);
  return { server, gm: await server.tab({ time: 18 * DAY }) };
}

test.each([
  ["the first page", [PAGES[0]]],
  ["a middle page", [PAGES[1]]],
  ["the latest page", [PAGES.at(-1)]],
  ["two pages", [PAGES[0], PAGES[2]]],
  ["two pages with one between them, after the first", [PAGES[1], PAGES[3]]],
  ["the head", [`journey.${ID}`]],
])("damage to %s costs only that history, and the journey goes on with the same dice", async (_, names) => {
  const { server, gm } = await damagedCopy(names);
  const [other, before] = [await server.store(), [...server.settings]];
  await gm.advance(0);
  expect(latestParty(gm.store.readableLinesOf(ID)).plan.name).toBe("The Company");
  expect([...server.settings]).toEqual(before);

  await goOn(gm, ID);
  const kept = await checksOf(gm, ID);
  expect(CHECKS).toEqual(expect.arrayContaining(kept));
  expect(CHECKS.length - kept.length).toBeLessThanOrEqual(45 * names.length);
  await gm.advance(DAY);
  expect(await gm.api.status(ID)).toEqual(await original.api.status(ID));
  expect((await checksOf(gm, ID)).slice(-8)).toEqual((await checksOf(original, ID)).slice(-8));
  expect(gm.cards.at(-1).card).toBeGreaterThanOrEqual(18);
  for (const store of [other, await server.store()])
    expect([linesOf(store, ID), store.unreadable()]).toEqual([linesOf(gm.store, ID), []]);
  expect(gm.store.readableLinesOf(ID).runs).toHaveLength(1);
  await expect(goOn(gm, ID)).rejects.toMatchObject({ code: "noLongerDamaged" });
});

test.each([1, 2])("if write %i of going on fails, it can be tried again", async (at) => {
  const { server, gm } = await damagedCopy([PAGES[1]]);
  const whole = await damagedCopy([PAGES[1]]);
  await goOn(whole.gm, ID);
  server.fault = { at: server.writes + at };
  await expect(goOn(gm, ID)).rejects.toMatchObject({ code: "writeFailed" });
  await goOn(gm, ID);
  expect(await checksOf(gm, ID)).toEqual(await checksOf(whole.gm, ID));
});

test("a backup can still restore the history that was lost with the first page", async () => {
  const { gm } = await damagedCopy([PAGES[0]]);
  await goOn(gm, ID);
  const { journeys } = await readBackup(
    new Blob(writeBackup({ journeys: original.ledgers.all() }).files),
    () => "restored",
  );
  await new BackupImport(journeys, { ...gm, choose: async () => "update" }).run();
  expect(gm.ledgers.all().map(({ id }) => id)).toEqual(["restored"]);
});

test("a damaged journey can be deleted, and one with nothing readable can't go on", async () => {
  const { server, gm } = await damagedCopy([...PAGES, `journey.${ID}`]);
  await expect(goOn(gm, ID)).rejects.toMatchObject({ code: "nothingToSalvage" });
  await gm.store.remove(ID);
  expect([gm.store.unreadable(), [...server.settings.keys()].filter((name) => name.includes(ID))]).toEqual([[], []]);
});

test("whichever page of format 1 is damaged, its journey goes on from where it was, under its rules", async () => {
  const fixture = (name) =>
    JSON.parse(fs.readFileSync(new URL(`../../fixtures/format-1/played-on/${name}.json`, import.meta.url)));
  const [{ settings, files }, { time, outside }] = [fixture("world"), fixture("expected")];
  const open = () => fakeServer({ settings: Object.entries(settings), files });
  const whole = await open().tab({ time, outside });
  const pages = Object.keys(settings).filter((name) => name.includes(".page."));
  expect(pages.length).toBeGreaterThan(1);
  for (const page of pages) {
    const [server, id] = [open(), page.split(".")[1]];
    damage(server, page);
    const gm = await server.tab({ time, outside });
    await goOn(gm, id, [...SHIPPED_RULES, whole.ledgers.get(id).rules]);
    // How far they have come today is counted from the legs, which the lost page may have held.
    expect(await gm.api.status(id)).toEqual({ ...(await whole.api.status(id)), today: expect.anything() });
  }
});

test.each(["adnd2e", "eternus"])("under %s, a gap anywhere leaves a ledger in order that imports", async (rules) => {
  const gaps = fc.tuple(game(rules, anything(rules)), fc.nat(), fc.nat(12));
  for (const [played, at, length] of fc.sample(gaps, { seed: 1989, numRuns: 60 })) {
    const { lines, cards, record } = (await play(played)).ledger();
    const from = at % lines.length;
    const runs = [lines.slice(0, from), lines.slice(from + length + 1)];
    if (from < 2) continue;
    const joined = joinRuns("joined", lines[0], runs, cards.length);
    const times = joined.record.map(({ time }) => time);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(joined.cards).toHaveLength(cards.length);
    if (record.at(-1).index > from + length && lines.at(-1).kind !== "undo")
      expect(joined.record.at(-1).party).toEqual(record.at(-1).party);
    expect(v.is(v.array(lineSchema), joined.lines)).toBe(true);
    await readBackup(new Blob(writeBackup({ journeys: [joined] }).files), () => "imported");
  }
});

test("if the date was set back in the lines that are lost, the party still sets out at its usual hour", async () => {
  const party = await adnd2e();
  await party.setTime(at(1, 20));
  const before = party.ledger().lines;
  await party.setTime(at(-50, 20));
  await party.answerJump("date-set");
  await party.setTime(at(-49, 20));
  const gapEnd = party.ledger().lines.length;
  await party.setTime(at(-48, 20));
  const store = memoryStore();
  await store.write(party.id, joinRuns(party.id, before[0], [before, party.ledger().lines.slice(gapEnd)], 3).lines);
  const gm = fakeWorld({ time: at(-48, 20), store });
  await gm.advance(DAY);
  const times = (await checksOf(gm, party.id)).map(({ time }) => time);
  expect(times).toEqual([at(-50, 8), at(-49, 8), at(-48, 8), at(-47, 8)]);
});
