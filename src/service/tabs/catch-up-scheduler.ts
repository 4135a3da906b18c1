import type { JourneyClient } from "../journey-client";
import type { Advance } from "../ports";
import { FIRST_RETRY_MS, nextRetryMs } from "../retries";
import { QuestionCoordinator, type QuestionPrompt } from "./question-coordinator";
import type { Relay } from "./relay";
import { SingleTimer } from "./single-timer";

/**
 * Requests the work that no GM orders: catching up with the clock, posting cards and asking questions. Every GM tab
 * sends a request when work is due, which is how the tabs find out that the writer has died. A failure is reported
 * once, and the work is retried at growing intervals.
 */
export class CatchUpScheduler {
  readonly #relay: Relay;
  readonly #client: JourneyClient;
  readonly #questions: QuestionCoordinator;
  readonly #warn: (error: unknown) => void;
  #retryMs = FIRST_RETRY_MS;
  #isFailing = false;
  readonly #retry: SingleTimer;

  constructor(relay: Relay, client: JourneyClient, dialog: QuestionPrompt, warn: (error: unknown) => void) {
    this.#relay = relay;
    this.#client = client;
    this.#warn = warn;
    this.#retry = new SingleTimer(relay.channel.net);
    this.#questions = new QuestionCoordinator(relay, dialog, () => client.hasQuestion());
    // The tab that stored this change may have closed before posting its card, or may have overwritten newer lines. A
    // journey that an import or a recovery code has just brought in may be behind, or have a question waiting.
    client.ledgers.onChange(() => {
      this.#isFailing &&= client.isBehind();
      this.#scheduleRetry();
    });
    relay.election.onChange(() => {
      if (relay.election.isWriter()) this.catchUpIfDue();
    });
    relay.election.onGone(() => this.catchUpIfDue());
    // Time may have passed, or a card failed to post, while no GM was here.
    this.catchUpIfDue();
  }

  onClock({ time, seconds, originTab }: Advance): void {
    this.#questions.releaseIfAnswered();
    if (this.#client.isNothingDue(time) && !this.#relay.isBusy()) return;
    const { minuteSeconds, hourSeconds } = this.#client.clock.calendar();
    // After a failure, small ticks leave the next attempt to the retry timer.
    if (this.#isFailing && Math.abs(seconds) <= minuteSeconds) return;
    // An advance of an hour or more brings back a question that the GM has left unanswered.
    const askAgain = seconds >= hourSeconds;
    // A request in progress may set a halted party moving, and this advance then applies to that party too.
    const isDue = this.#relay.isBusy() || this.#client.isBehind(time) || this.#questions.isDue();
    if (isDue || (askAgain && this.#client.hasQuestion())) void this.#requestCatchUp(time, askAgain, originTab);
    else this.#questions.ask(false, false);
  }

  #hasWorkDue(): boolean {
    return this.#client.isBehind() || this.#client.isCalendarUnrecorded() || this.#relay.writer.hasUnpostedCards();
  }

  /** Sends one request if any work is due, or if a question is waiting that no tab is asking. */
  catchUpIfDue(): void {
    if (this.#hasWorkDue() || this.#questions.isDue()) void this.#requestCatchUp(this.#client.clock.now(), false);
  }

  async #requestCatchUp(now: number, askAgain: boolean, originTab?: string): Promise<void> {
    const { channel, election } = this.#relay;
    if (!channel.sealer.hasKey()) return;
    // Questions and warnings go to the tab that moved the clock, or to the writer if no GM tab moved it.
    const shouldAskHere = (): boolean => (originTab ? originTab === channel.tab : election.isWriter());
    try {
      await this.#client.send({ kind: "catchUp", requestedAt: now });
      this.#isFailing = false;
    } catch (error) {
      // A tab that can't write warns its own GM, since there may be no writer to do so.
      if (!this.#isFailing && (shouldAskHere() || !election.canWrite())) this.#warn(error);
      this.#isFailing = true;
    }
    this.#questions.ask(shouldAskHere(), askAgain);
    if (this.#hasWorkDue()) this.#scheduleRetry();
    else {
      this.#retryMs = FIRST_RETRY_MS;
      this.#retry.cancel();
    }
  }

  #scheduleRetry(): void {
    this.#retry.start(this.#retryMs, () => {
      if (!this.#hasWorkDue() && !this.#questions.isDue()) {
        this.#retryMs = FIRST_RETRY_MS;
        this.#isFailing = false;
        return;
      }
      if (this.#relay.isBusy()) return this.#scheduleRetry();
      this.#retryMs = nextRetryMs(this.#retryMs);
      this.catchUpIfDue();
    });
  }
}
