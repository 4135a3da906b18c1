import { instances } from "./apps/application.js";
import { request } from "./connection.js";

const EXAMPLE = {
  name: "The Company",
  rules: "adnd2e",
  course: { east: -48, north: 0 },
  // The map has the little-used trail, which a lost party leaves.
  conditions: { terrain: "rough", landmark: true },
};

/** In pixels of the canvas: the way to the village, and room to stray from it. */
const IN_VIEW = { width: 1050, height: 450 };

const astray = () => game.modules.get("astray")?.api;

/** Starts the Dungeon Master's Guide's example through the public API, on the first GM's tab to ask. */
export async function startDemo() {
  const api = astray();
  if (!api || !game.user.isGM || !(await request("claimDemo"))) return;
  const token = game.scenes.active?.tokens.getName("Party")?.uuid;
  // An earlier tab may have been closed between starting the journey and saying so.
  const id = (await api.list()).length ? undefined : await api.start({ ...EXAMPLE, token });
  await request("finishDemo");
  if (id) await api.enterRolls(id, { check: 7 });
}

/** Opens the module's window and, as a GM would, drags it clear of the chat and pans the map clear of it. */
export async function arrangeScreen() {
  const board = document.querySelector("#board");
  const width = document.querySelector("#sidebar").offsetLeft || innerWidth;
  if (game.user.isGM) await astray()?.open();

  let spaces = [{ width, height: board.clientHeight }];
  for (const app of instances.values()) {
    const spare = { left: width - app.element.offsetWidth, top: innerHeight - app.element.offsetHeight };
    if (!canvas.ready) app.setPosition({ left: spare.left / 2, top: 8 });
    else {
      const { left, top } = app.setPosition({ left: spare.left - 8, top: spare.top - 8 });
      spaces = [
        { width, height: top },
        { width: left, height: innerHeight },
      ];
    }
  }
  if (!canvas.ready) return;

  const fit = (space) => Math.min(space.width / IN_VIEW.width, space.height / IN_VIEW.height);
  const [space] = spaces.sort((a, b) => fit(b) - fit(a));
  const middle = { x: canvas.stage.pivot.x, y: canvas.stage.pivot.y };
  canvas.pan({ scale: Math.min(1, fit(space)) });
  const { x, y } = canvas.canvasCoordinatesFromClient({ x: space.width / 2, y: space.height / 2 });
  canvas.pan({ x: 2 * middle.x - x, y: 2 * middle.y - y });
}
