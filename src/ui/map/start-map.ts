import type { Party } from "../../core/journey/party";
import { entryAt } from "../../core/ledger/ledger";
import type { GmTabs } from "../../foundry/gm-tabs";
import { watchDrags, type Drag } from "../../foundry/map/drags";
import { watchScenes } from "../../foundry/map/ground-cache";
import { flagOwnMoves } from "../../foundry/map/placed-flag";
import { TokenFollower } from "../../foundry/map/token-follower";
import type { JourneyClient } from "../../service/journey-client";
import type { DraggedStep } from "../../service/tabs/tab-channel";
import { runCommand } from "../commands/all-commands";
import type { CommandContext } from "../commands/command";
import { warn } from "../errors";
import type { Formatter } from "../text/formatter";
import { describeCourseSetAside } from "./course-set-aside";
import { Overlay } from "./overlay";
import { addMarks } from "./region-form";
import { offerStep } from "./step-offer";
import { TokenQuestionWindow } from "./token-question-window";

/** How long a tab waits for a dragged step to reach its copy of the ledger. */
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

function partyNow({ session }: CommandContext, id: string): Party | undefined {
  const ledger = session.ledgers.find(id);
  return ledger && entryAt(ledger, session.clock.now()).party;
}

function travelsAtOnce(party: Party | undefined): boolean {
  return game.settings.get("astray", "travelOnDrag") && party?.halt !== "camped";
}

/**
 * Handles a drag of the party's token, in every GM's tab. A GM's drag is offered in the tab where it was made. A
 * player's drag, and any that is to be travelled at once, goes to the tab that is running the journey.
 */
function afterDrag(context: CommandContext, tabs: GmTabs, { journey: id, user, isHere }: Drag): void {
  const { session } = context;
  if (isHere) tabs.running.claim(id);
  if (!user.isGM || travelsAtOnce(partyNow(context, id))) {
    if (tabs.isWriter()) tabs.steps.handOver({ journey: id, user: String(user.id) });
    return;
  }
  if (!isHere) return;
  const offer = (): void => {
    if (partyNow(context, id)?.course?.kind !== "step") return;
    stopWatching();
    offerStep(context, id, true).catch((error: unknown) => warn(session, error));
  };
  const stopWatching = session.watch(offer);
  setTimeout(stopWatching, STEP_WAIT_MS);
  offer();
}

/** Travels or offers a step that the writer has handed to this tab. */
function takeStep(context: CommandContext, { journey: id, user: userId }: DraggedStep): void {
  const { session } = context;
  const [party, user] = [partyNow(context, id), game.users.get(userId)];
  if (party?.course?.kind !== "step") return;
  if (!travelsAtOnce(party)) return void offerStep(context, id, false).catch((error: unknown) => warn(session, error));
  if (user && !user.isGM && !party.detour?.hasIdled) reportCourseSetAside(session.formatter(), party, user);
  void runCommand(context, id, "travelStep");
}

/**
 * Starts the map features: moving the token with the party, handling drags, drawing the overlay, and adding Astray's
 * marks to a region's window.
 */
export function startMap(
  context: CommandContext,
  client: JourneyClient,
  tabs: GmTabs,
  onSceneChange: () => void,
): TokenFollower {
  const { session } = context;
  const onError = (error: unknown): void => warn(session, error);
  const follower = new TokenFollower(session, tabs.isWriter, onError);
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
  watchDrags(client, follower, (drag) => afterDrag(context, tabs, drag));
  tabs.steps.onStep((step) => takeStep(context, step));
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
