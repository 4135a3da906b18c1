import { describe, expect, test, vi } from "vitest";
import { cardContext } from "../../../src/ui/card/card-context";
import { forecastContext } from "../../../src/ui/forecast/forecast-context";
import { statusContext } from "../../../src/ui/journey/status-context";
import { logContext } from "../../../src/ui/log/log-context";
import { withCells } from "../../../src/ui/text/cell-text";
import { adnd2e, at, DOOMED, journey } from "../../core/journeys";
import { hexcrawl, hiddenKey, key } from "../../core/map/hexcrawl.js";
import { severalDice } from "../../core/rules/own-set";
import { DAY } from "../../service/fake-world";
import { withPlayer } from "../../service/rolling-player";
import { formatter } from "../rules/english.js";

// These read Foundry's windows, scenes and actors.
vi.mock("../../../src/ui/card/card-buttons", () => ({ cardButtons: () => ({ onward: [], folded: [] }) }));
vi.mock("../../../src/ui/forms/navigator-fields", () => ({ navigatorName: ({ leader }) => leader }));
vi.mock("../../../src/foundry/map/read-scene", () => ({ sceneOf: () => null }));

function viewOf({ ledger, clock, readWorld }) {
  const date = (time) => `Day ${Math.floor(time / DAY) + 1}`;
  const dated = withCells({ ...formatter, date }, ledger().record.at(-1).party, readWorld());
  return { ledger: ledger(), now: clock.now(), world: readWorld(), formatter: dated };
}

const lastCard = (party) => cardContext(viewOf(party), party.ledger().cards.length - 1);
const windowOf = (party) => statusContext(viewOf(party), true);
const logOf = (party) => logContext(viewOf(party), 0).rows.map(({ when, sentences }) => [when, ...sentences].join(" "));
const under = (rules, start) => journey({ rules: rules.id, ...start }, { outside: { rules: [rules] } });

/** Rules under which every day's check fails and reads this row. */
const alwaysReading = (row) =>
  severalDice({ veer: { kind: "table", die: 6, changes: "never", rows: [{ from: 1, to: 6, ...row }] } });
const FAILS = { conditions: { extra: 100 } };

test.each([
  [{ kind: "waste" }, "Lost: no progress", "They get nowhere."],
  [{ kind: "circle" }, "Lost: no progress", "They go in a circle, back to where they set out."],
  [{ kind: "slow", percent: 50 }, "Lost: slowed", "They cover only 50% of the way that they think."],
])("a day of %o reads as one on the folded card and in the window", async (row, verdict, notice) => {
  const party = await under(alwaysReading(row), FAILS);
  await party.travel();
  expect(lastCard(party)).toMatchObject({ reading: { verdict }, notices: [notice] });
  expect(windowOf(party).reading.verdict).toBe(verdict);
});

test("a party that has strayed for only a second is not yet said to be off", async () => {
  const party = await adnd2e({ conditions: DOOMED });
  await party.setTime(at(0, 8) + 1);
  expect((await party.status()).offBy).toBeGreaterThan(0);
  expect(windowOf(party).reading.off).toBe("So far, they are still where they think they are.");
  await party.setTime(at(0, 9));
  expect(windowOf(party).reading.off).toMatch(/miles? off\. The way back is/);
});

describe("a card of several days", () => {
  test("dates its notices and its notes, and gives each notice once", async () => {
    const party = await under(alwaysReading({ kind: "waste", note: "Brambles." }), FAILS);
    await party.setTime(at(2));
    const { notices, rolls } = lastCard(party);
    expect(notices).toEqual(["Day 1, Day 2: They get nowhere.", "Day 1, Day 2: Brambles."]);
    expect(new Set(rolls.notes.map((note) => note.slice(0, 12)))).toEqual(new Set(["Day 1, 08:00", "Day 2, 08:00"]));
    await party.setTime(at(6));
    expect(lastCard(party).notices[0]).toBe("Day 6 and 3 earlier days: They get nowhere.");
  });

  test("gives every row a date, though a new try has its time", async () => {
    const party = await journey({ rules: "dnd5e", conditions: { terrain: "forest", bonus: -30 } });
    await party.setTime(at(4));
    let date;
    const dated = lastCard(party).rolls.rows.map((row) => (date = row.date ?? /Day \d/.exec(row.when)?.[0] ?? date));
    const rolled = (await party.log()).filter(({ kind }) => kind === "check" || kind === "retry");
    expect(dated.filter((_, index) => lastCard(party).rolls.rows[index].roll)).toEqual(
      rolled.map(({ time }) => `Day ${Math.floor(time / DAY) + 1}`),
    );
  });

  test("dates what the party came across", async () => {
    const party = await hexcrawl({}, { keys: { "50,48": key("Mill"), "50,44": key("Ford") } });
    await party.setTime(at(2));
    expect(lastCard(party).finds.finds.map(({ date }) => date)).toEqual(["Day 1", "Day 2"]);
  });
});

test("a keyed stop is named once on its card, before and after the party goes on, and by name in the window", async () => {
  const party = await hexcrawl({ stopAtKeyed: true }, { keys: { "50,48": key("Mill") } });
  const mentions = () => JSON.stringify(lastCard(party), (name, value) => (name === "opens" ? null : value));
  await party.travel();
  expect(mentions().match(/Mill/g)).toHaveLength(1);
  expect(windowOf(party).activity).toBe("They come to Mill.");
  await party.resume();
  await party.travel();
  expect(mentions().match(/Mill/g)).toHaveLength(1);
  expect(lastCard(party).finds.stop).toMatchObject({ label: "At 13:00 they stopped at:", find: { cell: "50,48" } });
});

describe("the log", () => {
  test("says which settings changed, and to what", async () => {
    const party = await adnd2e();
    await party.setPlan({ name: "The Company", setOutAt: "06:30", dice: "table", vessel: true });
    await party.setPlan({ vessel: true });
    expect(logOf(party).slice(1)).toEqual([
      "Day 1, 00:00 New settings: Set out at: 06:30, Dice: Wait for a real die, Aboard a vessel: on.",
      "Day 1, 00:00 The settings are saved unchanged.",
    ]);
  });

  test("names a corrected roll that is not the check", async () => {
    const party = await journey({ rules: "dnd5e", conditions: { terrain: "forest", bonus: -20 } });
    await party.setTime(at(0, 8, 30));
    await party.overrule({ delay: 6 });
    expect(logOf(party)).toContain("Day 1, 08:00 Corrected: The hours until a new try.");
  });

  test("says what a search found, and that a second found nothing new", async () => {
    const party = await hexcrawl({ course: null }, { keys: { "50,50": hiddenKey("Cave") } });
    for (const day of [1, 2]) {
      await party.search();
      await party.setTime(at(day));
    }
    expect(logOf(party).filter((row) => row.includes("Their search"))).toEqual([
      expect.stringMatching(/^Day 1, .* Their search finds: Cave\.$/),
      expect.stringMatching(/^Day 2, .* Their search finds nothing new\.$/),
    ]);
  });

  test("dates a player's roll to its check", async () => {
    const party = await withPlayer({}, { time: at(0, 20) });
    party.requests.askAhead(at(1, 16));
    await party.roll();
    const rolls = () => logOf(party).filter((row) => row.includes("rolled blind"));
    expect(rolls()).toHaveLength(1);
    await party.travel("hour");
    expect(rolls()).toEqual([expect.stringMatching(/^Day 2, 08:00 The navigator's player rolled blind. (Lost|On)/)]);
  });

  test("has one row for a stay in a dungeon, and the window says why they are not marching", async () => {
    const party = await adnd2e();
    await party.travel("hour");
    party.activate("crypt");
    await party.advance(600);
    await party.answerMarching(false);
    for (let turn = 0; turn < 5; turn++) await party.advance(600);
    expect(logOf(party).slice(2)).toEqual(["Day 1, 09:00 They stop marching until the scene changes."]);
    expect(windowOf(party).activity).toBe("Not marching until the scene changes, or you press Travel.");
    party.activate(null);
    expect(windowOf(party).activity).toBe("Marching until 18:00.");
  });
});

test.each([
  ["toa", /marches on, even past/],
  ["dnd5e", /marches on, even past/],
  ["adnd2e", /stops where its goal should have been/],
])("under %s the forecast says what a lost party does at its missing goal", async (rules, sentence) => {
  const party = await journey({ rules, course: { east: -10, north: 0 } });
  const scenario = { rules: party.ledger().rules, party: party.ledger().record[0].party, journey: party.id };
  expect(forecastContext(formatter, scenario, await party.forecast(1)).goal.note).toMatch(sentence);
});
