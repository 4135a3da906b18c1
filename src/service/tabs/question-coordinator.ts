import type { Relay } from "./relay";
import { isLaterClaim, type Claim } from "./tab-channel";

/** This tab's question dialog. */
export interface QuestionPrompt {
  /** Opens the dialog if there is a new question. With `askAgain`, a question that was already shown opens it too. */
  raise(askAgain: boolean): void;
  /** Closes the dialog, because another tab has taken over the asking. */
  withdraw(): void;
}

/** Keeps the question dialog in one tab. The tab that last opened it keeps it until no question is waiting. */
export class QuestionCoordinator {
  readonly #relay: Relay;
  readonly #dialog: QuestionPrompt;
  readonly #hasQuestion: () => boolean;
  /** The claim of the tab that has the dialog. */
  #asker: Claim | null = null;

  constructor(relay: Relay, dialog: QuestionPrompt, hasQuestion: () => boolean) {
    this.#relay = relay;
    this.#dialog = dialog;
    this.#hasQuestion = hasQuestion;
    relay.writer.parts.ledgers.onChange(() => {
      this.releaseIfAnswered();
      // The change may have put a new question in the place of one that the GM has closed.
      if (this.#isAskingHere()) dialog.raise(false);
    });
    // An order or an undo can bring up a question while the clock stands still. The GM who gave it is asked.
    relay.onFinished((request) => {
      if ("journey" in request) this.ask(true, false);
    });
    relay.channel.net.connection.onClose(() => {
      this.#asker = null;
      dialog.withdraw();
    });
    // A new writer may be a new tab, which doesn't know who is asking.
    relay.election.onChange(() => this.#announce());
    relay.election.onGone((isGone) => {
      if (this.#asker && !this.#isAskingHere() && isGone(this.#asker)) this.#asker = null;
    });
    relay.channel.onMessage((message) => {
      if (message.kind !== "asker" || !hasQuestion()) return;
      if (!isLaterClaim(message.claim, this.#asker)) return this.#announce();
      if (this.#isAskingHere()) dialog.withdraw();
      this.#asker = message.claim;
    });
  }

  /** Whether a question is waiting and no tab is asking it. */
  isDue(): boolean {
    return !this.#asker && this.#hasQuestion();
  }

  /** Forgets which tab was asking, once no question is waiting. */
  releaseIfAnswered(): void {
    if (this.#asker && !this.#hasQuestion()) this.#asker = null;
  }

  /**
   * Opens the dialog if this tab should be asking. `shouldAskHere` is true in the tab that moved the clock, or in the
   * writer if no GM tab moved it. With `askAgain`, this tab takes the dialog over from any other.
   */
  ask(shouldAskHere: boolean, askAgain: boolean): void {
    if (!this.#relay.channel.net.connection.isOpen()) return;
    if (shouldAskHere && (askAgain || !this.#asker) && this.#hasQuestion()) {
      const claim = this.#relay.channel.claimAfter(this.#asker);
      // Of two claims, the one with the higher term wins. Another tab may already have the dialog open without this tab
      // knowing, so the term is made negative to let that tab win. With `askAgain` this tab is meant to win.
      this.#asker = askAgain ? claim : { ...claim, term: -claim.term };
      this.#announce();
      this.#dialog.raise(true);
    } else if (this.#isAskingHere()) this.#dialog.raise(false);
  }

  #isAskingHere(): boolean {
    return this.#asker?.tab === this.#relay.channel.tab;
  }

  #announce(): void {
    if (this.#asker && this.#isAskingHere()) this.#relay.channel.send({ kind: "asker", claim: this.#asker });
  }
}
