import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, HOUR } from "../../service/fake-world";
import { adnd2e, at, near, refused } from "../journeys";
import { LAYOUTS } from "../map/hexcrawl.js";
import { explorers } from "./parties.js";

async function marchUntilStop(party) {
  for (let day = 0; day < 60 && !(await party.status()).stop; day++) await party.advance(DAY);
  return party.status();
}

/** Marches each of some `[heading, marching hours]`. */
async function wander(party, legs) {
  for (const [heading, hours] of legs) {
    await party.setCourse(heading);
    for (let hour = 0; hour < hours; hour++) await party.travel("hour");
  }
}

const labels = async (party) => (await party.cells()).map(({ label }) => label);
const walks = fc.array(fc.tuple(fc.integer({ min: 0, max: 359 }), fc.integer({ min: 2, max: 7 })), {
  minLength: 1,
  maxLength: 6,
});

test.each(LAYOUTS)("on %o, a party that was never lost goes back through the same cells", async (layout) => {
  for (const legs of fc.sample(walks, { seed: 27, numRuns: 12 })) {
    const party = await explorers({}, layout);
    await wander(party, legs);
    const out = ["50,50", ...(await labels(party))];
    await party.retrace();
    expect(await marchUntilStop(party)).toMatchObject({ stop: "arrived", actual: near(0, 0), believed: near(0, 0) });
    expect((await labels(party)).slice(out.length - 1)).toEqual(out.slice(0, -1).reverse());
  }
});

test.each([true, false])("moving freely, it walks as far back as it came (on a map: %s)", async (hasMap) => {
  for (const legs of fc.sample(walks, { seed: 28, numRuns: 20 })) {
    const party = await explorers({ byCells: false, ...(!hasMap && { token: undefined }) });
    await wander(party, legs);
    await party.retrace();
    expect(await marchUntilStop(party)).toMatchObject({ stop: "arrived", actual: near(0, 0) });
    const marched = party.ledger().record.flatMap(({ party: { leg } }) => leg?.progress.actual.at(-1)[1] ?? []);
    const hours = legs.reduce((sum, [, each]) => sum + each, 0);
    expect(marched.reduce((sum, miles) => sum + miles)).toBeCloseTo(2 * 3 * hours, 1);
  }
});

test("a way of more turns than a course can hold still leads to the start", async () => {
  const party = await explorers({ course: 20 });
  for (let day = 0; day < 2; day++) await party.advance(DAY);
  await wander(
    party,
    Array.from({ length: 60 }, (_, index) => [index % 2 ? 60 : 120, 2]),
  );
  await party.retrace();
  expect(party.ledger().record.at(-1).party.course.via).toHaveLength(32);
  expect(await marchUntilStop(party)).toMatchObject({ stop: "arrived", actual: near(0, 0) });
});

test.each([
  ["is still lost", (party) => party.makeLost({ offset: 60 })],
  ["is on course but wrong about where it is", (party) => party.move({ actual: { east: 12, north: 0 } })],
])("a party that %s does not get home", async (_name, stray) => {
  for (const byCells of [true, false]) {
    const lost = await explorers({ byCells });
    await stray(lost);
    await lost.setTime(at(0, 12));
    await lost.retrace();
    const { stop, believed, offBy } = await marchUntilStop(lost);
    expect({ stop, believed }).toMatchObject({ stop: "goal-missing", believed: near(0, 0) });
    expect(offBy).toBeGreaterThan(5);
  }
});

test("a party that has been found leaves out the way that it only believed it walked", async () => {
  const party = await explorers();
  await wander(party, [[0, 2]]);
  await party.makeLost({ offset: 60 });
  await wander(party, [[0, 4]]);
  await party.makeFound();
  await party.retrace();
  await marchUntilStop(party);
  expect(await labels(party)).toEqual(["50,49", "51,49", "52,48", "51,49", "50,49", "50,50"]);
});

test("a second retracing does not walk the first one again", async () => {
  const party = await explorers();
  await wander(party, [[0, 6]]);
  await party.retrace();
  expect((await refused(party, () => party.retrace())).code).toBe("alreadyRetracing");
  await party.travel("day");
  await wander(party, [[60, 2]]);
  await party.retrace();
  await marchUntilStop(party);
  expect((await labels(party)).slice(3)).toEqual(["50,48", "51,48", "50,48", "50,49", "50,50"]);
  expect((await refused(party, () => party.retrace())).code).toBe("nothingToRetrace");
});

test("retracing is refused before the party has moved, and an undo brings its course back", async () => {
  const party = await adnd2e({}, { time: at(0, 8) });
  expect((await refused(party, () => party.retrace())).code).toBe("nothingToRetrace");
  await party.advance(HOUR);
  await party.retrace();
  expect((await party.status()).believed.heading).toBe(90);
  await party.undo();
  expect((await party.status()).believed.heading).toBe(270);
});
