import { startCanvas } from "./canvas/start-canvas.js";
import { connect, listen } from "./connection.js";
import { keepScreenArranged } from "./demo/arrange-screen.js";
import { startDemo } from "./demo/start-demo.js";
import { offerExamples } from "./demo/switch-example.js";
import { applyChange } from "./documents/changes.js";
import { createDocuments, createGame } from "./game.js";
import { installGlobals } from "./globals.js";
import { ChatLog } from "./ui/chat-log.js";
import { Notifications } from "./ui/notifications.js";
import { SceneControls } from "./ui/scene-controls.js";
import { applyTheme, startTableBar } from "./ui/table-bar.js";
import { startTooltips } from "./ui/tooltips.js";

const query = new URLSearchParams(location.search);
applyTheme(query.get("theme") ?? "dark", query.get("chat") ?? "light");

// What happens in the world while this tab loads is applied once it is ready.
const backlog = [];
const whenReady = (apply) => (message) =>
  globalThis.game?.ready ? apply(message) : backlog.push(() => apply(message));
listen(
  "documents",
  whenReady(({ change }) => applyChange(change)),
);
listen(
  "activity",
  whenReady(({ userId, active }) => {
    game.users.get(userId).active = active;
    Hooks.callAll("userConnected", game.users.get(userId), active);
  }),
);

const data = await connect(query.get("user"));
installGlobals(data.release.generation);
await Promise.all(data.modules.flatMap((manifest) => [loadStyles(manifest), loadScripts(manifest)]));

globalThis.game = createGame(data);
game.i18n.lang = query.get("lang") ?? data.options.language.split(".")[0];
Hooks.callAll("init");
game.settings.register("core", "permissions", { scope: "world", type: Object, default: {} });
game.time.registerSetting();
await game.i18n.initialize();
Hooks.callAll("i18nInit");
createDocuments(data);
Hooks.callAll("setup");

game.keybindings.initialize();
ui.notifications = new Notifications();
ui.controls = new SceneControls({ dead: query.get("controls") === "dead" });
ui.chat = new ChatLog();
ui.controls.render();
await ui.chat.render();
game.tooltip = startTooltips();
await startCanvas({ off: query.get("canvas") === "off" });
let offlineNotice;
listen("disconnect", () => {
  offlineNotice = ui.notifications.warn("The practice table is not answering.", { permanent: true, console: false });
});
listen("connect", () => offlineNotice?.remove());

game.ready = true;
for (const apply of backlog) apply();
Hooks.callAll("ready");

try {
  await startDemo();
  if (game.user.isGM) offerExamples();
  if (query.has("open")) await keepScreenArranged();
} catch (error) {
  ui.notifications.error(error, { permanent: true });
}
startTableBar();
document.body.dataset.table = "ready";

function loadStyles({ id, styles }) {
  const rule = ({ src, layer = "modules" }) => `@import "modules/${id}/${src}"${layer ? ` layer(${layer})` : ""};`;
  const style = Object.assign(document.createElement("style"), { textContent: styles.map(rule).join("\n") });
  return new Promise((resolve) => {
    style.onload = style.onerror = resolve;
    document.head.append(style);
  });
}

/** A script that fails is reported, and the game goes on without it. */
async function loadScripts({ id, esmodules }) {
  for (const script of esmodules) await import(new URL(`modules/${id}/${script}`, location)).catch(reportError);
}
