import { instances } from "./apps/application.js";
import { request } from "./connection.js";

const EXAMPLE = {
  name: "The Company",
  rules: "adnd2e",
  course: { east: -48, north: 0 },
  conditions: { terrain: "rough", route: "poor-trail", landmark: true },
};

const astray = () => game.modules.get("astray")?.api;

/** Starts the Dungeon Master's Guide's example through the public API, on the first GM's tab to ask. */
export async function startDemo() {
  const api = astray();
  if (!api || !game.user.isGM || !(await request("claimDemo"))) return;
  // An earlier tab may have been closed between starting the journey and saying so.
  const id = (await api.list()).length ? undefined : await api.start(EXAMPLE);
  await request("finishDemo");
  if (id) await api.enterRolls(id, { check: 7 });
}

/** Opens the module's window and, as a GM would, drags it clear of the chat. */
export async function openModuleWindow() {
  await astray()?.open();
  const room = document.querySelector("#sidebar").offsetLeft;
  for (const app of instances.values()) app.setPosition({ left: (room - app.element.offsetWidth) / 2, top: 8 });
}
