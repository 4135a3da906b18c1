import { Emitter } from "../emitter";
import type { Relay } from "./relay";
import type { RunningTab } from "./running-tab";
import type { DraggedStep, Message } from "./tab-channel";

/** A tab does not take a step that was sent longer ago than this, since the writer is about to take it back. */
const MAX_STEP_AGE_MS = 2000;
const TAKE_BACK_MS = 3000;

/**
 * Passes a dragged step from the writer to the tab that is running the journey. The writer alone chooses, so only one
 * tab gets it. If that tab has crashed or frozen, the writer takes the step back.
 */
export class StepHandover {
  readonly #relay: Relay;
  readonly #running: RunningTab;
  /** The ids of the steps that this tab has sent, and that have not been taken. */
  readonly #untaken = new Set<string>();
  /** The steps that were sent to this tab, and that its ledgers don't show yet. */
  readonly #arriving = new Set<Extract<Message, { kind: "step" }>>();
  readonly #received = new Emitter<[DraggedStep]>();
  /** Calls back in the one tab that gets a step, once its ledger shows that step. */
  readonly onStep = this.#received.on;

  constructor(relay: Relay, running: RunningTab) {
    this.#relay = relay;
    this.#running = running;
    relay.channel.onMessage((message) => {
      if (message.kind === "stepTaken") this.#untaken.delete(message.id);
      if (message.kind !== "step" || message.to !== relay.channel.tab) return;
      this.#arriving.add(message);
      this.#takeArrived();
    });
    relay.writer.parts.ledgers.onChange(() => this.#takeArrived());
  }

  /** Call this in the writer, once the step is stored. */
  handOver(step: DraggedStep): void {
    const { channel } = this.#relay;
    const to = this.#running.of(step.journey) ?? channel.tab;
    if (to === channel.tab) return this.#received.emit(step);
    const id = channel.net.newId();
    this.#untaken.add(id);
    channel.send({ kind: "step", id, to, sent: channel.net.now(), lines: this.#lineCount(step), step });
    channel.net.setTimer(TAKE_BACK_MS, () => {
      if (this.#untaken.delete(id)) this.#received.emit(step);
    });
  }

  #takeArrived(): void {
    const { channel } = this.#relay;
    for (const message of this.#arriving) {
      const { id, sent, lines, step } = message;
      if (this.#lineCount(step) < lines) continue;
      this.#arriving.delete(message);
      if (channel.net.now() - sent > MAX_STEP_AGE_MS) continue;
      channel.send({ kind: "stepTaken", id });
      this.#received.emit(step);
    }
  }

  #lineCount({ journey }: DraggedStep): number {
    return this.#relay.writer.parts.ledgers.find(journey)?.lines.length ?? 0;
  }
}
