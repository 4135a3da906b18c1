import { watchScenes } from "../../foundry/map/ground-cache";
import { flagOwnMoves } from "../../foundry/map/placed-flag";
import type { TokenFollower } from "../../foundry/map/token-follower";
import type { CommandContext } from "../commands/command";
import { warn } from "../errors";
import { Overlay } from "./overlay";
import { TokenQuestionWindow } from "./token-question-window";
import { watchSheets } from "./watch-sheets";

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
