import type { TableDice, Verdict } from "../journey/party";
import type { Rules } from "../rules/rules";
import { isBlank, readDie, readFields } from "./values";

/** Reads a value that may be left out or left empty. */
export function ifGiven<Value>(value: unknown, read: (value: unknown) => Value): Value | undefined {
  return isBlank(value) ? undefined : read(value);
}

/** A die, or the GM's word: "pass" or true, "fail" or false. */
export function readVerdict(field: string, value: unknown, sides: number): Verdict {
  const word = typeof value === "string" ? value.trim().toLowerCase() : value;
  if (word === "pass" || word === true) return "pass";
  if (word === "fail" || word === false) return "fail";
  return readDie(field, value, sides);
}

export function readTableDice({ check, veer, notice }: Rules, value: unknown): TableDice {
  const keys = ["check", "direction", "search", "awareness"] as const;
  const given = readFields("rolls", value, notice ? keys : keys.slice(0, 2));
  const dice: TableDice = {};
  if (!isBlank(given.check)) dice.check = readDie("check", given.check, check.die);
  if (!isBlank(given.direction)) dice.direction = readDie("direction", given.direction, veer.die);
  if (!isBlank(given.search)) dice.search = readDie("search", given.search, check.die);
  if (notice && !isBlank(given.awareness)) dice.awareness = readVerdict("awareness", given.awareness, notice.die);
  return dice;
}
