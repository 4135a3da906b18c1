import { watchAdvances } from "./foundry/clock/advances";
import { calendariaLoaded, watchCalendaria } from "./foundry/clock/calendaria-loading";
import { tagPauses } from "./foundry/clock/tag-pauses";
import { watchConnection } from "./foundry/connection";
import { registerLaunchers } from "./foundry/launchers";
import { showDragProblems } from "./foundry/map/player-notices";
import { registerSettings, type MenuKey } from "./foundry/settings";
import { answerProbes } from "./foundry/setup/answer-probes";
import type { GmClient } from "./gm-client";
import { deferredApi } from "./public-api";
import { watchSharedTrails } from "./ui/map/draw-shared-trails";
import { showRollRequests } from "./ui/questions/roll-prompt";
import { reportStartup, showStartupProblem, startupProblem } from "./ui/setup/startup";
import { showSketch } from "./ui/sketch/show-sketch";

// Every client loads this file. Only a GM's client goes on to load gm-client.ts, which holds the rest of the module.

const ready = new Promise<void>((resolve) => Hooks.once("ready", resolve));
/** Rejects if the `init` hook fails. */
const initialised = new Promise<void>((resolve) => Hooks.once("init", () => resolve(initialise())));
let gmClientStarted: Promise<GmClient> | undefined;

async function initialise(): Promise<void> {
  game.modules.get("astray").api = deferredApi(async () => (await gmClient()).api);
  registerSettings(openWindow);
  registerLaunchers(openWindow);
  watchConnection(() => void ready.then(warnOfDrop));
  tagPauses();
  watchSharedTrails();
  showSketch();
}

async function loadGmClient(): Promise<GmClient> {
  const [{ startGmClient }] = await Promise.all([import("./gm-client"), initialised, calendariaLoaded()]);
  return startGmClient();
}

/** Loads and starts the GM's code on the first call. Rejects on a player's client, and if the start fails. */
async function gmClient(): Promise<GmClient> {
  await ready;
  if (!game.user.isGM) throw new Error(game.i18n.localize("ASTRAY.GmsOnly"));
  return (gmClientStarted ??= reportStartup(loadGmClient));
}

/** `reportStartup` has already told the GM. */
const ignoreFailedStart = (): void => undefined;

function openWindow(key: MenuKey): void {
  const problem = startupProblem();
  if (!game.user.isGM) ui.notifications.warn("ASTRAY.GmsOnly", { localize: true });
  else if (problem) void showStartupProblem(problem);
  else gmClient().then((client) => client.openWindow(key), ignoreFailedStart);
}

function warnOfDrop(): void {
  if (game.user.isGM) ui.notifications.warn("ASTRAY.Disconnected", { localize: true, permanent: true });
}

watchAdvances();
watchCalendaria();

Hooks.once("ready", () => {
  if (game.user.isGM) gmClient().catch(ignoreFailedStart);
  else {
    answerProbes();
    showDragProblems();
    showRollRequests();
  }
});

// Foundry draws the chat's old messages before `ready`, so a card's content may have to wait for the GM's client.
Hooks.on("renderChatMessageHTML", (message, element) => {
  const { journey, card } = message.flags.astray ?? {};
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!journey || card === undefined || !content || !game.user.isGM || !message.author?.isGM) return;
  gmClient().then((client) => client.showCard({ journey, card }, content), ignoreFailedStart);
});
