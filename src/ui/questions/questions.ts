import { questionAt } from "../../core/ledger/catch-up";
import { entryAt } from "../../core/ledger/ledger";
import { questionAhead } from "../../core/ledger/travel";
import { warn } from "../errors";
import type { Session } from "../session";
import { identityOf, type PendingQuestion } from "./question-context";
import { QuestionDialog } from "./question-dialog";

/** Decides when this tab shows the journeys' questions to its GM. */
export class Questions {
  readonly #session: Session;
  #open: { dialog: QuestionDialog; closed: Promise<void>; isWithdrawn?: boolean } | undefined;
  /** Questions that will come up before this time are asked now, because the GM is about to advance the clock to it. */
  #askAheadUntil = -Infinity;
  /** Whether the GM has pressed a Travel button that waits for the dialog. The navigators' players are then asked too. */
  #isTravelWaiting = false;
  /** The journeys whose morning is asked about now because their token was dragged, latest last. */
  #dragged: string[] = [];
  /** The journeys whose question this GM has answered in the dialog that is open, or was open last. */
  #answered = new Set<string>();
  /**
   * The identities of the questions that were last shown. If the GM closes the dialog, a tick of the clock does not
   * open it again for these.
   */
  #alreadyShown = new Set<string>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** Opens the dialog if a journey has a new question. With `again`, a question that was already shown counts too. */
  raise(again = false): void {
    const waiting = this.#pending().map(identityOf);
    const due = waiting.some((identity) => again || !this.#alreadyShown.has(identity));
    this.#alreadyShown = new Set(waiting);
    if (due) this.#show().catch((error: unknown) => warn(this.#session, error));
  }

  /** Closes the dialog. It is called when another GM's tab takes over asking the questions. A dialog that this GM is filling in stays open. */
  withdraw(): void {
    if (!this.#open || this.#open.dialog.isEdited()) return;
    this.#open.isWithdrawn = true;
    void this.#open.dialog.close();
  }

  /** Asks the questions that would come up before `until`. `journey` is the one whose button was pressed. Resolves when the dialog closes, answered or not. */
  async askAhead(until: number, journey: string): Promise<void> {
    this.#askAheadUntil = until;
    await this.#show(journey);
  }

  /** Like `askAhead`, for a party that is about to travel. It also has the navigators' players roll. */
  async askBeforeTravel(until: number, journey: string): Promise<void> {
    this.#isTravelWaiting = true;
    this.#dragged = [];
    this.#session.rollRequests?.askAhead(until);
    try {
      await this.askAhead(until, journey);
    } finally {
      this.#isTravelWaiting = false;
      this.#session.rollRequests?.askAhead(-Infinity);
    }
  }

  /** Whether the journey's next march must wait for the morning's question. */
  isMorningAhead(journey: string): boolean {
    const { clock, ledgers, readWorld } = this.#session;
    return questionAhead(ledgers.get(journey), clock.now(), readWorld())?.kind === "conditions";
  }

  /**
   * Asks the morning's question of a journey whose token was dragged, for as long as its step stands. Resolves with
   * whether the caller should now travel that step. Only one caller is told to, because each would move the clock.
   */
  async askBeforeStep(journey: string): Promise<boolean> {
    if (this.#isTravelWaiting) return false;
    const dragged = (this.#dragged = [...this.#dragged, journey]);
    await this.#show(journey);
    const isLatest = this.#dragged === dragged;
    if (isLatest) this.#dragged = [];
    return isLatest && this.#answered.has(journey) && this.#isStepping(journey) && !this.isMorningAhead(journey);
  }

  #isStepping(journey: string): boolean {
    const ledger = this.#session.ledgers.find(journey);
    return ledger !== undefined && entryAt(ledger, this.#session.clock.now()).party.course?.kind === "step";
  }

  #pending(): PendingQuestion[] {
    const { clock, ledgers } = this.#session;
    const [now, world] = [clock.now(), this.#session.readWorld()];
    return ledgers.active().flatMap((ledger) => {
      const isDragged = this.#dragged.includes(ledger.id) && this.#isStepping(ledger.id);
      const ahead = isDragged || this.#askAheadUntil > now ? questionAhead(ledger, now, world) : null;
      const isAsked =
        ahead &&
        ((isDragged && ahead.kind === "conditions") ||
          (ahead.time < this.#askAheadUntil && (this.#isTravelWaiting || !ahead.isForPlayer)));
      const question = isAsked ? ahead : questionAt(ledger, now, world);
      const startsTravel = this.#isTravelWaiting || isDragged;
      return question ? [{ ...this.#session.view(ledger), question, startsTravel }] : [];
    });
  }

  async #show(journey?: string): Promise<void> {
    // The question can come back to this tab while its dialog is still closing. It then needs a new dialog.
    if (this.#open?.isWithdrawn) await this.#open.closed;
    if (this.#open) {
      this.#open.dialog.refresh();
      return this.#open.closed;
    }
    let resolveClosed: () => void;
    const closed = new Promise<void>((resolve) => (resolveClosed = resolve));
    this.#answered = new Set();
    const dialog = new QuestionDialog(this.#session, {
      pending: () => this.#pending(),
      onAnswer: (id) => this.#answered.add(id),
      onClosed: () => {
        this.#open = undefined;
        this.#askAheadUntil = -Infinity;
        resolveClosed();
      },
      openedFor: journey,
    });
    this.#open = { dialog, closed };
    return dialog.show().then(() => closed);
  }
}
