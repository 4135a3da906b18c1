import { expect, test } from "vitest";
import {
  call,
  click,
  counts,
  fillIn,
  giveOrder,
  journeyWindow,
  lastCard,
  question,
  sees,
  seesUnfolded,
  startDialog,
  tableFor,
} from "./gm.js";
import { dragToken, shot } from "./harness.js";
import { middle } from "./map-steps.js";

const HEX_COLUMNS = 4;
const close = ({ x, y }) => ({ x: expect.closeTo(x, -1), y: expect.closeTo(y, -1) });

test("five days of Chult: lost on two mornings, and told where they are on the third", async () => {
  const table = await tableFor({ grid: HEX_COLUMNS });
  const gm = await table.join("gm", { canvas: "off" });
  const player = await table.join("player", { viewport: { width: 900, height: 600 } });
  await gm.evaluate(() => game.scenes.active.update({ "grid.distance": 10 }));
  const home = await middle(gm);
  /** The point some hexes east and south of the start. */
  const hex = (east, south) => ({ x: home.x + east * 86.6, y: home.y + south * 100 });

  await gm.locator('[data-tool="astray"]').click();
  await click(journeyWindow(gm), /journey/i);
  await fillIn(startDialog(gm), { Rules: "toa" });
  await sees(startDialog(gm), /Chult in 10-mile hexes.*DC 15/);
  await fillIn(startDialog(gm), { Heading: "", "Survival bonus": "4", "Party token": { label: "Party (Overland)" } });
  await shot(startDialog(gm), "toa-start");
  await click(startDialog(gm), "Start the journey");
  await counts(startDialog(gm), 0);
  const [{ id }] = await call(gm, "list");

  async function dragSouth({ isAsked }) {
    const { x, y } = await middle(player);
    await player.evaluate((point) => canvas.pan({ ...point, scale: 0.5 }), { x, y });
    await dragToken(player, "Party", { x, y: y + 100 });
    await (isAsked ? click(question(gm), "Accept and travel") : click(gm.locator(".astray-step"), "Travel there"));
    await sees(journeyWindow(gm), "Drag their token");
    await counts(gm.locator(".application.astray"), 1);
  }
  async function marchSouth(dice, { isAsked = true } = {}) {
    await giveOrder(journeyWindow(gm), "Enter dice…", dice);
    await dragSouth({ isAsked });
  }

  await marchSouth({ Check: "2", Direction: "2" }, { isAsked: false });
  await seesUnfolded(lastCard(gm), /Lost, and unaware.*DC 15.*They really head NE /);
  await marchSouth({ Check: "2", Direction: "3" });
  await seesUnfolded(lastCard(gm), /Still lost \(table's d20: 2 \+4, against 15\)/);
  expect(await middle(player)).toEqual(close(hex(0, 2)));

  await marchSouth({ Check: "20" });
  await sees(lastCard(gm), /They work out where they really are: 3 hexes from where they thought/);
  await shot(lastCard(gm), "toa-found");
  expect(await middle(player)).toEqual(close(hex(0, 3)));
  await click(lastCard(gm), "Move the token to the truth");
  await expect.poll(() => middle(player)).toEqual(close(hex(2, 0)));
  await dragSouth({ isAsked: false });

  for (const check of ["11", "15"]) await marchSouth({ Check: check });
  await expect.poll(() => middle(player)).toEqual(close(hex(2, 3)));
  expect(await call(gm, "status", id)).toMatchObject({ state: "on-course", offBy: 0, activity: "idle" });
  expect(await gm.evaluate(() => game.time.worldTime / 3600)).toBe(4 * 24 + 16);
  const checks = (await call(gm, "log", id)).filter(({ kind }) => kind === "check");
  expect(checks.map(({ lost }) => lost)).toEqual([true, true, false, false, false]);
  expect(await player.locator(".astray-card, #notifications > *").count()).toBe(0);
});

test("dnd5e's rules version picks the suggested set, and the editor refuses a table with a gap", async () => {
  const table = await tableFor({ system: "dnd5e" });
  const gm = await table.join("gm", { canvas: "off" });
  const suggested = async () => (await call(gm, "status", await call(gm, "start", {}))).rules;
  expect(await suggested()).toBe("dnd5e");
  await gm.evaluate(() =>
    game.settings.register("dnd5e", "rulesVersion", { scope: "world", type: String, default: "modern" }),
  );
  expect(await suggested()).toBe("dnd2024");
  await gm.evaluate(() => game.settings.set("dnd5e", "rulesVersion", "legacy"));
  expect(await suggested()).toBe("dnd5e");

  await gm.evaluate(() => new (game.settings.menus.get("astray.rules").type)().render({ force: true }));
  const [sets, editor] = [gm.locator("#astray-sets"), gm.locator(".astray-editor")];
  await sees(sets, /Shadowdark \(each hex\) A check on leaving each 6-mile hex/);
  await shot(sets, "rules-sets");
  await click(sets, "New rules");
  await fillIn(editor, { "They head": "table-never" });
  await fillIn(editor, { "The table's dice": "2d6" });
  const row = (number) => editor.getByRole("group", { name: `Row ${number}` });
  await fillIn(row(1), { From: "2" });
  await click(editor, "Add a row");
  await fillIn(row(3), { "The party": "note" });
  await fillIn(row(3), { Note: "They find old tracks.", From: "8" });
  await click(editor, "Save");
  await sees(editor.getByRole("alert"), /Row 3, From: there is a gap next to row 3. No row takes a roll of 7/);
  await shot(editor, "rules-table");
  await fillIn(row(3), { From: "7" });
  await click(editor, "Save");
  await sees(sets.getByRole("status"), /is saved/);
  expect(await gm.evaluate(() => game.settings.get("astray", "rules").sets)).toMatchObject([{ format: 2 }]);
});
