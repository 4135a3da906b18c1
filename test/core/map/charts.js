import { fakeWorld } from "../../service/fake-world.js";

/** A rectangle in miles east and north, for a link of one pixel to the mile. */
export function ring(west, south, east, north) {
  return [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ].map(([x, y]) => ({ x, y: -y }));
}

export const region = (name, marks, ...rings) => ({ place: { id: name, name, ...marks }, rings });

/** A band from south to north, across the way east. */
export const band = (name, marks, west, east) => region(name, marks, ring(west, -500, east, 500));

/** A party that heads east over level ground at 2.4 miles an hour from 08:00 to 18:00, and passes its first check. */
export async function setOut(regions, journey = {}, cellMiles = 0) {
  const world = fakeWorld({ outside: { chart: { regions, cellMiles } } });
  const usual = { rules: "adnd2e", course: "E", conditions: { terrain: "level" }, ask: "never", seed: "map" };
  const id = await world.api.start({ ...usual, milesPerDay: 24, hoursPerDay: 10, token: "token", ...journey });
  await world.api.enterRolls(id, { check: journey.rules === "dnd5e" ? 20 : 100 });
  const party = () => world.ledgers.get(id).record.at(-1).party;
  return { ...world, id, party, status: () => world.api.status(id), log: () => world.api.log(id) };
}
