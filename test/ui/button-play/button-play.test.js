import { expect, test } from "vitest";
import { playByButtons } from "./button-player.js";
import { SHIPPED_RULES } from "../../../src/core/rules/catalogue";

const IS_SIMULATION = process.env.npm_lifecycle_event === "simulate";
/** For each set of rules. */
const GAMES = IS_SIMULATION ? 84 : 4;
const GAMES_WITH_ENCOUNTERS = IS_SIMULATION ? 42 : 2;

function medianPresses(games) {
  const sorted = games.flatMap(({ pressesByDay }) => pressesByDay).toSorted((a, b) => a - b);
  return sorted[sorted.length >> 1];
}

test.each(SHIPPED_RULES.map(({ id }, index) => [id, index]))(
  `%s: ${GAMES} trips by the buttons alone always have a way on`,
  async (id, index) => {
    const games = [];
    for (let round = 0; round < GAMES; round++) games.push(await playByButtons(index + round * SHIPPED_RULES.length));
    expect(games.filter(({ hasArrived }) => hasArrived).length).toBeGreaterThanOrEqual(GAMES / 2);
    // A few games say little about a median.
    if (!IS_SIMULATION) return;

    // Each real die, and each ruling that the party is found, is a press that the GM chose to add.
    const secret = games.filter(({ dice }) => dice === "secret");
    const [plain, found] = [false, true].map((finds) => secret.filter(({ pressesFound }) => pressesFound === finds));
    const arrived = plain.filter(({ hasArrived }) => hasArrived).length;
    process.stdout.write(
      `${id}: a median of ${medianPresses(plain)} presses a day by the main button (${arrived} of ${plain.length} arrived), ` +
        `and ${medianPresses(found)} with Found whenever it is offered\n`,
    );
    // The goal is 3. With two checks a day, about half of the days under `watches` take more.
    expect(medianPresses(plain)).toBeLessThanOrEqual(id === "watches" ? 4 : 3);
  },
  1_800_000,
);

test.each(SHIPPED_RULES.map(({ id }, index) => [id, index]))(
  `%s: so do ${GAMES_WITH_ENCOUNTERS} with encounters, stays, searches, a retracing and a split`,
  async (id, index) => {
    const games = [];
    for (let round = 1; round <= GAMES_WITH_ENCOUNTERS; round++)
      games.push(await playByButtons(index + round * SHIPPED_RULES.length, true));
    expect(games.some(({ hits, hasArrived }) => hits > 0 && hasArrived)).toBe(true);
    const pressed = games.flatMap((game) => game.pressed);
    expect(pressed).toEqual(expect.arrayContaining(["split", "retrace"]));
    const count = (name) => `${pressed.filter((each) => each === name).length} ${name}`;
    if (IS_SIMULATION) process.stdout.write(`${id}: ${["search", "retrace", "split", "join"].map(count).join(", ")}\n`);
  },
  1_800_000,
);
