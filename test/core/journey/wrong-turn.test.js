import { describe, expect, it } from "vitest";
import { adnd2e, at, DOOMED, near, refused } from "../journeys";

/** West along a road at 4.8 miles an hour, and north from a fork at 10:00. */
async function pastTheFork(start) {
  const party = await adnd2e({ conditions: { ...DOOMED, route: "clear" }, ...start });
  await party.setTime(at(0, 10));
  await party.wrongTurn("N");
  return party;
}

describe("a wrong turn", () => {
  it("leads the party the way that the branch really goes", async () => {
    const party = await pastTheFork();
    await party.setTime(at(0, 13));
    expect(await party.status()).toMatchObject({
      state: "wrong-turn",
      believed: { heading: 270, ...near(-24, 0) },
      actual: { heading: 0, ...near(-9.6, 14.4) },
    });
  });

  it("is walked back in the time that it took to come", async () => {
    const party = await pastTheFork();
    await party.setTime(at(0, 13));
    await party.backtrack();
    await party.setTime(at(0, 15));
    expect((await party.status()).actual).toMatchObject({ heading: 180, ...near(-9.6, 4.8) });
    await party.setTime(at(0, 16));
    expect(await party.status()).toMatchObject({ state: "on-course", actual: near(-9.6, 0), believed: near(-9.6, 0) });
  });

  it("is walked back with no check and in the same time, whatever the conditions have become", async () => {
    const party = await pastTheFork();
    await party.setTime(at(1));
    await party.setConditions({ route: "none", terrain: "swamp" });
    await party.backtrack();
    await party.setTime(at(1, 16));
    expect(await party.checks()).toEqual([]);
    expect(await party.status()).toMatchObject({ state: "on-course", actual: near(-9.6, 0) });
  });

  it("can still be walked back after the goal fails to appear", async () => {
    const party = await pastTheFork({ course: { east: -24, north: 0 } });
    await party.setTime(at(0, 14));
    expect(await party.status()).toMatchObject({ stop: "goal-missing", state: "wrong-turn" });
    await party.backtrack();
    await party.setTime(at(1, 18));
    expect(await party.status()).toMatchObject({ state: "on-course", offBy: 0 });
  });

  it("is the only kind of lost that can be walked back", async () => {
    const party = await adnd2e({ conditions: DOOMED });
    await refused(party, party.backtrack);
    await party.setTime(at(0, 12));
    await refused(party, party.backtrack);
    await party.makeAware();
    await refused(party, party.backtrack);
  });
});
