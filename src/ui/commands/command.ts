import type { Ledger } from "../../core/ledger/ledger";
import type { OrderButton } from "../../core/orders/define-order";
import type { RelatedButtons } from "../forms/order-dialog";
import type { Questions } from "../questions/questions";
import type { JourneyView, Session } from "../session";

/** What a command may use while it runs. */
export interface CommandContext {
  session: Session;
  questions: Questions;
  /** Opens the one place where a journey's step is offered. */
  showStep(journey: string): void;
  /** Opens the journey window at a journey. */
  showJourney(journey: string): void;
  showBackups(): void;
  /** The buttons for the foot of the form that the running command opens. */
  related?: RelatedButtons;
}

/** One button of the journey window or a card. Its label and hint are in the language file, under `ASTRAY.Command`. */
export interface CommandDefinition extends Pick<OrderButton, "icon"> {
  /** Whether its button makes sense now. `ledgers` are all of the world's, where the caller has them. */
  isOffered(view: JourneyView, ledgers: readonly Ledger[]): boolean;
  /** The key of its texts, if that is not always the command's name. */
  textKey?(view: JourneyView): string;
  /** For a command that has several buttons, such as one for each hour: the value of each. */
  values?(view: JourneyView): number[];
  /** The values for the placeholders in its label and hint. */
  labelData?(view: JourneyView, value?: number): Record<string, string>;
  run(context: CommandContext, view: JourneyView, value?: number): Promise<unknown>;
}
