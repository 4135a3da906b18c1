import type { Party } from "../../core/journey/party";
import { entryAt } from "../../core/ledger/ledger";
import { watchDrags, type Drag } from "../../foundry/map/drags";
import { watchScenes } from "../../foundry/map/ground-cache";
import { flagOwnMoves } from "../../foundry/map/placed-flag";
import { TokenFollower } from "../../foundry/map/token-follower";
import type { JourneyClient } from "../../service/journey-client";
import { runCommand } from "../commands/all-commands";
import type { CommandContext } from "../commands/command";
import { warn } from "../errors";
import type { Formatter } from "../text/formatter";
import { describeCourseSetAside } from "./course-set-aside";
import { Overlay } from "./overlay";
import { addMarks } from "./region-form";
import { offerStep } from "./step-offer";
import { TokenQuestionWindow } from "./token-question-window";

/** How long a tab that is not the writer waits for the step that its GM dragged to reach the ledger. */
const STEP_WAIT_MS = 10_000;

/** No window opens when the party travels at once, so this is how the GM learns that a player has left the course. */
function reportCourseSetAside(formatter: Formatter, party: Party, user: User): void {
  const course = describeCourseSetAside(formatter, party);
  if (!course) return;
  const text = formatter.t("Map.setAsideBy", { user: user.name, name: party.plan.name, course });
  ui.notifications.info(foundry.utils.escapeHTML(text), { console: false });
}

/** Opens each question about a token once, when it arises. The journey window's button opens it again. */
function askAboutTokens(context: CommandContext, follower: TokenFollower, onError: (error: unknown) => void): void {
  const { session } = context;
  const show = (id: string, takesFocus: boolean): Promise<void> =>
    new TokenQuestionWindow(session, id, takesFocus, () => void offerStep(context, id, true).catch(onError)).show();
  session.tokenQuestions = { find: (id) => follower.questions.get(id), show: (id) => show(id, true) };
  let asked = follower.questions;
  follower.onQuestionsChange(() => {
    const arisen = [...follower.questions].filter(([id, { token }]) => asked.get(id)?.token !== token);
    asked = follower.questions;
    session.redraw();
    for (const [id] of arisen) show(id, false).catch(onError);
  });
}

/**
 * Handles a drag of the party's token. The party travels at once if the setting says so. Otherwise the step is offered
 * to the GM who dragged the token or, if a player dragged it, to the GM whose tab is the writer.
 */
function afterDrag(context: CommandContext, isWriter: boolean, { journey: id, user, isHere }: Drag): void {
  const { session } = context;
  const party = (): Party | undefined => {
    const ledger = session.ledgers.find(id);
    return ledger && entryAt(ledger, session.clock.now()).party;
  };
  const isStepping = (): boolean => party()?.course?.kind === "step";
  if (game.settings.get("astray", "travelOnDrag") && party()?.halt !== "camped") {
    const stepping = party();
    if (!isWriter || stepping?.course?.kind !== "step") return;
    if (!user.isGM && !stepping.detour?.hasIdled) reportCourseSetAside(session.formatter(), stepping, user);
    void runCommand(context, id, "travelStep");
    return;
  }
  const shouldOfferHere = user.isGM ? isHere : isWriter;
  if (!shouldOfferHere) return;
  const offer = (): void => {
    if (!isStepping()) return;
    stopWatching();
    offerStep(context, id, isHere).catch((error: unknown) => warn(session, error));
  };
  const stopWatching = session.watch(offer);
  setTimeout(stopWatching, STEP_WAIT_MS);
  offer();
}

/**
 * Starts the map features: moving the token with the party, handling drags, drawing the overlay, and adding Astray's
 * marks to a region's window.
 */
export function startMap(
  context: CommandContext,
  client: JourneyClient,
  isWriter: () => boolean,
  onSceneChange: () => void,
): TokenFollower {
  const { session } = context;
  const onError = (error: unknown): void => warn(session, error);
  const follower = new TokenFollower(session, isWriter, onError);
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
  watchDrags(client, follower, (drag) => afterDrag(context, isWriter(), drag));
  askAboutTokens(context, follower, onError);
  // The question says how far off the token is, which changes if it is moved again.
  Hooks.on("moveToken", ({ uuid }) => {
    if ([...follower.questions.values()].some(({ token }) => token === uuid)) session.redraw();
  });
  session.watch(update);
  Hooks.on("canvasReady", update);
  Hooks.on("renderRegionConfig", (app, element) => {
    addMarks(session.formatter(), app.document, element)
      // Foundry positioned the window before the marks were added, and they can push its last button off the screen.
      .then(() => app.rendered && app.setPosition({}))
      .catch(onError);
  });
  update();
  return follower;
}
