import { isHeld, stopOf } from "../../core/journey/party-state";
import { questionAt } from "../../core/ledger/catch-up";
import { entryAt } from "../../core/ledger/ledger";
import { hasStep, questionAhead } from "../../core/ledger/travel";
import { warn } from "../errors";
import type { Session } from "../session";
import { bringBack } from "../window";
import { identityOf, type PendingQuestion } from "./question-context";
import { QuestionDialog } from "./question-dialog";
import { TypedAnswers } from "./typed-answers";

/** A journey that is to travel once the dialog closes. */
interface WaitingTravel {
  journey: string;
  /** Whether a Travel button was pressed. Otherwise the token was dragged. */
  isPressed: boolean;
  /** Whether it may go on. This GM's own answer lets it, and so does a player's roll, but not another GM's answer. */
  isAnswered: Promise<boolean>;
  /** What held the party when the button was pressed, if anything. See `#holdOf`. */
  hold?: string;
  /** Ends the wait, when another takes its place. */
  giveWay?(): void;
}

/** Decides which of the journeys' questions this tab shows to its GM, and when. */
export class Questions {
  readonly #session: Session;
  #open: { dialog: QuestionDialog; closed: Promise<void>; isWithdrawn?: boolean } | undefined;
  /** Questions that will come up before this time are asked now, because the GM is about to advance the clock to it. */
  #askAheadUntil = -Infinity;
  /** The journeys whose morning is asked about now, for as long as the step that was dragged stands. */
  readonly #dragged = new Set<string>();
  /** There is at most one, because each would move the clock. A click replaces any other, and a drag replaces a drag. */
  #travel: WaitingTravel | undefined;
  /**
   * The identities of the questions that were last shown. If the GM closes the dialog, a tick of the clock does not
   * open it again for these.
   */
  #alreadyShown = new Set<string>();
  /** Outlasts the dialog, so that one which is closed and opened again has what the GM typed. */
  readonly #typed = new TypedAnswers();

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

  /** Closes the dialog when another GM's tab takes over asking the questions, unless this GM is filling it in. */
  withdraw(): void {
    if (!this.#open || this.#open.dialog.isEdited()) return;
    this.#open.isWithdrawn = true;
    void this.#open.dialog.close();
  }

  /**
   * Asks the questions that would come up before `until`. `journey` is the one whose button was pressed. Resolves when
   * the dialog closes, answered or not.
   */
  async askAhead(until: number, journey: string): Promise<void> {
    this.#askAheadUntil = until;
    await this.#show(journey);
  }

  /**
   * Like `askAhead`, but also has the navigators' players roll. If the journey has stopped or camped, it is asked what
   * it would be on resuming. Resolves with whether the caller should now travel.
   */
  async askBeforeTravel(until: number, journey: string): Promise<boolean> {
    const { ledgers, clock, readWorld, rollRequests } = this.#session;
    const isForPlayer = questionAhead(ledgers.get(journey), clock.now(), readWorld(), true)?.isForPlayer ?? false;
    const hold = this.#holdOf(journey);
    rollRequests.askAhead(until, hold && journey);
    try {
      const travel = { journey, isPressed: true, isAnswered: Promise.resolve(isForPlayer), hold };
      const goesOn = await this.#waitToTravel(travel, () => this.askAhead(until, journey));
      // The caller must not lift a camp or a stop that has come about since the button was pressed.
      return goesOn && [undefined, hold].includes(this.#holdOf(journey));
    } finally {
      if (!this.#travel) rollRequests.askAhead(-Infinity);
    }
  }

  /**
   * Asks the morning's question of a journey whose token was dragged. Resolves with whether the caller should now travel
   * the step. If someone else dragged it, the dialog leaves the GM's focus alone.
   */
  async askBeforeStep(journey: string, takesFocus: boolean): Promise<boolean> {
    this.#dragged.add(journey);
    const show = (): Promise<void> => this.#show(journey, takesFocus);
    // Someone else's drag must not turn the Enter that this GM is about to press into travelling.
    const isInterrupting = !takesFocus && this.#open?.dialog.isEdited();
    if (this.#travel?.isPressed || isInterrupting) return show().then(() => false);
    return this.#waitToTravel({ journey, isPressed: false, isAnswered: Promise.resolve(false) }, show);
  }

  /** Whether a Travel button was pressed for a journey, which will go on once its question is answered. */
  isTravelWaiting(journey: string): boolean {
    return this.#travel?.journey === journey && this.#travel.isPressed;
  }

  /** Returns a text that stays the same while the same stop or camp holds a party, or undefined if none does. */
  #holdOf(journey: string): string | undefined {
    const ledger = this.#session.ledgers.find(journey);
    const party = ledger && entryAt(ledger).party;
    return party && isHeld(party) ? `${party.halt}/${stopOf(party)}` : undefined;
  }

  async #waitToTravel(travel: WaitingTravel, show: () => Promise<void>): Promise<boolean> {
    this.#travel?.giveWay?.();
    this.#travel = travel;
    try {
      await Promise.race([show(), new Promise<void>((resolve) => (travel.giveWay = resolve))]);
      return this.#travel === travel && (await travel.isAnswered);
    } finally {
      if (this.#travel === travel) this.#travel = undefined;
    }
  }

  #pending(): PendingQuestion[] {
    const { clock, ledgers } = this.#session;
    const [now, world] = [clock.now(), this.#session.readWorld()];
    const isPressed = this.#travel?.isPressed ?? false;
    return ledgers.active().flatMap((ledger) => {
      const isDragged = this.#dragged.has(ledger.id) && hasStep(ledger, now);
      const isResuming = this.#travel?.journey === ledger.id && this.#travel.hold === this.#holdOf(ledger.id);
      const ahead = isDragged || this.#askAheadUntil > now ? questionAhead(ledger, now, world, isResuming) : null;
      const isDraggedMorning = isDragged && ahead?.kind === "conditions";
      const isSoon = ahead && ahead.time < this.#askAheadUntil && (isPressed || !ahead.isForPlayer);
      const question = isDraggedMorning || isSoon ? ahead : questionAt(ledger, now, world);
      const startsTravel = this.#travel?.journey === ledger.id && (isPressed || isDragged);
      return question ? [{ ...this.#session.view(ledger), question, startsTravel }] : [];
    });
  }

  /** What this GM typed in a dialog that they closed must not overrule an order that they have given since. */
  #forgetOvertakenInput(): void {
    for (const pending of this.#pending()) {
      const since = pending.ledger.lines.slice(this.#typed.lineCountOf(identityOf(pending)) ?? Infinity);
      if (since.some((line) => "by" in line && line.by === game.user.id)) this.#typed.forget(identityOf(pending));
    }
  }

  /** `journey` is the one that the GM has just acted on, if any. */
  async #show(journey?: string, takesFocus = true): Promise<void> {
    // The question can come back to this tab while its dialog is still closing. It then needs a new dialog.
    if (this.#open?.isWithdrawn) await this.#open.closed;
    if (this.#open) {
      const { dialog, closed } = this.#open;
      dialog.refresh();
      if (journey && takesFocus) await bringBack(dialog);
      return closed;
    }
    this.#forgetOvertakenInput();
    let resolveClosed: () => void;
    const closed = new Promise<void>((resolve) => (resolveClosed = resolve));
    const dialog = new QuestionDialog(this.#session, {
      pending: () => this.#pending(),
      onAnswer: (id, isAccepted) => {
        if (this.#travel?.journey === id) this.#travel.isAnswered = isAccepted;
      },
      typed: this.#typed,
      onClosed: (isFinished) => {
        // An answer may have been accepted for this journey, but closing the dialog on another question calls travel off.
        if (this.#travel && !isFinished) this.#travel.isAnswered = Promise.resolve(false);
        this.#open = undefined;
        this.#askAheadUntil = -Infinity;
        this.#dragged.clear();
        resolveClosed();
      },
      openedFor: journey,
      takesFocus,
    });
    this.#open = { dialog, closed };
    return dialog.show().then(() => closed);
  }
}
