export const HOUR = 3600;

/** Starts a journey with the party's token. Unless told otherwise it can't get lost, and makes 24 miles a day. */
export function start(gm, journey) {
  return gm.evaluate(
    (journey) =>
      game.modules.get("astray").api.start({
        rules: "dnd5e",
        milesPerDay: 24,
        hoursPerDay: 10,
        ask: "never",
        conditions: { route: "clear" },
        token: game.scenes.active.tokens.getName("Party").uuid,
        ...journey,
      }),
    journey,
  );
}

export function call(gm, name, ...values) {
  return gm.evaluate(([name, values]) => game.modules.get("astray").api[name](...values), [name, values]);
}

export async function advance(gm, seconds) {
  await gm.evaluate((seconds) => game.time.advance(seconds), seconds);
  await call(gm, "list");
}

/** The middle of the party's token, on the canvas. */
export function middle(page) {
  return page.evaluate(() => {
    const { x, y } = game.scenes.active.tokens.getName("Party").getCenterPoint();
    return { x, y };
  });
}

/** Starts to note the moves that a tab hears of, and answers with the way to read them. */
export async function tokenMoves(page) {
  await page.evaluate(() => {
    window.moves = [];
    Hooks.on("moveToken", (_token, { destination: { x, y } }, { astray }) => window.moves.push({ x, y, astray }));
  });
  return () => page.evaluate(() => window.moves);
}
