import { onCommandClick, type Button } from "../commands/all-commands";
import type { CommandContext } from "../commands/command";
import { templatePath } from "../templates";
import { AstrayWindow, type NoContext, type Parts, type WindowOptions } from "../window";

export interface StepOfferContext {
  name: string;
  course: string;
  setAside: string | null;
  buttons: Button[];
}

interface Contexts {
  offer: StepOfferContext | NoContext;
}

interface OfferSource {
  /** Returns null when this window has nothing to offer. */
  content(): StepOfferContext | null;
  takesFocus: boolean;
}

/** The small window that offers a dragged step. It closes when there is nothing left to offer. */
export class StepOffer extends AstrayWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["astray-step"],
    window: { title: "ASTRAY.Map.dragged", icon: "fa-solid fa-shoe-prints" },
    // This is just clear of the journey window.
    position: { width: 380, top: 8, left: 620 },
    actions: { command: StepOffer.#onCommand },
  };

  static override PARTS: Parts<Contexts> = { offer: { template: templatePath("step-offer") } };

  readonly #commandContext: CommandContext;
  readonly #journeyId: string;
  readonly #source: OfferSource;

  constructor(context: CommandContext, journey: string, source: OfferSource) {
    super(context.session, { id: `astray-step-${journey}` });
    this.#commandContext = context;
    this.#journeyId = journey;
    this.#source = source;
  }

  protected override takeFocus(): void {
    if (this.#source.takesFocus) super.takeFocus();
  }

  protected contexts(): Contexts {
    return { offer: this.#source.content() ?? {} };
  }

  protected override refresh(): void {
    if (this.#source.content()) super.refresh();
    else void this.close({ animate: false });
  }

  static #onCommand(this: StepOffer, click: MouseEvent, button: HTMLElement): Promise<void> {
    // Travelling can ask for a die, and that dialog has its own button to go on.
    if (button.dataset.command === "travelStep" && click.detail < 2) void this.close({ animate: false });
    return onCommandClick(this.#commandContext, this.#journeyId, click, button);
  }
}
