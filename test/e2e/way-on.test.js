import { expect, test } from "vitest";
import { call, click, fillIn, journeyWindow, lastCard, orderDialog, question, sees, tableFor } from "./gm.js";
import { shot } from "./harness.js";
import { advance, HOUR, start } from "./map-steps.js";

const HEX_COLUMNS = 4;

test("a party goes round a lake, and on to the edge of the map, by the main button", async () => {
  const table = await tableFor({ grid: HEX_COLUMNS });
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    const lake = [19, 20, 21, 22].flatMap((column) => [17, 18].map((row) => ({ column, row, terrain: "sea" })));
    const cells = lake.map((cell) => ({ ...cell, impassable: true }));
    return game.modules.get("astray").api.paint(game.scenes.active, cells);
  });
  const journey = { rules: "bx", byCells: true, milesPerDay: 48, ask: "daily", conditions: { guide: true } };
  const id = await start(gm, { ...journey, course: { label: "2012" } });
  const window = journeyWindow(gm);
  const status = () => call(gm, "status", id);
  await call(gm, "open", id);

  await click(window, "Travel until");
  await sees(window, /which is impassable.*Go round, and travel on/);
  await shot(gm, "way-on-lake");
  await click(window, "Go round, and travel on");
  await sees(window, /18:00 Resting/);

  // A form that is left open follows the party, and keeps what was typed.
  await click(window, "Set course…");
  const distance = orderDialog(gm).getByLabel("Goal after");
  const before = await distance.getAttribute("placeholder");
  await fillIn(orderDialog(gm), { Heading: "300" });
  await advance(gm, 15.5 * HOUR);
  await call(gm, "answerConditions", id, {});
  await expect.poll(() => distance.getAttribute("placeholder")).not.toBe(before);
  expect(await orderDialog(gm).getByLabel("Heading", { exact: true }).inputValue()).toBe("300");
  await shot(gm, "way-on-round");
  await click(orderDialog(gm), "Close");
  await click(window, "Travel until");
  await expect.poll(status).toMatchObject({ stop: "arrived", actual: { cell: { label: "2012" } } });

  await call(gm, "setPlan", id, { milesPerDay: 600 });
  await call(gm, "setCourse", id, "N");
  await click(window, "Travel until");
  await sees(lastCard(gm), /They stop at the edge of the map/);
  await sees(window, /Set course… They get across/);
  expect([(await status()).believed.cell.row, await question(gm).count()]).toEqual([1, 0]);
});
