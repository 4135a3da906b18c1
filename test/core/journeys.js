import { expect } from "vitest";
import { Refusal } from "../../src/core/refusal";
import { DAY, fakeWorld, HOUR } from "../service/fake-world";

/** The world time of an hour on a day, both counted from 0. */
export const at = (day, hour = 0, minute = 0) => day * DAY + hour * HOUR + minute * 60;

/** A started journey in a world of its own. Every call of the API is there with the id filled in. */
export async function journey(start, setting) {
  const world = fakeWorld(setting);
  const id = await world.api.start({ name: "The Company", course: "W", ask: "never", seed: "seed", ...start });
  const calls = Object.entries(world.api).map(([name, call]) => [name, (...rest) => call(id, ...rest)]);
  const logged = async (kind) => (await world.api.log(id)).filter((entry) => entry.kind === kind);
  return {
    ...world,
    ...Object.fromEntries(calls),
    id,
    logged,
    checks: () => logged("check"),
    ledger: () => world.ledgers.get(id),
  };
}

/** A sum of −20 on open ground: checked daily, never lost, and 24 miles in 10 hours. */
export const SAFE = { terrain: "level", navigator: true };
/** A sum of 130 on open ground. */
export const DOOMED = { terrain: "level", featureless: true, darkness: true };

export const adnd2e = (start, setting) => journey({ rules: "adnd2e", conditions: SAFE, ...start }, setting);
/** Checked hourly, never lost, and 24 miles in 8 hours. */
export const eternus = (start, setting) =>
  journey({ rules: "eternus", conditions: { quality: 100, obscured: 0 }, ...start }, setting);

export const near = (east, north) => ({ east: expect.closeTo(east, 2), north: expect.closeTo(north, 2) });

/** Where legs of `[heading, miles]` lead from the start. */
export function after(...legs) {
  const sum = (part) => legs.reduce((total, [heading, miles]) => total + miles * part((heading * Math.PI) / 180), 0);
  return near(sum(Math.sin), sum(Math.cos));
}

/** Expects a call to be refused and to leave the store alone. Answers with the refusal. */
export async function refused(world, call) {
  const stored = () => JSON.stringify([[...world.store.journeys()], world.cards, world.clock.now()]);
  const before = stored();
  const error = await call().then(
    () => "accepted",
    (reason) => reason,
  );
  expect(error).toBeInstanceOf(Refusal);
  expect(stored()).toBe(before);
  return error;
}
