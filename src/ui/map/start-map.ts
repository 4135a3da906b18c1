import { watchScenes } from "../../foundry/map/ground-cache";
import { flagOwnMoves } from "../../foundry/map/placed-flag";
import type { TokenFollower } from "../../foundry/map/token-follower";
import type { CommandContext } from "../commands/command";
import { warn } from "../errors";
import type { Session } from "../session";
import { Overlay } from "./overlay";
import { TokenQuestionWindow } from "./token-question-window";

/** Foundry positions a window when it renders it. Fields that come or grow later can push its last button off the screen. */
function keepOnScreen(app: foundry.applications.api.ApplicationV2.Any, element: HTMLElement): void {
  const observer = new ResizeObserver(() => app.rendered && app.setPosition({}));
  observer.observe(element);
  app.addEventListener("close", () => observer.disconnect(), { once: true });
}

/** Adds Astray's fields to Foundry's windows for regions, notes and pages. Their code loads when one is first opened. */
function watchSheets(session: Session, onError: (error: unknown) => void): void {
  Hooks.on("renderRegionConfig", (app, element, _context, { isFirstRender }) => {
    if (isFirstRender) keepOnScreen(app, element);
    import("./region-form").then(({ addMarks }) => addMarks(session, app.document, element)).catch(onError);
  });
  Hooks.on("renderNoteConfig", (app, element, _context, { isFirstRender }) => {
    if (!app.isEditable) return;
    if (isFirstRender) keepOnScreen(app, element);
    import("./find-form").then(({ addToNote }) => addToNote(session, app, element)).catch(onError);
  });
  // A journal draws each page that it shows with a sheet in the mode "view".
  Hooks.on("renderJournalEntryPageSheet", (app, element) => {
    if (app.options.mode === "edit" && app.isEditable)
      import("./find-form").then(({ addToPage }) => addToPage(session, app, element)).catch(onError);
  });
}

/** Opens each question about a token once, when it arises. The journey window's button opens it again. */
function askAboutTokens(context: CommandContext, follower: TokenFollower, onError: (error: unknown) => void): void {
  let asked = follower.questions;
  follower.onQuestionsChange(() => {
    const arisen = [...follower.questions].filter(([id, { token }]) => asked.get(id)?.token !== token);
    asked = follower.questions;
    context.session.redraw();
    for (const [id] of arisen) new TokenQuestionWindow(context, id, false).show().catch(onError);
  });
}

/** Starts the map features: moving the token with the party, drawing the overlay, and marking regions and sites. */
export function startMap(context: CommandContext, follower: TokenFollower, onSceneChange: () => void): void {
  const { session } = context;
  const onError = (error: unknown): void => warn(session, error);
  const overlay = new Overlay(session);
  const update = (): void => {
    follower.follow();
    overlay.update();
  };

  watchScenes(() => {
    onSceneChange();
    follower.followAll();
    session.redraw();
  });
  flagOwnMoves();
  askAboutTokens(context, follower, onError);
  // The question says how far off the token is, which changes if it is moved again.
  Hooks.on("moveToken", ({ uuid }) => {
    if ([...follower.questions.values()].some(({ token }) => token === uuid)) session.redraw();
  });
  session.watch(update);
  Hooks.on("canvasReady", update);
  watchSheets(session, onError);
  update();
}
