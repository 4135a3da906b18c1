import fc from "fast-check";
import { Refusal } from "../../src/core/refusal";
import { DAY, EARTH, HOUR } from "../service/fake-world";
import { journey } from "./journeys";

const oneOf = fc.constantFrom;
const between = (min, max) => fc.integer({ min, max });
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const call = (name, ...values) => fc.tuple(...values).map((given) => ({ name, values: given }));

const point = fc.record({ east: between(-40, 40), north: between(-40, 40) });
const heading = between(0, 359);
const course = fc.oneof(heading, point, fc.record({ bearing: heading, miles: oneOf(0.5, 1, 6, 24, 90) }));
const plan = { setOutAt: oneOf(0, 8, 19.5), hoursPerDay: oneOf(0.25, 7.5, 10, 20), milesPerDay: oneOf(1, 24, 300) };

const CONDITIONS = {
  adnd2e: some({
    terrain: oneOf("level", "rough", "jungle"),
    route: oneOf("none", "poor-trail", "clear"),
    fog: fc.boolean(),
    navigator: fc.boolean(),
  }),
  eternus: some({
    route: oneOf("none", "marked", "magic-map"),
    quality: oneOf(0, 50, 90),
    obscured: oneOf(0, 25, 100),
    awareness: oneOf(-100, 0),
    mapRange: oneOf(null, 20),
  }),
};

const RULINGS = {
  adnd2e: [call("wrongTurn", heading), call("backtrack")],
  eternus: [call("sightLandmark", some({})), call("plotCourse", some({})), call("verifyPath"), call("mendPath")],
};

const seconds = fc.oneof(
  oneOf(1, HOUR, 8 * HOUR, DAY),
  between(1, 3 * HOUR),
  between(1, 40).map((n) => n * 2711),
);
export const advance = call("advance", seconds);

/** Orders that neither lose a party nor find it. */
export const plainOrder = (rules) =>
  fc.oneof(
    call("setCourse", fc.option(course, { freq: 10 })),
    call("setConditions", CONDITIONS[rules]),
    call("setPlan", some(plan)),
    call("march", oneOf(0.25, 3, 20)),
    call("camp"),
    call("resume"),
  );

export const anyOrder = (rules) =>
  fc.oneof(
    { weight: 6, arbitrary: plainOrder(rules) },
    call("enterRolls", some({ check: between(1, 100), direction: between(1, 6) })),
    call("makeLost", some({ offset: between(-180, 180), moveTo: point })),
    call("makeAware"),
    call("makeFound"),
    call("reroll"),
    call("overrule", fc.record({ lost: fc.boolean() })),
    ...RULINGS[rules],
  );

/** Any order, now or backdated, and the answers to a long advance. */
export const undoable = (rules) =>
  fc.oneof(
    { weight: 4, arbitrary: anyOrder(rules) },
    fc.tuple(anyOrder(rules), seconds).map(([order, ago]) => ({ ...order, ago })),
    call("answerJump", oneOf("travelled", "date-set")),
  );

export const anything = (rules) =>
  fc.oneof(
    { weight: 6, arbitrary: undoable(rules) },
    call("advance", oneOf(-HOUR, -DAY, -30 * DAY, 0.1, 1234.567, 6 * DAY, 4000 * 365 * DAY)),
    call("travel", oneOf("hour", "day")),
    call("undo"),
  );

/** A start, a world and a list of moves, half of them advances. */
export const game = (rules, move, start = {}) =>
  fc.record({
    start: fc.record({
      rules: fc.constant(rules),
      seed: fc.nat().map(String),
      course,
      conditions: CONDITIONS[rules],
      ask: oneOf("never", "never", "daily"),
      dice: oneOf("secret", "secret", "secret", "table"),
      ...start,
    }),
    setting: fc.record({
      time: oneOf(0, 9 * HOUR + 7, -3 * DAY, 63e9),
      calendar: oneOf(EARTH, { ...EARTH, hourSeconds: 6000, daySeconds: 120_000, midnight: 35_460 }),
    }),
    moves: fc.array(fc.oneof(advance, move), { minLength: 4, maxLength: 24, size: "max" }),
  });

/** Answers whether the move was accepted. Any error but a refusal is thrown. */
export async function make(party, { name, values, ago }) {
  try {
    await party[name](...values, ...(ago ? [{ at: party.clock.now() - ago }] : []));
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export async function play({ start, setting, moves }, afterEach) {
  const party = await journey(start, setting);
  for (const move of moves) {
    await make(party, move);
    await afterEach?.(party);
  }
  return party;
}

export const holds = (...property) => fc.assert(fc.asyncProperty(...property), { seed: 1989, numRuns: 120 });
