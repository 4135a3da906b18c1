import fs from "node:fs";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { logCsv } from "../../src/ui/log/log-csv";
import { adnd2e, DOOMED } from "../core/journeys";
import { DAY } from "../service/fake-world";

const folder = new URL("../../lang/", import.meta.url);
const languages = fs.readdirSync(folder).map((file) => JSON.parse(fs.readFileSync(new URL(file, folder))).ASTRAY);
const text = (key) => languages.map((all) => key.split(".").reduce((part, name) => part?.[name], all)).find(Boolean);

async function rowsFor(name, unit = "miles") {
  const party = await adnd2e({ name, conditions: DOOMED });
  await party.advance(2 * DAY);
  const t = (key, data = {}) => text(key).replace(/\{(\w+)\}/g, (_, field) => data[field]);
  const words = {
    t,
    lang: "en",
    unit,
    calendar: party.clock.calendar(),
    date: (time) => `Day ${Math.floor(time / DAY)}`,
  };
  const csv = logCsv({ ledger: party.ledger(), clock: party.clock.now(), words });
  expect(csv[0]).toBe("\uFEFF");
  const { data, errors } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  expect(errors).toEqual([]);
  return data;
}

test("the log has a row for each order and roll, with numbers as numbers in the GM's unit", async () => {
  const rows = await rowsFor('Éowyn, "the Bold"; 旅', "km");
  expect(rows.map((row) => row.Journey)).toEqual(Array(3).fill('Éowyn, "the Bold"; 旅'));
  expect(rows[1]).toMatchObject({ When: "Day 0, 08:00", Target: "130", State: "Lost, and unaware" });
  expect(rows[2]["Believed east (kilometres)"]).toBe("-38.62");
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)"])("the name %s stays text", async (name) => {
  expect((await rowsFor(name))[0].Journey).toBe(`'${name}`);
});
