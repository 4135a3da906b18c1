import Papa from "papaparse";
import { expect, test } from "vitest";
import { logCsv } from "../../src/ui/log/log-csv";
import { rollRows } from "../../src/ui/log/roll-columns";
import { rollTableOf } from "../core/encounters/parties.js";
import { adnd2e, at, DOOMED, eternus, journey } from "../core/journeys";
import { languagesOf } from "../languages.js";
import { DAY, HOUR } from "../service/fake-world";

const english = languagesOf().en;
const text = (key) => key.split(".").reduce((part, name) => part?.[name], english);

async function rowsFor(name, unit = "miles", pauses = []) {
  const party = await adnd2e({ name, conditions: DOOMED });
  party.outside.pauses = pauses;
  await party.advance(2 * DAY);
  return rowsOf(party, unit);
}

function rowsOf(party, unit = "miles") {
  const t = (key, data = {}) => text(key).replace(/\{(\w+)\}/g, (_, field) => data[field]);
  const formatter = {
    t,
    lang: "en",
    unit,
    calendar: party.clock.calendar(),
    date: (time) => `Day ${Math.floor(time / DAY)}`,
    list: (items) => items.join(", "),
  };
  const csv = logCsv({ ledger: party.ledger(), now: party.clock.now(), formatter, world: party.readWorld() });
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

test("a fight has its row, as in the log's window", async () => {
  const rows = await rowsFor("The party", "miles", [{ from: 10 * HOUR, until: 11 * HOUR }]);
  expect(rows[2]).toMatchObject({ When: "Day 0, 10:00", [text("Csv.what")]: "Combat or a rest interrupts the march." });
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)"])("the name %s stays text", async (name) => {
  expect((await rowsFor(name))[0].Journey).toBe(`'${name}`);
});

test("the first fifteen columns keep their places", async () => {
  const columns = Object.keys((await rowsFor("The party"))[0]);
  expect(columns.slice(4, 8)).toEqual(["Chance: its parts", "Target", "Roll", "State"]);
  expect(columns.slice(14, 17)).toEqual(["Off by (miles)", "Bonus", "Total"]);
});

test("a 5e check has its bonus and total", async () => {
  const party = await journey({ rules: "dnd5e", conditions: { terrain: "forest", bonus: 5 } });
  await party.enterRolls({ check: 12 });
  await party.setTime(at(0, 9));
  expect(rowsOf(party).at(-1)).toMatchObject({ Target: "15", Roll: "12", Bonus: "5", Total: "17", Result: "Pass" });
});

test("each new try has its roll, and so have the direction and the hours", async () => {
  const party = await journey({ rules: "dnd5e", conditions: { terrain: "forest", bonus: -20 } });
  await party.setTime(at(2));
  const rows = rowsOf(party);
  const column = (name, among = rows) => among.flatMap((row) => (row[name] ? Number(row[name]) : []));
  const rolls = async (kind) => (await party.logged(kind)).map(({ roll }) => roll);
  const tries = rows.filter((row) => row["Kind of check"] === "New try");
  expect(tries.length).toBeGreaterThan(1);
  expect(column("Roll", tries)).toEqual(await rolls("retry"));
  for (const row of tries)
    expect(row).toMatchObject({
      "DC: its parts": "Forest 15",
      Target: "15",
      Total: String(row.Roll - 20),
      Result: "Fail",
    });
  expect(column("Direction roll")).toEqual(await rolls("direction"));
  expect(column("Hours to a new try")).toEqual(await rolls("delay"));
});

test("a search, a roll to notice and a new course have columns of their own", async () => {
  const party = await eternus({ conditions: { quality: 50, awareness: 5 } });
  await party.enterRolls({ check: 99 });
  await party.setTime(at(0, 8, 30));
  await party.enterRolls({ search: 10, awareness: 60 });
  await party.setTime(at(0, 9, 30));
  await party.plotCourse({ awareness: 7 });
  const rows = rowsOf(party);
  expect(rows.find((row) => row["Awareness: roll"])).toMatchObject({
    Roll: "",
    "Landmark search: roll": "10",
    "Landmark search: result": "Pass",
    "Awareness: target": "50",
    "Awareness: total": "65",
  });
  expect(rows.at(-1)).toMatchObject({ "New course: roll": "7", "New course: result": "Fail" });
});

test("each encounter check has a row, and the results of a hit are kept apart", async () => {
  const table = rollTableOf("Wilds", "3 wolves", "Rain!", "2 bears");
  const overlapping = { ...table, rows: table.rows.map((row) => ({ ...row, range: [1, 3] })) };
  const party = await adnd2e(
    { encounters: { everyHours: 4, die: 6, atMost: 2 } },
    { time: at(0, 8), outside: { encounterTables: { default: "t" }, rollTables: { t: overlapping } } },
  );
  for (const encounter of [6, 2]) {
    await party.enterRolls({ encounter });
    await party.advance(4 * HOUR);
  }
  const columns = ["when", "what", "encounterRoll", "encounterTarget", "encounter"].map((key) => text(`Csv.${key}`));
  const checks = rowsOf(party).filter((row) => row[text("Csv.encounter")]);
  expect(checks.map((row) => columns.map((column) => row[column]))).toEqual([
    ["Day 0, 12:00", "No encounter (table's d6: 6; it takes 2 or less).", "6", "2", "No encounter"],
    ["Day 0, 16:00", "Encounter (table's d6: 2; it takes 2 or less). 3 wolves; Rain! 2 bears", "2", "2", "Encounter"],
  ]);
});

test("a second roll of one kind gets another row", () => {
  const sighting = (roll) => ({ kind: "awareness", target: 50, bonus: 0, roll, passed: false });
  const rows = rollRows({ t: text }, [sighting(1), sighting(2), { kind: "direction", roll: 3 }]);
  expect(rows).toMatchObject([{ "awareness.roll": 1, direction: 3 }, { "awareness.roll": 2 }]);
});
