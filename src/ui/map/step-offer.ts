import { questionAhead } from "../../core/ledger/travel";
import { partyAtTime } from "../../core/ledger/whereabouts";
import { buttons, onCommandClick, runCommand, type Button } from "../commands/all-commands";
import type { CommandContext } from "../commands/command";
import { STEP_COMMANDS } from "../commands/next-steps";
import { isOfferedBefore } from "../step-places";
import { templatePath } from "../templates";
import { describeCourse } from "../text/describe-entry";
import { AstrayWindow, type NoContext, type Parts, type RenderOptions, type WindowOptions } from "../window";
import { setAsideSentence } from "./course-set-aside";

interface Contexts {
  offer: { name: string; course: string; setAside: string | null; buttons: Button[] } | NoContext;
}

/**
 * A small window that offers to travel the step that was ordered by dragging the token, while neither the morning's
 * dialog nor the journey window does. It does not take the focus, and it closes when there is nothing left to offer.
 */
export class StepOffer extends AstrayWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["astray-step"],
    window: { title: "ASTRAY.Map.dragged", icon: "fa-solid fa-shoe-prints" },
    position: { width: 380, top: 8 },
    actions: { command: StepOffer.#onCommand },
  };

  static override PARTS: Parts<Contexts> = { offer: { template: templatePath("step-offer") } };

  readonly #commandContext: CommandContext;
  readonly #journeyId: string;

  constructor(context: CommandContext, journey: string) {
    super(context.session, { id: `astray-step-${journey}` });
    this.#commandContext = context;
    this.#journeyId = journey;
  }

  override async show(): Promise<void> {
    if (this.#hasOffer()) await super.show();
  }

  protected override takeFocus(): void {}

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.onClosing(this.session.stepPlaces.add("offer", (id) => id === this.#journeyId));
  }

  protected contexts(): Contexts {
    const ledger = this.session.ledgers.find(this.#journeyId);
    // The question about the token opens in the same place, and comes first.
    if (!ledger || this.session.tokenQuestions?.find(ledger.id)) return { offer: {} };
    const view = this.session.view(ledger);
    if (isOfferedBefore("offer", view.stepPlace)) return { offer: {} };
    const party = partyAtTime(ledger, view.now);
    const offered = buttons(STEP_COMMANDS, view);
    if (offered[0]?.command !== "travelStep") return { offer: {} };
    const course = describeCourse(view.formatter, party);
    const setAside = setAsideSentence(view.formatter, party);
    return { offer: { name: party.plan.name, course, setAside, buttons: offered } };
  }

  #hasOffer(): boolean {
    return "buttons" in this.contexts().offer;
  }

  protected override refresh(): void {
    if (this.#hasOffer()) super.refresh();
    else void this.close({ animate: false });
  }

  static #onCommand(this: StepOffer, click: MouseEvent, button: HTMLElement): Promise<void> {
    return onCommandClick(this.#commandContext, this.#journeyId, click, button);
  }
}

/**
 * Offers a journey's step to this GM. If the party would first have to answer the morning's question, that dialog is
 * the offer, and accepting it travels the step.
 */
export async function offerStep(context: CommandContext, journey: string, isOwnDrag: boolean): Promise<void> {
  const { ledgers, clock, readWorld } = context.session;
  const isMorningAhead = questionAhead(ledgers.get(journey), clock.now(), readWorld())?.kind === "conditions";
  if (!isMorningAhead) return new StepOffer(context, journey).show();
  if (await context.questions.askBeforeStep(journey, isOwnDrag)) await runCommand(context, journey, "travelStep");
}
