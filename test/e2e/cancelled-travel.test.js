/* global Actor */
import { expect, test } from "vitest";
import * as screen from "./gm.js";
import { shot } from "./harness.js";
import { orders } from "./map-steps.js";

const { advance, call, click, counts, fillIn, hoursOn, journeyWindow, orderDialog, question, sees, tableFor, tick } =
  screen;

const SAFE = { rules: "toa", course: "N", conditions: { bonus: 30, storm: true } };

test("a dialog that is refused or closed leaves the clock, the journeys and what was typed", async () => {
  const table = await tableFor();
  const gm = await table.join("gm", { canvas: "off" });
  const ids = [
    await call(gm, "start", { ...SAFE, name: "First" }),
    await call(gm, "start", { ...SAFE, name: "Second" }),
  ];
  const [first, second] = ids.map((id) => question(gm).locator(`[data-journey="${id}"]`));
  const status = () => call(gm, "status", ids[0]);
  async function closeAndExpect(...expected) {
    await click(question(gm), "Close");
    await counts(question(gm), 0);
    expect([await orders(gm, ids[0]), await hoursOn(gm)]).toEqual(expected);
  }
  await advance(gm, 20);
  await call(gm, "open", ids[0]);

  await click(journeyWindow(gm), "Travel until");
  await fillIn(second, { "Survival bonus": "3", "Die rolled": "99" });
  await sees(second, /Cleared since yesterday: Tropical storm.*12 or more passes\. Leave out the \+3/);
  await tick(second, "Tropical storm").check();
  await sees(second, /Disadvantage: roll twice/);
  await click(question(gm), "Accept and travel");
  await sees(question(gm).getByRole("alert"), /99/);
  await shot(question(gm), "two-mornings");
  await closeAndExpect(["start"], 20);

  // The second answer is good, but can't be saved.
  await click(journeyWindow(gm), "Travel until");
  expect(await second.getByLabel("Die rolled").inputValue()).toBe("99");
  await fillIn(second, { "Die rolled": "20" });
  table.server.failWrite(1, { match: ({ keys }) => keys.some((key) => key.includes(ids[1])) });
  await click(question(gm), "Accept and travel");
  await counts(first, 0);
  await sees(question(gm).getByRole("alert"), /\w/);
  await closeAndExpect(["start", "setConditions"], 20);
  table.errors.length = 0;
  await call(gm, "undo", ids[0]);
  await call(gm, "end", ids[1]);

  // An open form's note follows the journey.
  await click(journeyWindow(gm), "Enter dice");
  await call(gm, "setConditions", ids[0], { terrain: "coast" });
  await sees(orderDialog(gm), /DC 10/);
  await click(orderDialog(gm), "Close");
  await call(gm, "undo", ids[0]);

  await call(gm, "makeLost", ids[0]);
  await call(gm, "makeAware", ids[0]);
  await click(journeyWindow(gm), "Travel on");
  await first.waitFor();
  await closeAndExpect(["start", "makeLost", "makeAware"], 20);
  expect((await status()).stop).toBe("realised");

  // A camp that is ordered from the dialog is not broken by the button that opened it.
  await click(journeyWindow(gm), "Travel on");
  await click(question(gm), "They stay in camp");
  await counts(question(gm), 0);
  expect(await status()).toMatchObject({ activity: "camped", stop: "realised" });
  await call(gm, "undo", ids[0]);

  // The player is asked before the stop is lifted, too.
  const player = await table.join("player", { canvas: "off" });
  const navigator = await gm.evaluate(async () => {
    const ownership = { [game.users.getName("Player").id]: 3 };
    return (await Actor.create({ name: "Mira", type: "character", ownership, system: { bonus: 30 } })).uuid;
  });
  await call(gm, "setPlan", ids[0], { dice: "blind", navigator: { actor: navigator, path: "bonus" } });
  await click(journeyWindow(gm), "Travel on");
  await click(question(gm), "Accept and travel");
  await sees(question(gm), /waiting for Player/);
  expect((await status()).stop).toBe("realised");
  await click(player.locator(".astray-roll-request"), "Roll");
  await expect.poll(() => hoursOn(gm)).toBe(40);
  expect(await status()).toMatchObject({ stop: null, conditions: { storm: false } });
});

test("what was typed in a closed dialog gives way to the same GM's later order", async () => {
  const gm = await (await tableFor()).join("gm", { canvas: "off" });
  const id = await call(gm, "start", { rules: "bx", course: "W", conditions: { guide: true } });
  await advance(gm, 20);
  await call(gm, "open", id);
  await click(journeyWindow(gm), "Travel until");
  await fillIn(question(gm), { Heading: "N" });
  await click(question(gm), "Close");
  await counts(question(gm), 0);
  await call(gm, "setCourse", id, "S");
  await click(journeyWindow(gm), "Travel until");
  await click(question(gm), "Accept and travel");
  await expect.poll(() => hoursOn(gm)).toBe(40);
  expect((await call(gm, "status", id)).believed.north).toBe(-24);
});
