import { toOffset } from "../geometry";
import type { OrderOf } from "../journey/orders";
import { Refusal } from "../refusal";
import type { Rules } from "../rules/rules";
import { readConditionChanges } from "./conditions";
import { readPoint } from "./course";
import { readTableDice, readVerdict } from "./rolls";
import { ifGiven, readChoice, readDegrees, readDie, readFields, readNumber, readText, readTick } from "./values";

// Readers for the orders that take an object of options.

export const MISHAPS = ["teleport", "fall", "magic"] as const;

const SEED_CHARACTERS = 1000;
const MOST_DAYS_ANSWERED = 1000;

export function readSeed(value: unknown): string | undefined {
  return ifGiven(value, (seed) => readText("seed", typeof seed === "number" ? `${seed}` : seed, SEED_CHARACTERS));
}

export function readMove(_rules: Rules, value: unknown): OrderOf<"move"> {
  const given = readFields("positions", value, ["believed", "actual"]);
  const [believed, actual] = (["believed", "actual"] as const).map((side) =>
    ifGiven(given[side], (point) => readPoint(side, point)),
  );
  if (!believed && !actual) throw new Refusal("empty", { field: "positions" });
  return { kind: "move", believed, actual };
}

export function readAnswer(rules: Rules, value: unknown): OrderOf<"setConditions"> {
  const given = readFields("answer", value, ["conditions", "days", "rolls", "stopAsking"]);
  return {
    kind: "setConditions",
    changes: readConditionChanges(rules, given.conditions),
    days: ifGiven(given.days, (days) => readNumber("days", days, { min: 1, max: MOST_DAYS_ANSWERED, whole: true })),
    rolls: ifGiven(given.rolls, (rolls) => readTableDice(rules, rolls)),
    stopAsking: ifGiven(given.stopAsking, (stop) => readTick("stopAsking", stop)),
  };
}

export function readMakeLost({ mishaps }: Rules, value: unknown): OrderOf<"makeLost"> {
  const keys = ["offset", "moveTo", "cause"] as const;
  const given = readFields("ruling", value, mishaps ? keys : keys.slice(0, 2));
  return {
    kind: "makeLost",
    offset: ifGiven(given.offset, (offset) => toOffset(readDegrees("offset", offset))),
    moveTo: ifGiven(given.moveTo, (point) => readPoint("moveTo", point)),
    cause: ifGiven(given.cause, (cause) => readChoice("cause", cause, MISHAPS)),
  };
}

export function readOverrule({ check }: Rules, value: unknown): OrderOf<"overrule"> {
  const given = readFields("ruling", value, ["lost", "roll"]);
  const lost = ifGiven(given.lost, (word) => readTick("lost", word));
  const roll = ifGiven(given.roll, (face) => readDie("roll", face, check.die, check.count));
  if ((lost === undefined) === (roll === undefined)) throw new Refusal("needsLostOrRoll");
  return { kind: "overrule", lost, roll };
}

export function readSightLandmark({ notice }: Rules, value: unknown): OrderOf<"sightLandmark"> {
  if (notice?.trigger !== "landmark") throw new Refusal("notInRules");
  const { awareness } = readFields("rolls", value, ["awareness"]);
  return { kind: "sightLandmark", awareness: ifGiven(awareness, (die) => readVerdict("awareness", die, notice.die)) };
}

export function readPlotCourse({ plot, veer }: Rules, value: unknown): OrderOf<"plotCourse"> {
  if (!plot) throw new Refusal("notInRules");
  const { awareness, direction } = readFields("rolls", value, ["awareness", "direction"]);
  return {
    kind: "plotCourse",
    awareness: ifGiven(awareness, (die) => readVerdict("awareness", die, plot.die)),
    direction: ifGiven(direction, (die) => readDie("direction", die, veer.die)),
  };
}

/** The world time that an order is backdated to. */
export function readBackdating(value: unknown): number | undefined {
  const { at } = readFields("options", value, ["at"]);
  return ifGiven(at, (time) => readNumber("at", time, { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER }));
}
