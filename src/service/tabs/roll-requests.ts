import { isRolledByPlayer } from "../../core/checks/navigator-roll";
import { readPlayerAnswer, type PlayerAnswer, type PostedRoll } from "../../core/input/player-answer";
import type { Question } from "../../core/journey/questions";
import { questionAt } from "../../core/ledger/catch-up";
import { entryAt, type Ledger } from "../../core/ledger/ledger";
import { rollRequestFor } from "../../core/ledger/player-question";
import { NO_IMPACT } from "../../core/ledger/review";
import { questionAhead } from "../../core/ledger/travel";
import { Refusal } from "../../core/refusal";
import type { RollRequest } from "../../core/roll-request";
import { OrderOptions, type JourneyClient } from "../journey-client";

/**
 * The tab that sent a request acts on its answer. The other tabs wait this long and then do so, in case it has crashed.
 */
const STAND_BY_MS = 3000;
/** How long to wait before trying again to save an answer. */
const RETRY_MS = 2000;
const MAX_RETRY_MS = 30_000;

/** What a player's client has sent, before it is validated. `user` is the sender's id, which the server supplies. */
export interface ReceivedAnswer {
  user: string;
  id: unknown;
  added: unknown;
  posted?: PostedRoll;
}

/** How `RollRequests` reaches the players. src/foundry/rolls implements it. */
export interface RollPlayers {
  /** Chooses one connected owner of the navigator's actor, if there is any. */
  choose(journey: string, actor: string): Pick<RollRequest, "to" | "character"> | undefined;
  ask(request: RollRequest): void;
  withdraw(request: RollRequest): void;
  /** Returns the answers to an open roll that are in the chat already, oldest first. */
  postedAnswers(request: RollRequest): ReceivedAnswer[];
  isWriter(): boolean;
  setTimer(milliseconds: number, run: () => void): void;
  warn(error: unknown): void;
}

interface Asked {
  request: RollRequest;
  question: Question;
  /** Whether this tab has sent the request, and so must withdraw it. */
  isSent: boolean;
  isAnswered: boolean;
}

/**
 * Asks the navigators' players to roll, and turns their answers into orders. Every GM tab works out the same requests
 * from the ledgers. The writer sends those that a journey is waiting on, and a tab whose GM has pressed a Travel
 * button sends those that lie ahead.
 */
export class RollRequests {
  readonly #client: JourneyClient;
  readonly #players: RollPlayers;
  /** By the request's id. */
  #asked = new Map<string, Asked>();
  #askAheadUntil = -Infinity;
  #resuming: string | undefined;

  constructor(client: JourneyClient, players: RollPlayers) {
    this.#client = client;
    this.#players = players;
  }

  /**
   * Asks now for the rolls that come up before `until`. Pass -Infinity to stop. The journey `resuming` is asked about
   * even if it has stopped or camped.
   */
  askAhead(until: number, resuming?: string): void {
    this.#askAheadUntil = until;
    this.#resuming = resuming;
    this.update();
  }

  /** Sends and withdraws requests to match the journeys. Call it whenever a question may have come or gone. */
  update(): void {
    const before = this.#asked;
    const due = this.#client.ledgers.active().flatMap((ledger) => this.#dueIn(ledger) ?? []);
    this.#asked = new Map(
      due.map(({ request, question }) => [
        request.id,
        before.get(request.id) ?? { request, question, isSent: false, isAnswered: false },
      ]),
    );
    for (const [id, { request, isSent }] of before) if (isSent && !this.#asked.has(id)) this.#players.withdraw(request);
    for (const { request, isOurs } of due) {
      const asked = this.#asked.get(request.id);
      if (asked && isOurs && !asked.isSent) this.#send(asked);
      // Another tab has become the writer, and has sent the request itself.
      else if (asked && !isOurs) asked.isSent = false;
    }
  }

  /** Sends a journey's request once more, for a player who has closed the prompt. */
  askAgain(journey: string): void {
    for (const asked of this.#asked.values()) if (asked.request.journey === journey) this.#send(asked);
  }

  /** Sends the unanswered requests once more, if a Travel button in this tab is waiting for them. */
  repeatAhead(): void {
    if (this.#askAheadUntil <= this.#client.clock.now()) return;
    for (const { request, isSent, isAnswered } of this.#asked.values())
      if (isSent && !isAnswered) this.#players.ask(request);
  }

  /** Sends a user's requests once more, because they have just loaded a page. */
  greet(user: string): void {
    for (const { request, isSent } of this.#asked.values())
      if (isSent && request.to === user) this.#players.ask(request);
  }

  /** Takes an answer if it is the first valid one from the user who was asked. Anything else is ignored. */
  receive({ user, id, added, posted }: ReceivedAnswer): void {
    const asked = typeof id === "string" ? this.#asked.get(id) : undefined;
    const answer = asked?.request.to === user && !asked.isAnswered && readPlayerAnswer(asked.request, added, posted);
    if (!answer) return;
    asked.isAnswered = true;
    if (asked.isSent) void this.#giveOrder(asked, answer);
    else this.#players.setTimer(STAND_BY_MS, () => void this.#giveOrder(asked, answer));
  }

  #dueIn(ledger: Ledger): { request: RollRequest; question: Question; isOurs: boolean } | undefined {
    const { dice, navigator } = entryAt(ledger).party.plan;
    if (!navigator || !isRolledByPlayer(dice)) return undefined;
    const [now, world] = [this.#client.clock.now(), this.#client.readWorld()];
    const waiting = questionAt(ledger, now, world);
    const isResuming = ledger.id === this.#resuming;
    const question = waiting ?? (this.#askAheadUntil > now ? questionAhead(ledger, now, world, isResuming) : null);
    if (!question?.isForPlayer || (!waiting && question.time >= this.#askAheadUntil)) return undefined;
    const player = this.#players.choose(ledger.id, navigator.actor);
    const isOurs = !waiting || this.#players.isWriter();
    return player && { request: rollRequestFor(ledger, question, player, now, world), question, isOurs };
  }

  #send(asked: Asked): void {
    asked.isSent = true;
    // The player may have rolled while no GM was listening, and that roll stands.
    if (asked.request.isOpen) for (const answer of this.#players.postedAnswers(asked.request)) this.receive(answer);
    if (!asked.isAnswered) this.#players.ask(asked.request);
  }

  /** A roll that was made stands, so one that can't be saved is tried again for as long as its question is open. */
  async #giveOrder(asked: Asked, answer: PlayerAnswer, failures = 0): Promise<void> {
    const { request, question } = asked;
    if (this.#asked.get(request.id) !== asked) return;
    const options = new OrderOptions(undefined, { question, accepted: NO_IMPACT });
    try {
      await this.#client.order(request.journey, () => ({ kind: "navigatorRoll", ...answer }), options);
    } catch (error) {
      if (error instanceof Refusal && error.code === "alreadyAnswered") {
        asked.isAnswered = false;
        return;
      }
      if (failures === 0) this.#players.warn(error);
      const wait = Math.min(RETRY_MS * 2 ** failures, MAX_RETRY_MS);
      this.#players.setTimer(wait, () => void this.#giveOrder(asked, answer, failures + 1));
    }
  }
}
