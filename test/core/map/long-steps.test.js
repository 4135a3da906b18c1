import { expect, test } from "vitest";
import { isStepUnderWay } from "../../../src/core/ledger/travel";
import { at } from "../journeys";
import { hexcrawl } from "./hexcrawl.js";

const north = (hexes) => ({ east: 0, north: 6 * hexes, step: true });
const isUnderWay = (party) => isStepUnderWay(party.ledger(), party.clock.now());

async function afterFirstDay() {
  const party = await hexcrawl();
  await party.setCourse(north(7));
  expect(isUnderWay(party)).toBe(false);
  await party.setTime(at(0, 20));
  expect(isUnderWay(party)).toBe(true);
  return party;
}

test("a long step stays under way through an evening's order that leaves it alone", async () => {
  const party = await afterFirstDay();
  await party.setPlan({ leader: "Mira" });
  expect(isUnderWay(party)).toBe(true);
});

test.each([
  ["another drag", (party) => party.setCourse(north(6))],
  ["calling it off and dragging there again", (party) => party.cancelStep().then(() => party.setCourse(north(7)))],
  ["a camp", (party) => party.camp()],
])("a long step must be offered again after %s", async (_, order) => {
  const party = await afterFirstDay();
  await order(party);
  expect(isUnderWay(party)).toBe(false);
});
