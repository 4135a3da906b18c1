import { questionAt } from "../../core/ledger/catch-up";
import type { Line } from "../../core/ledger/lines";
import { bx } from "../../core/rules/sets/bx";
import { lookup } from "../../foundry/game-world";
import { found, type Finding } from "../../foundry/setup/finding";
import { sketchApi } from "../../foundry/sketch/sketch-api";
import { SketchWriter } from "../../foundry/sketch/sketch-writer";
import { withTimeout } from "../../foundry/tasks";
import { createApi } from "../../service/api";
import { JourneyClient } from "../../service/journey-client";
import { Ledgers } from "../../service/ledgers";
import type { Store } from "../../service/ports";
import type { SealedStore } from "../../service/store/sealed-store";
import { Writer } from "../../service/writer";
import { BackupWindow } from "../backups/backup-window";
import { cardContext, renderCard } from "../card/card-context";
import { ClockWindow } from "../clock/clock-window";
import { TablesWindow } from "../encounters/tables-window";
import { OrderDialog } from "../forms/order-dialog";
import { orderForm } from "../forms/order-forms";
import { StartDialog } from "../forms/start-dialog";
import { JourneyWindow } from "../journey/journey-window";
import { LogWindow } from "../log/log-window";
import { StepOffer } from "../map/step-offer";
import { TokenQuestionWindow } from "../map/token-question-window";
import { NumberingWindow } from "../numbering/numbering-window";
import { QuestionDialog } from "../questions/question-dialog";
import { TypedAnswers } from "../questions/typed-answers";
import { Questions } from "../questions/questions";
import { draftCopyOf } from "../rules/draft";
import { EditorWindow } from "../rules/editor-window";
import { SetsWindow } from "../rules/sets-window";
import { Session } from "../session";
import { SketchWindow } from "../sketch/sketch-window";
import type { TerrainDisplay } from "../terrain/terrain-view";
import type { AstrayWindow } from "../window";

const noop = async (): Promise<void> => undefined;
const NO_DISPLAY: TerrainDisplay = { setPaletteOpen: noop, preview: noop, outline: noop, peek: noop, isPeeking: false };

function memoryStore(): Store {
  const journeys = new Map<string, readonly Line[]>();
  return {
    journeys: () => journeys,
    write: async (id, lines) => void journeys.set(id, lines),
    remove: noop,
    cardsPosted: () => 0,
    setCardsPosted: noop,
    onChange: noop,
  };
}

/**
 * Creates a session with one sample journey, which uses this world's calendar and began two days before the session's
 * time. The session has its own store, clock and chat, so it changes nothing in the world.
 */
async function sampleSession(realSession: Session): Promise<{ session: Session; id: string }> {
  const { readWorld } = realSession;
  let time = realSession.clock.now();
  const clock = { ...realSession.clock, now: () => time, advance: noop, onChange: noop };
  const store = memoryStore();
  const ledgers = new Ledgers(store);
  const writer = new Writer({
    ledgers,
    store,
    readWorld,
    readTable: async () => null,
    chat: { post: noop },
    progress: noop,
    warn: console.error,
  });
  const client = new JourneyClient(
    ledgers,
    clock,
    readWorld,
    (request) => writer.run(request),
    () => foundry.utils.randomID(),
  );
  // This sketch writer is never the writer, so it stores nothing.
  const sketches = new SketchWriter(client, () => false, console.error);
  const api = {
    ...createApi(client, lookup, realSession.formatter().t("Setup.sample")),
    ...sketchApi(client, sketches),
  };
  const id = await api.start({ rules: "adnd2e", course: "N" });
  time += 2 * clock.calendar().daySeconds;
  await client.followClock();
  const rollRequests = { askAhead: noop, askAgain: noop };
  const session = new Session({
    api,
    ledgers,
    clock,
    readWorld,
    rollRequests,
    loadSketches: async () => sketches,
    tokenQuestionOf: () => undefined,
  });
  return { session, id };
}

/**
 * Returns a function that creates each window. The keys are the class names, which appear in the report of a failure.
 */
function windowFactories(
  session: Session,
  id: string,
  store: SealedStore,
): Record<string, () => AstrayWindow | Promise<AstrayWindow>> {
  const view = session.view(session.ledgers.get(id));
  const context = { session, questions: new Questions(session), showStep: noop, showJourney: noop, showBackups: noop };
  const question = questionAt(view.ledger, view.now, view.world);
  const scene = game.scenes.find(({ grid }) => !grid.isGridless);
  return {
    JourneyWindow: () => new JourneyWindow(context, { notice: () => null, hasUnreadable: () => false }),
    StartDialog: () => new StartDialog(session, noop),
    OrderDialog: () =>
      new OrderDialog(
        session,
        orderForm("setConditions", view, async () => false),
      ),
    QuestionDialog: () =>
      new QuestionDialog(session, {
        pending: () => (question ? [{ ...view, question, startsTravel: false }] : []),
        onAnswer: noop,
        typed: new TypedAnswers(),
        takesFocus: false,
        onClosed: noop,
      }),
    LogWindow: () => new LogWindow(session, id),
    StepOffer: () => new StepOffer(context, id, { content: () => null, takesFocus: false }),
    TokenQuestionWindow: () => new TokenQuestionWindow(context, id, false),
    // These windows can't open without a scene that has a grid.
    ...(scene && {
      NumberingWindow: () => new NumberingWindow(session, scene),
      SketchWindow: async () => new SketchWindow(session, scene, await session.loadSketches()),
    }),
    TablesWindow: () => new TablesWindow(session, scene ?? null),
    ClockWindow: () => new ClockWindow(session),
    PaletteWindow: async () => new (await import("../terrain/palette-window")).PaletteWindow(session, NO_DISPLAY),
    ImportDialog: async () => new (await import("../terrain/import-dialog")).ImportDialog(session, NO_DISPLAY, noop),
    KindForm: async () => new (await import("../terrain/kind-form")).KindForm(session, undefined, noop),
    SetsWindow: () => new SetsWindow(session),
    EditorWindow: () => new EditorWindow(session, draftCopyOf(view.formatter, bx), noop),
    BackupWindow: () => new BackupWindow(session, store),
  };
}

async function renderAndClose(window: AstrayWindow): Promise<void> {
  // If the GM has this window open, it evidently works, and a second one with the same id would replace it.
  if (foundry.applications.instances.has(window.id)) return;
  try {
    await window.render({ force: true });
    // A second render runs different code in Foundry, which replaces the parts and restores the focus.
    window.element.querySelector<HTMLElement>('[id*="."]')?.focus();
    await window.render();
  } finally {
    await window.close({ animate: false });
  }
}

/** Opens and closes each window, and renders a card, using a sample journey. */
export async function tryWindows(realSession: Session, store: SealedStore): Promise<Finding> {
  const { session, id } = await sampleSession(realSession);
  const windows = Object.entries(windowFactories(session, id, store));
  const failures: string[] = [];
  const attempt = (name: string, work: () => Promise<unknown>): Promise<unknown> =>
    withTimeout(work()).catch((error: unknown) => failures.push(`${name}: ${String(error)}`));
  for (const [name, createWindow] of windows) await attempt(name, async () => renderAndClose(await createWindow()));
  await attempt("Card", async () => renderCard(cardContext(session.view(session.ledgers.get(id)), 0)));
  if (failures.length > 0) return found("failed", "error", { error: failures.join(" ") });
  return found("passed", "windows.work", { count: windows.length });
}
