import type { TableDice, Verdict } from "../journey/party";
import type { JourneyCells } from "../map/journey-cells";
import { diceFor, DIE_KEYS, ROLLS } from "../rolls/all-rolls";
import type { Rules } from "../rules/rules";
import { isBlank, readDie, readFields } from "./values";

/** Reads either a die, or the GM's ruling: "pass" or true, "fail" or false. */
export function readVerdict(field: string, value: unknown, sides: number): Verdict {
  const word = typeof value === "string" ? value.trim().toLowerCase() : value;
  if (word === "pass" || word === true) return "pass";
  if (word === "fail" || word === false) return "fail";
  return readDie(field, value, sides);
}

/** Returns rules to read the GM's dice by. By cells, the die for a random direction has one face for each neighbour. */
export function withGridDie(rules: Rules, cells: JourneyCells | null | undefined): Rules {
  const { veer } = rules;
  return cells && veer.kind === "random" ? { ...rules, veer: { ...veer, die: cells.headings.length } } : rules;
}

export function readTableDice(rules: Rules, value: unknown): TableDice {
  const keys = DIE_KEYS.filter((key) => diceFor(key, rules));
  const input = readFields("rolls", value, keys);
  const dice: TableDice = {};
  for (const key of keys.filter((each) => !isBlank(input[each]))) {
    const { entry, question } = ROLLS[key];
    const { die = 0, count } = diceFor(key, rules) ?? {};
    if (question && input[key] === "secret") dice[key] = "secret";
    else dice[key] = entry?.takesVerdict ? readVerdict(key, input[key], die) : readDie(key, input[key], die, count);
  }
  return dice;
}
