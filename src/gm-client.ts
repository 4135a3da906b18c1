import { Refusal } from "./core/refusal";
import { fireApiHooks, fireCellHooks } from "./foundry/api-hooks";
import { chat, type CardPointer } from "./foundry/chat";
import { watchInterludes } from "./foundry/clock/watch-interludes";
import { worldClock } from "./foundry/clock/world-clock";
import { connection } from "./foundry/connection";
import { lookup, readWorld } from "./foundry/game-world";
import { joinGmTabs } from "./foundry/gm-tabs";
import { lazyPaintApi, lazySceneApi, lazySketchApi } from "./foundry/lazy-apis";
import { keepLabelsInPlace } from "./foundry/map/keep-labels";
import { TokenFollower } from "./foundry/map/token-follower";
import { readTable } from "./foundry/roll-tables/read-table";
import { askPlayers } from "./foundry/rolls/ask-players";
import { storedSets } from "./foundry/rules/rule-sets";
import { onSettingChange, type MenuKey } from "./foundry/settings";
import { LazySketchWriter } from "./foundry/sketch/lazy-sketch-writer";
import { browserKeyStore } from "./foundry/store/browser-store";
import { keyFolder } from "./foundry/store/key-folder";
import { worldSettingsStore } from "./foundry/store/settings-store";
import { inSlices, progressBar, yieldToUi } from "./foundry/tasks";
import { paintLabels } from "./foundry/terrain/paint-flags";
import { openPaintWith } from "./foundry/terrain/read-painting";
import type { AstrayApi } from "./public-api";
import { createApi } from "./service/api";
import { JourneyClient } from "./service/journey-client";
import { Ledgers } from "./service/ledgers";
import { SealedStore } from "./service/store/sealed-store";
import { guardFolder, guardSettings } from "./service/tabs/connection";
import { Writer } from "./service/writer";
import { backupNotice, watchStore } from "./ui/backups/backup-notices";
import { ChatCards } from "./ui/card/chat-cards";
import type { CommandContext } from "./ui/commands/command";
import { reportOrdersTakenBack } from "./ui/commands/orders-taken-back";
import { warn, withErrorMessages } from "./ui/errors";
import { JourneyWindow } from "./ui/journey/journey-window";
import { lazyWindow } from "./ui/lazy-window";
import { offerStep, startSteps } from "./ui/map/dragged-step";
import { startMap } from "./ui/map/start-map";
import { Questions } from "./ui/questions/questions";
import { startPlayerRolls } from "./ui/questions/start-player-rolls";
import { finishEditsOfRules } from "./ui/rules/follow-rules";
import { Session } from "./ui/session";
import { showFirstRunHint } from "./ui/setup/first-run-hint";
import { loadPartials } from "./ui/templates";
import { startTerrain } from "./ui/terrain/start-terrain";

/** What main.ts can ask of the GM's code once it has loaded. */
export interface GmClient {
  api: AstrayApi;
  openWindow(key: MenuKey): void;
  /** Draws a card from the ledger into `content`, the body of its chat message. */
  showCard(pointer: CardPointer, content: HTMLElement): void;
}

/** Builds and connects the parts that only a GM's client has. */
export async function startGmClient(): Promise<GmClient> {
  const settings = guardSettings(worldSettingsStore(), connection);
  const folder = keyFolder();
  const [store] = await Promise.all([
    SealedStore.open({
      settings,
      folder: folder && guardFolder(folder, connection),
      browser: browserKeyStore,
      paintLabels,
      yieldToUi,
    }),
    loadPartials(),
  ]);
  openPaintWith(store.ring);
  const showWarning = (error: unknown): void => warn(session, error);
  const ledgers = new Ledgers(store);
  const tabs = joinGmTabs(
    new Writer({ ledgers, store, readWorld, readTable, chat, progress: progressBar(), warn: showWarning }),
  );
  keepLabelsInPlace(ledgers, tabs, showWarning);
  watchInterludes(ledgers, tabs, () => session.redraw(), showWarning);
  const newId = (): string => foundry.utils.randomID();
  const client = new JourneyClient(ledgers, tabs.clock, readWorld, tabs.send, newId, game.user.id);
  const sketchWriter = new LazySketchWriter(client, tabs.isWriter, showWarning);
  const api = {
    ...createApi(client, lookup, game.i18n.localize("ASTRAY.Unnamed"), inSlices),
    ...lazySketchApi(client, sketchWriter),
  };
  fireApiHooks(ledgers);
  const cellWatcher = fireCellHooks(client, tabs.isWriter);
  const follower = new TokenFollower(client, tabs.isWriter, showWarning);
  const rollRequests = askPlayers(client, tabs, showWarning);

  const tokenQuestionOf: Session["tokenQuestionOf"] = (id) => follower.questions.get(id);
  const clock = { ...worldClock, advance: tabs.clock.advance };
  const session = new Session({
    api,
    ledgers,
    clock,
    readWorld,
    rollRequests,
    loadSketches: sketchWriter.load,
    tokenQuestionOf,
  });
  const questions = new Questions(session);
  const context: CommandContext = {
    session,
    questions,
    showStep: (id) => offerStep(context, id, "button"),
    showJourney: (id) => void windows.journeys.show(id),
    showBackups: () => openBackups(),
  };
  const cards = new ChatCards(context);
  const openWindow = (key: MenuKey): void => void windows[key].show().catch(showWarning);
  const openBackups = (): void => openWindow("safekeeping");
  const windows = {
    journeys: new JourneyWindow(context, {
      notice: () => backupNotice(store, session.formatter()),
      hasUnreadable: () => store.unreadable().some(({ aside }) => !aside),
    }),
    terrain: startTerrain(session, tabs),
    safekeeping: lazyWindow(async () => new (await import("./ui/backups/backup-window")).BackupWindow(session, store)),
    clock: lazyWindow(async () => new (await import("./ui/clock/clock-window")).ClockWindow(session)),
    rules: lazyWindow(async () => new (await import("./ui/rules/sets-window")).SetsWindow(session)),
    setup: lazyWindow(async () => new (await import("./ui/setup/setup-window")).SetupWindow(session, store)),
  };
  session.watch(() => cellWatcher.check());
  onSettingChange(() => session.redraw());
  reportOrdersTakenBack(session);
  finishEditsOfRules(session, tabs);
  watchStore(session, store, openBackups);
  showFirstRunHint(session, store).catch(showWarning);
  if (storedSets().some(({ rules }) => !rules)) showWarning(new Refusal("rules.damaged"));

  const scheduler = tabs.startScheduler(client, questions, showWarning);
  startMap(context, follower, () => scheduler.catchUpIfDue());
  startSteps(context, client, follower, tabs);
  startPlayerRolls(session, client, rollRequests, () => scheduler.catchUpIfDue());
  sketchWriter.watch();
  session.watch(() => sketchWriter.update());
  worldClock.onAdvance(() => sketchWriter.update());
  worldClock.onChange(() => scheduler.catchUpIfDue());
  worldClock.onAdvance((advance) => {
    session.clockMoved();
    follower.follow();
    scheduler.onClock(advance);
    cellWatcher.onClock();
  });

  return {
    api: withErrorMessages(session, {
      ...api,
      ...lazyPaintApi,
      ...lazySceneApi,
      open: async (id) => windows.journeys.show(id === undefined ? undefined : ledgers.get(id).id),
    }),
    openWindow,
    showCard(pointer, content) {
      // After a drop this tab's ledgers stand still, so a newer card would be drawn as undone.
      if (connection.isOpen()) cards.show(pointer, content);
    },
  };
}
