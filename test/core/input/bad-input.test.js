import { describe, expect, it } from "vitest";
import { adnd2e, at, eternus, refused } from "../journeys";

describe("values as people type them", () => {
  it.each([
    [40, [400, "40", " 40° ", "40 degrees", -320, "４０"]],
    [315, ["nw", "NW", "north-west", "North West", "N.W.", "northwest", "−45"]],
    [0, [0, -0, 360, "N", 720]],
    [22.5, ["NNE", "north-north-east", "22,5"]],
  ])("give a heading of %s", async (heading, ways) => {
    for (const course of ways) expect((await (await adnd2e({ course })).status()).believed.heading).toBe(heading);
  });

  it.each([
    [8.5, [8.5, "8:30", "08:30", "8:30 am"]],
    [20, ["20:00", "8pm", "8 P.M."]],
    [0, ["0:00", "12 am"]],
  ])("set out at %s", async (hours, ways) => {
    for (const setOutAt of ways) expect((await (await adnd2e({ setOutAt })).status()).setOutAt).toBe(hours);
  });

  it("name conditions and give numbers", async () => {
    const { api } = await adnd2e();
    const typed = { Terrain: "Thick Forest", "direction sense": "true", guide: "−10", directions: "+ 3" };
    expect(await api.odds("adnd2e", typed)).toMatchObject({ target: 70 - 5 - 10 + 3 });
    expect(await api.odds("Eternus", { quality: "80", obscured: "25 %" })).toMatchObject({ target: 55 });
  });

  it("read 00 on percentile dice as 100", async () => {
    const party = await adnd2e();
    await party.enterRolls({ check: "00" });
    await party.setTime(at(1));
    expect(await party.checks()).toMatchObject([{ roll: 100 }]);
  });

  it.each(["<img src=x onerror=alert(1)>", "[[1d6]]", "Ælfrǣd’s 一行"])("keep the name %s", async (name) => {
    expect(await (await adnd2e({ name })).status()).toMatchObject({ name });
  });
});

describe("bad input names its field and changes nothing", () => {
  it.each([
    ["rules", { rules: "gurps" }],
    ["rules", { rules: "constructor" }],
    ["journey", { speed: 3 }],
    ["name", { name: "  " }],
    ["name", { name: "x".repeat(5000) }],
    ["course", { course: "up" }],
    ["course", { course: NaN }],
    ["course", { course: [1, 2] }],
    ["course", { course: { bearing: 0, miles: 1, days: 1 } }],
    ["course.north", { course: { east: 1 } }],
    ["course.east", { course: { east: Infinity, north: 0 } }],
    ["course.via.east", { course: { east: 1, north: 1, via: Array(1) } }],
    ["course.miles", { course: { bearing: 0, miles: -1 } }],
    ["milesPerDay", { milesPerDay: 0 }],
    ["milesPerDay", { milesPerDay: "1,500" }],
    ["hoursPerDay", { hoursPerDay: 25 }],
    ["setOutAt", { setOutAt: "8:75" }],
    ["setOutAt", { setOutAt: 24 }],
    ["ask", { ask: true }],
    ["terrain", { conditions: { terrain: "lava" } }],
    ["terrain", { conditions: { terrain: "toString" } }],
    ["conditions", { conditions: { fogg: true } }],
    ["conditions", { conditions: { quality: 50 } }],
    ["featureless", { conditions: { featureless: true, landmark: true } }],
  ])("starting: %s (%#)", async (field, start) => {
    const world = await adnd2e();
    const refusal = await refused(world, () => world.api.start({ rules: "adnd2e", ...start }));
    expect(refusal.details.field).toBe(field);
  });

  it.each([
    ["fog", adnd2e, "setConditions", { rain: true, fog: "maybe" }],
    ["check", adnd2e, "enterRolls", { check: 0 }],
    ["check", adnd2e, "enterRolls", { check: 101 }],
    ["check", adnd2e, "enterRolls", { check: 7.5 }],
    ["direction", adnd2e, "enterRolls", { direction: 7 }],
    ["rolls", adnd2e, "enterRolls", 7],
    ["roll", adnd2e, "overrule", { roll: 101 }],
    ["hours", adnd2e, "march", -1],
    ["hours", adnd2e, "march", undefined],
    ["course", adnd2e, "setCourse", undefined],
    ["offset", adnd2e, "makeLost", { offset: "left" }],
    ["heading", adnd2e, "wrongTurn", null],
    ["answer", adnd2e, "answerJump", "yes"],
    ["stretch", adnd2e, "travel", "week"],
    ["quality", eternus, "setConditions", { quality: 130 }],
    ["obscured", eternus, "setConditions", { obscured: -1 }],
    ["direction", eternus, "enterRolls", { direction: 9 }],
    ["awareness", eternus, "sightLandmark", { awareness: 101 }],
    ["cause", eternus, "makeLost", { cause: "boredom" }],
  ])("ordering: %s (%#)", async (field, begin, call, value) => {
    const party = await begin();
    await party.setTime(at(0, 12));
    expect((await refused(party, () => party[call](value))).details.field).toBe(field);
  });

  it.each(["nobody", undefined, 7, "__proto__"])("an id of %s", async (id) => {
    const world = await adnd2e();
    for (const call of ["status", "log", "camp", "undo", "remove"])
      expect((await refused(world, () => world.api[call](id))).details.field).toBe("id");
  });

  it("a condition that one already in force excludes", async () => {
    const party = await adnd2e({ conditions: { landmark: true } });
    expect(await refused(party, () => party.setConditions({ featureless: true }))).toMatchObject({ code: "excluded" });
    await party.setConditions({ featureless: true, landmark: false });
  });
});

describe("an order that makes no sense now", () => {
  it.each(
    [
      ["notHalted", adnd2e, "resume"],
      ["notLost", adnd2e, "makeAware"],
      ["noFork", adnd2e, "backtrack"],
      ["noCheck", adnd2e, "reroll"],
      ["nothingToUndo", adnd2e, "undo"],
      ["noJump", adnd2e, "answerJump", "date-set"],
      ["notInRules", adnd2e, "plotCourse"],
      ["notInRules", adnd2e, "verifyPath"],
      ["notInRules", eternus, "wrongTurn", "N"],
      ["notAware", eternus, "plotCourse"],
    ].map(([code, begin, call, value]) => ({ code, begin, call, value })),
  )("$call is refused as $code", async ({ code, begin, call, value }) => {
    const party = await begin();
    expect(await refused(party, () => party[call](value))).toMatchObject({ code });
  });
});
