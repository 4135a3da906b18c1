import { expect, test } from "vitest";
import { NO_IMPACT } from "../../src/core/ledger/review";
import { OrderOptions } from "../../src/service/journey-client";
import { adnd2e, at, journey, refused, SAFE } from "./journeys";
import { hexMap } from "./map/hexcrawl.js";
import { block, paintedChart } from "./terrain/painted-charts.js";

/** Returns the last argument of an order from a form that opens now. */
function formOptions(party) {
  const lineCount = party.ledger().lines.length;
  return (accepted = NO_IMPACT) => new OrderOptions(undefined, { accepted, lineCount });
}

test.each([
  [["setCourse", "N"], ["setCourse", "S"], true],
  [["setCourse", "N"], ["answerConditions", { course: "S" }], true],
  [["setCourse", "N"], ["camp"], false],
  [["setPlan", { milesPerDay: 30 }], ["setPlan", { milesPerDay: 12 }], true],
  [["setPlan", { milesPerDay: 30 }], ["answerConditions", { milesPerDay: 12 }], true],
  [["setPlan", { milesPerDay: 30 }], ["setPlan", { milesPerDay: 30 }], false],
  [["setPlan", { milesPerDay: 30 }], ["setPlan", { name: "Scouts" }], false],
  [["setConditions", { terrain: "rough" }], ["setConditions", { terrain: "rolling" }], true],
  [["setConditions", { terrain: "rough" }], ["answerConditions", { conditions: { ...SAFE, fog: true } }], false],
  [["enterRolls", {}], ["enterRolls", { check: 5 }], true],
  [["enterRolls", { direction: 2 }], ["enterRolls", { check: 5 }], false],
  [["march", 1], ["camp"], true],
  [["makeLost", {}], ["makeFound"], true],
])("a form's %j after another GM's %j asks first: %s", async ([kind, input], [otherKind, ...otherInput], asks) => {
  const party = await adnd2e();
  const options = formOptions(party);
  await party.setTime(at(0, 9));
  await party.apiOf("other")[otherKind](party.id, ...otherInput);
  let accepted;
  if (asks) {
    const { id } = party.ledger().record.findLast((entry) => entry.kind === "order");
    accepted = JSON.parse((await refused(party, () => party[kind](input, options()))).details.impact);
    expect(accepted.conflicts).toEqual([id]);
  }
  await party[kind](input, options(accepted));
  expect((await party.logged("order")).map(({ order }) => order.kind)).toEqual(["start", expect.any(String), kind]);
});

test("a form asks about another GM's undo of what it showed, but not about the GM's own orders", async () => {
  const party = await adnd2e();
  await party.setCourse("N");
  const options = formOptions(party);
  await party.apiOf("other").undo(party.id);
  expect((await refused(party, () => party.setCourse("E", options()))).code).toBe("unconfirmed");

  const later = formOptions(party);
  await party.setCourse("S");
  await party.apiOf("other").camp(party.id);
  await party.setCourse("E", later());
  expect((await party.status()).believed.heading).toBe(90);
});

test("a yes covers only the orders that the question listed", async () => {
  const party = await adnd2e();
  const [options, other] = [formOptions(party), party.apiOf("other")];
  await other.setCourse(party.id, "N");
  const accepted = JSON.parse((await refused(party, () => party.setCourse("E", options()))).details.impact);
  await other.setCourse(party.id, "S");
  expect((await refused(party, () => party.setCourse("E", options(accepted)))).code).toBe("unconfirmed");
});

test("a form's course asks first after another GM has sent the party round a lake", async () => {
  const { chart, token } = hexMap({ from: { column: 10, row: 10 } });
  const lake = block([8, 12], [11, 11], { terrain: "sea", impassable: true });
  const party = await journey(
    { rules: "bx", conditions: { guide: true }, token, byCells: true, course: { column: 10, row: 15 } },
    { outside: { chart: paintedChart(lake, chart) } },
  );
  await party.travel();
  const options = formOptions(party);
  await party.apiOf("other").goRound(party.id);
  const { id } = party.ledger().record.findLast((entry) => entry.kind === "order");
  const { details } = await refused(party, () => party.setCourse("E", options()));
  expect(JSON.parse(details.impact).conflicts).toEqual([id]);
});

test("a form's overrule of the map asks first after another GM's", async () => {
  const party = await adnd2e({ token: "token" }, { outside: { chart: paintedChart([]) } });
  const options = formOptions(party);
  await party.apiOf("other").setConditions(party.id, { overruleMap: { terrain: "swamp" } });
  const error = await refused(party, () => party.setConditions({ overruleMap: { terrain: "level" } }, options()));
  expect(error.code).toBe("unconfirmed");
});
