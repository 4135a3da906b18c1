import { expect, test } from "vitest";
import { readOwnRules, readSavedRules } from "../../../src/core/rules/own-rules";
import { readRulesFile } from "../../../src/core/rules/rules-file";
import { explainError } from "../../../src/ui/errors";
import { formatter } from "../../ui/rules/english";
import { fakeWorld } from "../../service/fake-world";
import { at, journey } from "../journeys";
import { house } from "./own-set";

const ticks = (count, effect) =>
  Array.from({ length: count }, (_, index) => ({ kind: "tick", key: `t${index}`, ...effect }));

test.each([
  [0.01, /^fields.1.cost: .*multiply.*over 1,000 times as fast/],
  [100, /^fields.3.cost: .*multiply.*over 1,000,000 times as long/],
])("40 costs of %s are refused, from the editor and from a file", async (cost, message) => {
  const rules = house({ fields: ticks(40, { cost }) });
  const refusal = await readRulesFile(new Blob([JSON.stringify(rules)]), 24).catch((error) => error);
  expect(explainError(formatter, refusal)).toMatch(message);
  expect(() => readOwnRules(rules, 24)).toThrow(refusal.code);
});

test("a cost that applies only with another tick counts too", () => {
  const fields = [{ kind: "tick", key: "wind" }, ...ticks(2, { instead: { when: "wind", cost: 0.01 } })];
  expect(() => readOwnRules(house({ fields }), 24)).toThrow("tooFast");
});

test("costs that can't apply together are not multiplied", () => {
  const options = ticks(40, { cost: 0.01 }).map(({ key, cost }) => ({ key, cost }));
  const fields = [{ kind: "choice", key: "mount", initial: "t0", options }, ...ticks(9, { cost: 0.01, ownPace: true })];
  expect(readOwnRules(house({ fields }), 24).fields).toEqual(fields);
});

test.each([
  [0.01, 24_000],
  [100, 0.000024],
])("a stored set with 40 costs of %s opens, and goes %s miles in a day", async (cost, miles) => {
  const rules = readSavedRules(house({ fields: ticks(40, { cost }) }), Infinity);
  const conditions = Object.fromEntries(rules.fields.map(({ key }) => [key, true]));
  const party = await journey({ rules: "house", conditions, course: "N" }, { outside: { rules: [rules] } });
  await party.setTime(at(1));
  expect((await party.status()).believed.north / miles).toBeCloseTo(1);
  expect(party.warnings).toEqual([]);
});

test("a journey that such costs have already carried absurdly far still opens and goes on", async () => {
  const rules = house({ fields: ticks(40, { cost: 0.01 }) });
  const conditions = Object.fromEntries(rules.fields.map(({ key }) => [key, true]));
  const party = await journey({ rules: "house", conditions, course: "N" }, { outside: { rules: [rules] } });
  await party.setTime(at(1));
  const farAway = (key, value) => (key === "north" ? value * 1e77 : value);
  await party.store.write(party.id, JSON.parse(JSON.stringify(party.ledger().lines), farAway));

  const { api, setTime, warnings } = fakeWorld({ store: party.store, time: at(1) });
  await api.setCourse(party.id, { east: 0, north: 0 });
  await setTime(at(3));
  expect((await api.status(party.id)).believed.north).toBeGreaterThan(1e81);
  expect(await api.forecast(party.id, 2)).toHaveProperty("lostBy.length", 2);
  expect(warnings).toEqual([]);
});
