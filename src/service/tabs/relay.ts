import { Refusal } from "../../core/refusal";
import type { World } from "../../core/world";
import { Emitter } from "../emitter";
import type { Clock } from "../ports";
import { isCarriedOut } from "../requests";
import type { Writer } from "../writer";
import { Election } from "./election";
import { RequestHandler } from "./request-handler";
import { SingleTimer } from "./single-timer";
import type { CallResult, TabChannel, TabRequest } from "./tab-channel";

const REPEAT_CALL_MS = 1000;
/**
 * This limit and the next count unanswered calls rather than time, so that a stall in this tab is not blamed on the
 * writer.
 */
const WRITER_DEAD_AFTER = 3;
const GIVE_UP_AFTER = 10;
/** How many times a request is tried while it keeps being refused as overtaken. */
const MAX_TRIES = 5;

/** A request from this tab that has not finished yet. */
interface Call {
  /** Changes each time that the call is dispatched, so that an answer from a former writer is ignored. */
  id: string;
  request: TabRequest;
  /** The world as it was when the request was made, in case this tab ends up carrying it out. */
  world: World;
  tries: number;
  /** Whether this tab's ledgers show the result yet. It is set once the writer has answered. */
  isInLedgers?: () => boolean;
  resolve(): void;
  reject(error: unknown): void;
}

/** Passes this tab's requests to whichever tab is the writer, and repeats each until it succeeds or fails. */
export class Relay {
  readonly channel: TabChannel;
  readonly election: Election;
  readonly writer: Writer;
  readonly #handler: RequestHandler;
  readonly #clock: Clock;
  readonly #calls = new Set<Call>();
  readonly #finished = new Emitter<[TabRequest]>();
  /** Calls back when a request from this tab has succeeded or failed. */
  readonly onFinished = this.#finished.on;
  #unanswered = 0;
  /** Runs while a call is waiting for an answer. */
  readonly #timeout: SingleTimer;

  constructor(channel: TabChannel, writer: Writer, clock: Clock) {
    this.channel = channel;
    this.writer = writer;
    this.#clock = clock;
    this.#timeout = new SingleTimer(channel.net);
    this.election = new Election(channel);
    this.#handler = new RequestHandler(channel, this.election, writer, clock);
    this.election.onChange(() => {
      this.#resetTimeout();
      for (const call of this.#calls) this.#dispatch(call);
    });
    channel.onMessage((message) => {
      if (message.kind === "answer") this.#handleAnswer(message.id, message.result);
    });
    writer.parts.ledgers.onChange(() => {
      for (const call of this.#calls) if (call.isInLedgers?.()) this.#finish(call);
    });
    channel.net.connection.onClose(() => {
      for (const call of this.#calls) this.#fail(call, new Refusal("connectionLost"));
    });
  }

  /** Whether this tab is waiting for a request of its own, or is carrying one out as the writer. */
  isBusy(): boolean {
    return this.#calls.size + this.#handler.activeCount > 0;
  }

  send(request: TabRequest): Promise<void> {
    const { election } = this;
    if (!election.writer) election.claimWriter(this.channel.net.hasOtherGms());
    return new Promise((resolve, reject) => {
      this.channel.net.connection.assertOpen();
      if (!this.channel.sealer.hasKey()) throw new Refusal("noKey");
      const call = { id: "", request, world: this.writer.snapshotWorld(), tries: 0, resolve, reject };
      this.#calls.add(call);
      this.#dispatch(call);
    });
  }

  /** Carries the call out here if this tab is the writer, and otherwise sends it to the writer. */
  #dispatch(call: Call): void {
    const id = this.channel.net.newId();
    call.id = id;
    const { request, world } = call;
    if (!this.election.isWriter()) return this.#sendCall(call);
    const requestedAt =
      request.kind === "catchUp" ? Math.min(request.requestedAt, this.#clock.now()) : request.requestedAt;
    const finishIfStored = (): void => {
      // Another tab may have overwritten the result while its card was being posted.
      if ("journey" in request && !isCarriedOut(request, this.writer.parts.ledgers.find(request.journey)))
        throw new Refusal("overtaken");
      if (call.id === id) this.#finish(call);
    };
    this.#handler
      .handle({ ...request, requestedAt }, world)
      .then(finishIfStored)
      .catch((error: unknown) => {
        if (call.id === id) this.#fail(call, error);
      });
  }

  #sendCall({ id, request }: Call): void {
    this.channel.send({ kind: "call", id, to: this.election.writer, sent: this.channel.net.now(), request });
    this.#startTimeout();
  }

  #startTimeout(): void {
    this.#timeout.start(REPEAT_CALL_MS, () => {
      this.#unanswered++;
      if (this.#unanswered % WRITER_DEAD_AFTER === 0) this.election.declareWriterGone();
      if (this.#unanswered >= GIVE_UP_AFTER) for (const call of this.#calls) this.#fail(call, new Refusal("noWriter"));
      const [oldest] = this.#calls;
      if (oldest && !this.election.isWriter()) this.#sendCall(oldest);
    });
  }

  #resetTimeout(): void {
    this.#unanswered = 0;
    this.#timeout.cancel();
  }

  #handleAnswer(id: string, result: CallResult | null): void {
    const call = [...this.#calls].find((each) => each.id === id);
    if (!call) return;
    this.#unanswered = 0;
    if (!result) return;
    if ("error" in result) return this.#fail(call, new Error(result.error));
    if ("code" in result) return this.#fail(call, new Refusal(result.code, result.details));
    const { request } = call;
    const { ledgers } = this.writer.parts;
    call.isInLedgers = () =>
      "journey" in request
        ? isCarriedOut(request, ledgers.find(request.journey))
        : ledgers.all().every(({ id, lines }) => lines.length >= (result.lines[id] ?? 0));
    if (call.isInLedgers()) this.#finish(call);
    else if (++call.tries > GIVE_UP_AFTER) this.#fail(call, new Refusal("noWriter"));
  }

  #fail(call: Call, error: unknown): void {
    const isOvertaken = error instanceof Refusal && error.code === "overtaken";
    if (isOvertaken && ++call.tries < MAX_TRIES) return this.#dispatch(call);
    call.reject(error);
    this.#finish(call);
  }

  /** Resolves the call, unless it has already been rejected, and stops tracking it. */
  #finish(call: Call): void {
    call.resolve();
    // Work that is still under way for this call must not dispatch it again.
    call.id = "";
    this.#calls.delete(call);
    if (this.#calls.size === 0) this.#resetTimeout();
    this.#finished.emit(call.request);
  }
}
