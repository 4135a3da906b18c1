import type { TableDice, Verdict } from "../journey/party";
import { effectsOf, tablesOf } from "../rules/features";
import type { JourneyCells } from "../map/journey-cells";
import type { Rules } from "../rules/rules";
import { isBlank, readDie, readFields } from "./values";

/** Reads either a die, or the GM's ruling: "pass" or true, "fail" or false. */
export function readVerdict(field: string, value: unknown, sides: number): Verdict {
  const word = typeof value === "string" ? value.trim().toLowerCase() : value;
  if (word === "pass" || word === true) return "pass";
  if (word === "fail" || word === false) return "fail";
  return readDie(field, value, sides);
}

interface DiceRule {
  die: number;
  count?: number;
}

/**
 * Returns the dice that all of some rolls use. If they differ, it returns one die that can show any of their totals.
 */
function commonDice(rolls: DiceRule[]): DiceRule | undefined {
  const [first] = rolls;
  if (!first) return undefined;
  const { die, count } = first;
  if (rolls.every((roll) => roll.die === die && (roll.count ?? 1) === (count ?? 1))) return { die, count };
  return { die: Math.max(...rolls.map((roll) => roll.die * (roll.count ?? 1))) };
}

/** Returns the dice that decide which way a lost party goes. */
export function directionDice(rules: Rules): DiceRule {
  return commonDice([rules.veer, ...tablesOf(rules)]) ?? rules.veer;
}

/** Returns rules to read the GM's dice by. By cells, the die for a random direction has one face for each neighbour. */
export function withGridDie(rules: Rules, cells: JourneyCells | null | undefined): Rules {
  const { veer } = rules;
  return cells && veer.kind === "random" ? { ...rules, veer: { ...veer, die: cells.headings.length } } : rules;
}

/** Returns the dice that the GM can enter for a period under these rules, by what they are for. */
export function tableDiceOf(rules: Rules): Partial<Record<keyof TableDice, DiceRule>> {
  const { check, notice, retry } = rules;
  const pace = commonDice(effectsOf(rules).flatMap(({ effect }) => effect.paceDie ?? []));
  return {
    check,
    direction: directionDice(rules),
    ...(pace && { pace }),
    ...(notice?.trigger === "landmark" && { search: check }),
    ...(notice && { awareness: { die: notice.die } }),
    ...(retry && { delay: { die: retry.hoursDie } }),
  };
}

export function readTableDice(rules: Rules, value: unknown): TableDice {
  const usable = tableDiceOf(rules);
  const purposes = (["check", "direction", "search", "awareness", "delay", "pace"] as const).filter(
    (purpose) => usable[purpose],
  );
  const input = readFields("rolls", value, purposes);
  const dice: TableDice = {};
  for (const purpose of purposes.filter((each) => !isBlank(input[each]))) {
    const { die = 0, count } = usable[purpose] ?? {};
    if (purpose !== "direction" && purpose !== "pace" && input[purpose] === "secret") dice[purpose] = "secret";
    else if (purpose === "awareness") dice.awareness = readVerdict(purpose, input.awareness, die);
    else dice[purpose] = readDie(purpose, input[purpose], die, count);
  }
  return dice;
}
