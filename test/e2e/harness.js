import path from "node:path";
import { fileURLToPath } from "node:url";
import { startTable } from "../table/server/table.js";
import { sharedBrowser } from "./browser.js";

export { closeBrowser } from "./browser.js";

const SHOTS = fileURLToPath(new URL("shots", import.meta.url));
const VIEWPORT = { width: 1366, height: 900 };
const ACTION_TIMEOUT_MS = 15_000;
const LOAD_TIMEOUT_MS = 45_000;
const FORECAST_TIMEOUT_MS = 60_000;

const vitest = process.env.VITEST ? await import("vitest") : undefined;

/** Few tests look at a picture, so tests make them only on request. Scripts, such as the benchmark, always draw. */
const MAKES_PICTURES = !vitest || Boolean(process.env.ASTRAY_SHOTS);

/**
 * PIXI still builds, uploads and hit-tests everything, but no pixel of the map is filled in. With no GPU, filling them
 * costs more than all the rest of a page.
 */
function skipWebGlDrawing() {
  const calls = [
    "blitFramebuffer",
    "clear",
    "drawArrays",
    "drawArraysInstanced",
    "drawElements",
    "drawElementsInstanced",
    "generateMipmap",
  ];
  for (const call of calls) WebGL2RenderingContext.prototype[call] = () => {};
  window.skipsWebGlDrawing = true;
}

/**
 * Starts a practice table. The options are those of `npm start`, and `host`: a name ending in `.test`, under which
 * the pages are an insecure context.
 */
export async function openTable({ host = "localhost", module, ...options } = {}) {
  if (!/^(localhost|127\.0\.0\.1|.+\.test)$/.test(host)) throw new Error(`A made-up host must end in .test: ${host}`);
  const folder = module ?? (process.env.ASTRAY_MODULE || undefined);
  const browser = await sharedBrowser();
  const bundledClient = vitest?.inject("tableClient");
  const server = await startTable({ world: "empty", port: 0, record: true, module: folder, bundledClient, ...options });
  const url = server.url.replace("localhost", host);
  const errors = [];
  const contexts = [];
  const pages = [];

  async function newPage(label, { context, viewport = VIEWPORT, pixels = MAKES_PICTURES }) {
    if (!context) contexts.push((context = await browser.newContext({ viewport })));
    const page = await context.newPage();
    pages.push(page);
    if (!pixels) await page.addInitScript(skipWebGlDrawing);
    page.setDefaultTimeout(ACTION_TIMEOUT_MS);
    page.setDefaultNavigationTimeout(LOAD_TIMEOUT_MS);
    page.on("pageerror", (error) => errors.push(`${label}: ${error.stack || error.message}`));
    page.on("console", (message) => message.type() === "error" && errors.push(`${label}: ${message.text()}`));
    return page;
  }

  async function waitUntilReady(frame) {
    await whenReady(frame).catch((cause) => {
      throw new Error(["The table's page never became ready.", ...errors].join("\n"), { cause });
    });
  }

  return {
    url,
    server,
    errors,

    /**
     * Each call is a browser of its own, unless it is given another page's `context()`. `pixels` is for pixels.js.
     * `beforeLoad` is given the page while it is still blank.
     */
    async join(user, { context, viewport, pixels, beforeLoad, ...query } = {}) {
      const page = await newPage(user, { context, viewport, pixels });
      await beforeLoad?.(page);
      const given = Object.entries({ user, ...query }).filter(([, value]) => value !== undefined);
      await page.goto(`${url}game?${new URLSearchParams(given)}`);
      await waitUntilReady(page);
      return page;
    },

    /** Opens `/`, and returns the page with its two frames. */
    async sideBySide(settings = {}) {
      const page = await newPage("side by side", settings);
      await page.goto(url);
      const [gm, player] = [page.frame("gm"), page.frame("player")];
      await Promise.all([gm, player].map(waitUntilReady));
      return { page, gm, player };
    },

    async close() {
      await Promise.all(pages.map((page) => page.close()));
      await Promise.all(contexts.map((context) => context.close()));
      await server.close();
    },
  };
}

function whenReady(frame) {
  return frame.locator("body[data-table=ready]").waitFor({ state: "attached", timeout: LOAD_TIMEOUT_MS });
}

export async function reload(page) {
  await page.reload();
  await whenReady(page);
}

/** Waits for the forecast in a panel. Its simulation keeps the processor busy for some seconds. */
export function forecastSettles(scope) {
  return scope.locator("[aria-busy=false]").waitFor({ timeout: FORECAST_TIMEOUT_MS });
}

/** Where a point of the canvas is in a page or a frame's page, for `page.mouse`. */
export async function onScreen(frame, point) {
  const { x, y } = await frame.evaluate((at) => canvas.clientCoordinatesFromCanvas(at), point);
  const board = await frame.locator("#board").boundingBox();
  return [board.x + x, board.y + y];
}

/** Drags a token with the mouse through points of the canvas. All but the last become waypoints. */
export async function dragToken(frame, name, ...points) {
  const { mouse, keyboard } = frame.page?.() ?? frame;
  const start = await frame.evaluate((token) => canvas.scene.tokens.getName(token).getCenterPoint(), name);
  await mouse.move(...(await onScreen(frame, start)));
  for (const [index, point] of points.entries()) {
    const isWaypoint = index < points.length - 1;
    if (index === 0) await mouse.down();
    await mouse.move(...(await onScreen(frame, point)), { steps: 2 });
    if (isWaypoint) await keyboard.down("Control");
    if (index > 0) await mouse.down();
    await mouse.up();
    if (isWaypoint) await keyboard.up("Control");
  }
}

/** With ASTRAY_SHOTS=1, saves a picture of a page or a locator. Either way, a locator must be on show. */
export async function shot(pageOrLocator, name) {
  const frames = (pageOrLocator.page?.() ?? pageOrLocator).frames();
  await Promise.all(frames.map((frame) => frame.evaluate(() => globalThis.canvas?.paint?.())));
  if (MAKES_PICTURES) await pageOrLocator.screenshot({ path: path.join(SHOTS, `${name}.png`), animations: "disabled" });
  else await pageOrLocator.waitFor?.();
}
