import { messageOf, Refusal } from "../../core/refusal";
import type { World } from "../../core/world";
import type { Clock } from "../ports";
import { createQueue } from "../queue";
import type { RequestContext, Writer } from "../writer";
import type { Election } from "./election";
import { isLaterClaim, type AdvanceRequest, type CallResult, type TabChannel, type TabRequest } from "./tab-channel";

/**
 * An older call is ignored, because another writer may have refused it since. A tab that still wants an answer repeats
 * its call.
 */
const MAX_CALL_AGE_MS = 2000;

/** The writer's side of the relay: it receives calls from other tabs, carries them out and answers them. */
export class RequestHandler {
  /** How many requests this tab has accepted and not yet finished. */
  activeCount = 0;
  readonly #channel: TabChannel;
  readonly #election: Election;
  readonly #writer: Writer;
  readonly #clock: Clock;
  /**
   * By call id: null for a call in progress, or the result of one that failed. A call that succeeded is not kept, since
   * the ledger shows it.
   */
  readonly #results = new Map<string, CallResult | null>();
  /** When the latest call that this tab accepted was sent, by `Network.now`. */
  #latestCallSentAt = 0;
  readonly #enqueueAdvance = createQueue();

  constructor(channel: TabChannel, election: Election, writer: Writer, clock: Clock) {
    this.#channel = channel;
    this.#election = election;
    this.#writer = writer;
    this.#clock = clock;
    channel.onMessage((message) => {
      if (message.kind !== "call" || !election.isWriter() || channel.net.now() - message.sent > MAX_CALL_AGE_MS) return;
      this.#latestCallSentAt = Math.max(this.#latestCallSentAt, message.sent);
      // A call addressed to an earlier writer is ignored. The election tells its sender of this one, and it calls
      // again.
      if (election.writer && !isLaterClaim(election.writer, message.to))
        void this.#handleCall(message.id, message.request);
    });
  }

  /** Carries out a request from this tab or another, once the election allows this tab to start writing. */
  async handle(request: TabRequest, world: World, isStale?: () => boolean): Promise<void> {
    const election = this.#election;
    const { writer: claim, mayStartWriting } = election;
    const context = {
      world,
      isStale,
      now: this.#clock.now(),
      isWriter: () => election.writer === claim && election.canWrite(),
    };
    this.activeCount++;
    await mayStartWriting
      .then(() => (request.kind === "advance" ? this.#advance(request, context) : this.#writer.run(request, context)))
      .finally(() => this.activeCount--);
  }

  /** Does nothing if the clock has got that far already, or has been turned back since the request was made. */
  #advance({ requestedAt, until, originTab }: AdvanceRequest, context: RequestContext): Promise<void> {
    return this.#enqueueAdvance(async () => {
      if (!context.isWriter() || context.isStale?.()) throw new Refusal("overtaken");
      const now = this.#clock.now();
      if (requestedAt <= now && now < until) await this.#clock.advance(until - now, originTab);
    });
  }

  async #handleCall(id: string, request: TabRequest): Promise<void> {
    let result = this.#results.get(id);
    if (result === undefined) {
      this.#results.set(id, null);
      result = await this.#carryOut(request);
      if ("lines" in result) this.#results.delete(id);
      else this.#results.set(id, result);
    }
    this.#channel.send({ kind: "answer", id, result });
  }

  async #carryOut(request: TabRequest): Promise<CallResult> {
    const world = this.#writer.snapshotWorld();
    // Use this tab's time, not the caller's. This tab has seen every advance that the caller has, and perhaps a rewind
    // since.
    const catchUp = { kind: "catchUp", requestedAt: this.#clock.now() } as const;
    const isStale = (): boolean => this.#channel.net.now() - this.#latestCallSentAt > MAX_CALL_AGE_MS;
    const work = request.kind === "catchUp" ? this.handle(catchUp, world) : this.handle(request, world, isStale);
    // If the clock advanced while the order was on its way, the order leaves the journey behind, so catch up as well.
    if ("journey" in request && request.requestedAt < catchUp.requestedAt)
      await Promise.allSettled([work, this.handle(catchUp, world)]);
    try {
      await work;
      return { lines: Object.fromEntries(this.#writer.parts.ledgers.all().map(({ id, lines }) => [id, lines.length])) };
    } catch (error) {
      if (error instanceof Refusal) return { code: error.code, details: error.details };
      return { error: messageOf(error) };
    }
  }
}
