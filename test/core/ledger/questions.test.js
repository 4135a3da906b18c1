import { describe, expect, it } from "vitest";
import { adnd2e, at, DOOMED, eternus, near, refused } from "../journeys";

const WAITING = { activity: "waiting", question: "conditions" };

async function asked(start) {
  const party = await adnd2e({ ask: "daily", ...start });
  await party.setTime(at(4));
  return party;
}

describe("the day's question", () => {
  it("holds the journey from its second morning, lost or not", async () => {
    expect(await (await asked()).status()).toMatchObject({ ...WAITING, believed: near(-24, 0) });
    expect(await (await asked({ conditions: DOOMED })).status()).toMatchObject({ ...WAITING, state: "lost" });
  });

  it("is answered for all the waiting days by setting conditions", async () => {
    const party = await asked();
    await party.setConditions({ terrain: "rolling" });
    expect(await party.status()).toMatchObject({ question: null, actual: near(-24 - 3 * 12, 0) });
    expect((await party.checks()).map(({ target }) => target)).toEqual([-20, -10, -10, -10]);
    await party.setTime(at(4, 9));
    expect(await party.status()).toMatchObject(WAITING);
  });

  it("takes a new course and pace with the answer, as one order", async () => {
    const party = await asked();
    await party.answerConditions({ days: 1, course: { bearing: "N", days: 2 }, milesPerDay: 10 });
    expect(await party.status()).toMatchObject({ ...WAITING, actual: near(-24, 10), goal: near(-24, 20) });
    await party.undo();
    expect(await party.status()).toMatchObject({ ...WAITING, actual: near(-24, 0), goal: null, milesPerDay: 24 });
    await party.answerConditions({ course: null });
    expect(await party.status()).toMatchObject({ activity: "idle", actual: near(-24, 0) });
  });

  it.each([{ course: "up" }, { milesPerDay: 0 }, { milesPerDay: "" }, { course: "N", rolls: { check: 101 } }])(
    "refuses the whole of the answer %j",
    async (answer) => {
      const party = await asked();
      await refused(party, () => party.answerConditions({ conditions: { rain: true }, ...answer }));
    },
  );

  it("can be answered a day at a time, with a die", async () => {
    const party = await asked();
    await party.answerConditions({ days: 1, rolls: { check: 42 } });
    expect(await party.status()).toMatchObject({ ...WAITING, actual: near(-48, 0) });
    expect((await party.checks())[1]).toMatchObject({ time: at(1, 8), roll: 42 });
  });

  it("can be turned off", async () => {
    const party = await asked();
    await party.answerConditions({ stopAsking: true });
    await party.setTime(at(6));
    expect(await party.status()).toMatchObject({ question: null, actual: near(-6 * 24, 0) });
  });

  it("can be met with the party having stayed in camp", async () => {
    const party = await asked();
    await party.camp();
    expect(await party.status()).toMatchObject({ activity: "camped", question: null, actual: near(-24, 0) });
  });

  it("comes once a day under hourly rules", async () => {
    const party = await eternus({ ask: "daily" });
    await party.setTime(at(1, 8, 1));
    await party.setConditions({});
    await party.setTime(at(2, 8));
    expect(await party.status()).toMatchObject({ question: null, actual: near(-48, 0) });
  });
});

describe("dice from the table", () => {
  it("are waited for at every check, where the journey is set to", async () => {
    const party = await eternus({ dice: "table" });
    await party.setTime(at(0, 10));
    expect(await party.status()).toMatchObject({ activity: "waiting", question: "roll", actual: near(0, 0) });
    await party.enterRolls({ check: 11 });
    expect(await party.status()).toMatchObject({ question: "roll", actual: near(-3, 0) });
    await party.enterRolls({ check: 22 });
    expect(await party.checks()).toMatchObject([{ roll: 11 }, { roll: 22 }]);
    expect(await party.status()).toMatchObject({ question: null, actual: near(-6, 0) });
  });

  it("are waited for only when the party leaves the road", async () => {
    const party = await adnd2e({ dice: "table", conditions: { route: "clear" } });
    await party.setTime(at(0, 12));
    expect(await party.status()).toMatchObject({ question: null });
    await party.setConditions({ route: "none" });
    await party.setTime(at(0, 14));
    await party.enterRolls({ check: 9 });
    expect(await party.checks()).toMatchObject([{ time: at(0, 12), roll: 9, lost: true }]);
  });

  it("are for the next period to begin, and expire with it", async () => {
    const party = await adnd2e({ conditions: { navigator: true, route: "clear" } });
    await party.enterRolls({ check: 33 });
    await party.setTime(at(1));
    await party.setConditions({ route: "none" });
    await party.setTime(at(1, 12));
    await party.enterRolls({ check: 44 });
    await party.setTime(at(4));
    expect(await party.checks()).toMatchObject([{ by: "secret" }, { by: "table", roll: 44 }, { by: "secret" }]);
  });
});

it("asks for a real die in the same way, whether or not the party was lost", async () => {
  const questions = [];
  for (const wasLost of [false, true]) {
    const party = await eternus({ dice: "table", conditions: { quality: 0 } });
    // With no landmark no die is asked for, and only the party that is still on course makes the hour's check.
    await (wasLost ? party.makeLost({ offset: 90 }) : party.makeFound());
    await party.setTime(at(0, 8, 20));
    await party.enterRolls({ check: 1 });
    await party.makeFound();
    await party.setConditions({ quality: 100 });
    await party.setTime(at(0, 9, 30));
    questions.push((await party.status()).question);
  }
  expect(questions).toEqual(["roll", "roll"]);
});
