import { call } from "./gm.js";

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

/** Moves the party's token by some pixels for each waypoint, as a drag does. */
export function nudge(page, ...offsets) {
  return page.evaluate((offsets) => {
    const token = game.scenes.active.tokens.getName("Party");
    const waypoints = offsets.map(([x, y]) => ({ x: token.x + x, y: token.y + y, checkpoint: true }));
    return token.move(waypoints, { method: "dragging" });
  }, offsets);
}

/** Moves the party's token by some pixels, in any of the ways that Foundry knows. */
export function shift(page, [right, down], { action = "walk", ...options } = {}) {
  return page.evaluate(
    ([right, down, action, options]) => {
      const token = game.scenes.active.tokens.getName("Party");
      return token.move({ x: token.x + right, y: token.y + down, action }, options);
    },
    [right, down, action, options],
  );
}

export const at = (point, x, y) => ({ x: point.x + x, y: point.y + y });
export const offer = (page) => page.locator(".astray-step");
export const tokenQuestion = (page) => page.locator(".astray-token-question");
export const notices = (page) => page.locator("#notifications");
export const orders = async (gm, id) => (await call(gm, "log", id)).flatMap(({ order }) => order?.kind ?? []);

/** Starts to count the questions about a token that a tab opens, however briefly, and answers with the way to read that. */
export async function questionsOpened(page) {
  await page.evaluate(() => {
    window.opened = 0;
    const isQuestion = (node) => node.classList?.contains("astray-token-question");
    new MutationObserver((changes) => {
      window.opened += changes.flatMap(({ addedNodes }) => [...addedNodes]).filter(isQuestion).length;
    }).observe(document.body, { childList: true });
  });
  return () => page.evaluate(() => window.opened);
}

/** What a layer that Astray put on the canvas holds; null if there is none. */
export function layer(page, name = "astray") {
  return page.evaluate((name) => {
    const found = canvas.interface.getChildByName(name);
    const pin = found?.getChildByName("pin");
    const goal = found?.getChildByName("goal");
    const texts = found?.children.flatMap(({ text }) => text ?? []).join("\n");
    return (
      found && {
        texts,
        pin: pin && { x: found.x + pin.x, y: found.y + pin.y, scale: pin.scale.x },
        goal: goal && { x: found.x + goal.x, y: found.y + goal.y },
      }
    );
  }, name);
}
