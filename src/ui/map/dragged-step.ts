import { isTravelling } from "../../core/journey/party-state";
import { questionAhead } from "../../core/ledger/travel";
import { partyAtTime } from "../../core/ledger/whereabouts";
import type { GmTabs } from "../../foundry/gm-tabs";
import { watchDrags } from "../../foundry/map/drags";
import type { TokenFollower } from "../../foundry/map/token-follower";
import type { JourneyClient } from "../../service/journey-client";
import type { DraggedStep } from "../../service/tabs/tab-channel";
import { buttons, runCommand } from "../commands/all-commands";
import type { CommandContext } from "../commands/command";
import { canTravelStep, isStepOvernight } from "../commands/travel-commands";
import { inform, warn } from "../errors";
import type { JourneyView, Session } from "../session";
import { describeCourse } from "../text/describe-entry";
import { describeCourseSetAside, setAsideSentence } from "./course-set-aside";
import { StepOffer, type StepOfferContext } from "./step-offer";

// Decides what becomes of a dragged step, and where it is offered. That goes by the journey, and never by which
// windows are open. The journey window and the card have only a button that calls `offerStep`.

/** Why a step is offered, which decides what may take the GM's focus. */
type Cause = "button" | "ownDrag" | "other";

function viewOf(session: Session, journey: string): JourneyView | undefined {
  const ledger = session.ledgers.find(journey);
  return ledger && session.view(ledger);
}

/** A step that must wait for the morning's question is offered in that dialog, and any other in its own window. */
function placeOfStep(view: JourneyView | undefined): "morning" | "window" | null {
  if (!view || !canTravelStep(view) || isStepOvernight(view)) return null;
  return questionAhead(view.ledger, view.now, view.world)?.kind === "conditions" ? "morning" : "window";
}

function offerContext(view: JourneyView | undefined): StepOfferContext | null {
  if (!view || placeOfStep(view) !== "window") return null;
  const party = partyAtTime(view.ledger, view.now);
  return {
    name: party.plan.name,
    course: describeCourse(view.formatter, party),
    setAside: setAsideSentence(view.formatter, party),
    buttons: buttons(["travelStep", "repositioned", "cancelStep"], view),
  };
}

async function openOffer(context: CommandContext, journey: string, cause: Cause): Promise<void> {
  const { session, questions } = context;
  const place = placeOfStep(viewOf(session, journey));
  if (!place) return;
  // A dialog that asks for a die in the middle of travelling already has the button that goes on.
  if (place === "morning" || questions.isTravelWaiting(journey)) {
    if (await questions.askBeforeStep(journey, cause !== "other")) await runCommand(context, journey, "travelStep");
    return;
  }
  // After a drag the focus stays on the map, where the next arrow key adds to the step.
  const source = { content: () => offerContext(viewOf(session, journey)), takesFocus: cause === "button" };
  await new StepOffer(context, journey, source).show();
}

/** Offers a journey's step to this GM, if it has one. Accepting the morning's dialog travels the step. */
export function offerStep(context: CommandContext, journey: string, cause: Cause): void {
  openOffer(context, journey, cause).catch((error: unknown) => warn(context.session, error));
}

/** No window opens when the party travels at once, so this is how the GM learns that a player has left the course. */
function reportCourseSetAside({ ledger, now, formatter }: JourneyView, user: User): void {
  const party = partyAtTime(ledger, now);
  const course = describeCourseSetAside(formatter, party);
  if (!course || party.detour?.hasIdled) return;
  inform(formatter.t("Map.setAsideBy", { user: user.name, name: party.plan.name, course }));
}

/** Travels or offers a step that the writer has handed to this tab. */
function takeStep(context: CommandContext, step: DraggedStep): void {
  const [view, user] = [viewOf(context.session, step.journey), game.users.get(step.user)];
  if (!view || !canTravelStep(view)) return;
  const travelsAtOnce = game.settings.get("astray", "travelOnDrag") && isTravelling(partyAtTime(view.ledger, view.now));
  if (!travelsAtOnce) return offerStep(context, step.journey, user?.isSelf ? "ownDrag" : "other");
  if (user && !user.isGM) reportCourseSetAside(view, user);
  void runCommand(context, step.journey, "travelStep");
}

/** Starts to turn drags into steps, and to take the steps that come to this tab. */
export function startSteps(
  context: CommandContext,
  client: JourneyClient,
  follower: TokenFollower,
  tabs: GmTabs,
): void {
  const { session } = context;
  watchDrags(client, follower, tabs);
  tabs.steps.onStep((step) => takeStep(context, step));
  // A step outlasts a reload, and its journey may have no card yet. The morning's dialog is not opened, since another
  // GM may be filling it in.
  for (const view of session.ledgers.active().map(session.views()))
    if (placeOfStep(view) === "window" && !view.tokenQuestion) offerStep(context, view.ledger.id, "other");
}
