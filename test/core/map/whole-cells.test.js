import { describe, expect, test, vi } from "vitest";
import { shownPoint } from "../../../src/core/journey/party-state";
import { partyAtTime } from "../../../src/core/ledger/whereabouts";
import { cardContext } from "../../../src/ui/card/card-context";
import { describeCourse } from "../../../src/ui/text/describe-entry";
import { HOUR } from "../../service/fake-world.js";
import { after, at, near } from "../journeys";
import { hexcrawl, key } from "./hexcrawl.js";

// The commands behind a card's buttons load Foundry's windows.
vi.mock("../../../src/ui/card/card-buttons", () => ({ cardButtons: () => ({ onward: [], folded: [] }) }));

const chult = (start, layout) =>
  hexcrawl({ rules: "toa", conditions: { bonus: 100 }, ...start }, { cellMiles: 10, ...layout });
const bx = (start, layout) =>
  hexcrawl({ rules: "bx", conditions: {}, milesPerDay: 24, hoursPerDay: 8, ...start }, layout);
const times = async (party) => (await party.cells()).map(({ time }) => time);
const cardsOf = (party) => party.ledger().cards.map((_, number) => cardContext(party.view(), number));

describe("a day of Chult is a whole number of hexes", () => {
  test("a fight and a rest make the day's step late, and leave none of it over", async () => {
    const party = await chult({ course: { east: 0, north: 10, step: true } });
    party.outside.pauses = [
      { from: at(0, 9), until: at(0, 9) + 30 },
      { from: at(0, 12), until: at(0, 13) },
    ];
    await party.setTime(at(0, 14));
    const { formatter, ledger, now } = party.view();
    expect(describeCourse(formatter, partyAtTime(ledger, now))).toMatch(/\b1 hex\b/);
    await party.travel();
    expect([party.clock.now(), await party.labels()]).toEqual([at(0, 17) + 30, ["50,49"]]);
    expect(await party.status()).toMatchObject({ activity: "idle", actual: near(0, 10) });
  });

  test.each([
    [4, [at(0, 20), at(1, 16)]],
    [4.5, [at(1, 16)]],
  ])("a rest of %f hours can be made up only within a sixth of a day", async (hours, expected) => {
    const party = await chult();
    party.outside.pauses = [{ from: at(0, 9), until: at(0, 9) + hours * HOUR }];
    await party.setTime(at(2));
    expect(await times(party)).toEqual(expected);
  });

  test("a stop does not cost a canoe its second hex, and one press travels it", async () => {
    const party = await chult(
      { stopAtKeyed: true, conditions: { bonus: 100, terrain: "river", canoe: true } },
      { keys: { "50,49": key("Camp") } },
    );
    await party.setTime(at(0, 14));
    await party.resume();
    await party.travel();
    expect([party.clock.now(), await times(party)]).toEqual([at(0, 18), [at(0, 12), at(0, 18)]]);
  });

  test("a hex by canoe until noon, and then three days on foot, are one hex a day", async () => {
    const party = await chult({ conditions: { bonus: 100, terrain: "river", canoe: true } });
    await party.setTime(at(0, 12));
    await party.setConditions({ canoe: false });
    await party.setTime(at(4));
    expect(await times(party)).toEqual([at(0, 12), at(1, 16), at(2, 16), at(3, 16)]);
  });

  test.each([6, 9.94, 12, 30])("on hexes of %f miles, a day on foot is still one hex", async (cellMiles) => {
    const party = await chult({}, { cellMiles });
    await party.setTime(at(3));
    expect((await times(party)).map((time) => Math.floor(time / (24 * HOUR)))).toEqual([0, 1, 2]);
  });

  test("a party that sets out too late for a hex waits for the morning, and makes no check for nothing", async () => {
    const party = await chult();
    await party.camp();
    await party.setTime(at(0, 12, 30));
    await party.resume();
    await party.travel();
    expect([await times(party), await party.checks()]).toMatchObject([[at(1, 16)], [{ time: at(1, 8) }]]);
  });

  test("a party with no move to finish does not march late", async () => {
    const party = await chult();
    party.outside.pauses = [{ from: at(0, 9), until: at(0, 14) }];
    await party.setTime(at(0, 14));
    await party.travel();
    expect([party.clock.now(), await times(party)]).toEqual([at(0, 16), []]);
  });
});

test("after a turn in mid-move, the token and the status name one hex", async () => {
  const party = await bx();
  await party.enterRolls({ check: 6 });
  await party.setTime(at(0, 8, 54));
  await party.setCourse(60);
  for (let time = at(0, 9); time <= at(0, 10, 30); time += 300) {
    await party.setTime(time);
    const { formatter, ledger } = party.view();
    const label = time < at(0, 10) ? "50,50" : "51,50";
    expect([
      formatter.cells.cellAt(shownPoint(partyAtTime(ledger, time))).label,
      (await party.status()).believed.cell.label,
    ]).toEqual([label, label]);
  }
});

test("a keyed hex that is entered as the day ends is named on that day's card alone", async () => {
  const party = await hexcrawl({}, { keys: { "50,46": key("Mill") } });
  const named = () =>
    cardsOf(party).map(({ finds }) => finds.finds.flatMap(({ keys }) => keys.map(({ name }) => name)));
  await party.travel();
  await party.setTime(at(1, 9));
  expect(named()).toEqual([["Mill"], []]);
  await party.travel();
  expect(named()).toEqual([["Mill"], []]);
});

test("a party that is found is as many hexes off as its last card said", async () => {
  const party = await chult({ conditions: {} });
  for (const direction of [2, 3]) {
    await party.enterRolls({ check: 1, direction });
    await party.travel();
  }
  const off = cardsOf(party)
    .at(-1)
    .reading.off.match(/\d hexes/)[0];
  await party.enterRolls({ check: 20 });
  await party.travel();
  expect(cardsOf(party).at(-1).notices.join()).toContain(`really are: ${off} from where they thought`);
});

test("at a stop, the card and the status give the grid's directions that the party walked", async () => {
  const party = await hexcrawl({ course: 165, stopAtKeyed: true }, { keys: { "49,51": key("Mill") } });
  await party.makeLost({ offset: 75 });
  await party.setTime(at(1, 12));
  const { stop, believed, actual } = await party.status();
  expect([stop, believed.heading, actual]).toMatchObject(["keyed", 180, { heading: 240, ...after([240, 6]) }]);
  expect(cardsOf(party).at(-1).reading).toMatchObject({
    believed: { needle: { degrees: 180 } },
    actual: { needle: { degrees: 240 } },
  });
});
