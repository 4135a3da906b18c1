import { expect, test } from "vitest";
import { latestCard, shownSpan } from "../../../src/core/ledger/cards";
import { entryAt } from "../../../src/core/ledger/ledger";
import { whereabouts } from "../../../src/core/ledger/whereabouts";
import { narration } from "../../../src/ui/card/narration";
import { noticesOf } from "../../../src/ui/card/notices";
import { adnd2e, at, eternus, journey } from "../../core/journeys";
import { region, ring } from "../../core/map/charts.js";
import { formatter } from "../rules/english.js";

const viewOf = (party) => ({ ledger: party.ledger(), now: party.clock.now(), formatter, world: party.readWorld() });

async function narrationAt(actual, believed = actual) {
  const wall = region("The Wall", { landmarkQuality: 50, sightMiles: 10 }, ring(-10, 6, 100, 7));
  const party = await adnd2e(
    { token: "token", course: null },
    { outside: { chart: { regions: [wall], cellMiles: 0 } } },
  );
  const entry = entryAt(party.ledger());
  const where = whereabouts(entry, 0);
  const moved = (side, [east, north]) => ({ ...where[side], east, north });
  return narration(
    viewOf(party),
    entry,
    { ...where, actual: moved("actual", actual), believed: moved("believed", believed) },
    0,
  );
}

test.each([
  [[0, 0], "The Wall is in sight to the north."],
  [[-14, 11], "The Wall is in sight to the south-east."],
  [[0, 6.5], "They are at The Wall."],
])("a long landmark is named by its nearest point from %j", async (point, sentence) => {
  expect((await narrationAt(point)).line).toContain(sentence);
});

test.each([
  [[0, 0], [80, 0], []],
  [[0, 9], [0, 0], ["The Wall should lie to the north, and lies to the south."]],
  [[0, 6.5], [0, 0], ["The Wall should lie to the north, and they are at it."]],
  [[0, 0], [0, 6.5], ["They should be at The Wall, and it lies to the north."]],
  [[0, -9], [0, 6.5], ["They should be at The Wall, and it is not in sight."]],
])("the clues at %j, believing %j, go by that point too", async (actual, believed, clues) => {
  expect((await narrationAt(actual, believed)).clues).toEqual(clues);
});

function latestNotices(party) {
  const span = shownSpan(party.ledger(), latestCard(party.ledger()), party.clock.now());
  return noticesOf(formatter, span, whereabouts(span.entries.at(-1), span.time));
}

test("a card ends at its stop, whatever was ordered since", async () => {
  const party = await adnd2e({ course: { east: -2.4, north: 0 } });
  await party.setTime(at(0, 9));
  expect(latestNotices(party)).toEqual(["They have arrived."]);
  await party.setTime(at(0, 14));
  await party.setCourse("N");
  expect(latestNotices(party)).toEqual(["They have arrived."]);
  expect(shownSpan(party.ledger(), 0, party.clock.now()).time).toBe(at(0, 9));
});

test("a stop at the very start of an hour is not given an earlier time", async () => {
  const party = await eternus({ conditions: { quality: 100, awareness: 100 } });
  await party.setTime(at(0, 9));
  await party.makeLost();
  await party.travel();
  expect(latestNotices(party)).toEqual(["They realise that they are lost, and stop."]);
});

test("a folded card says how a roll to notice went", async () => {
  const party = await eternus();
  await party.makeLost();
  await party.sightLandmark({ awareness: 20 });
  expect(latestNotices(party)).toEqual([expect.stringMatching(/^Awareness fails/)]);
});

test("a folded card says that the pace has cost the day's hex", async () => {
  const party = await journey({ rules: "toa", conditions: { pace: "slow" } });
  await party.enterRolls({ check: 20, pace: 1 });
  await party.travel();
  expect(latestNotices(party)).toEqual(["Their pace costs them 10 miles today."]);
});

test("a folded card says that the party was lost for a while", async () => {
  const party = await journey({ rules: "dnd5e", conditions: { terrain: "grassland", bonus: 3 } });
  await party.enterRolls({ check: 1, delay: 1, direction: 7 });
  await party.travel();
  expect((await party.status()).state).toBe("on-course");
  expect(latestNotices(party)).toEqual(["They were lost for part of this time."]);
});
