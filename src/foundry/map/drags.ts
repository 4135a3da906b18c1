import { digest } from "../../core/dice";
import { isRewound } from "../../core/ledger/whereabouts";
import type { Pixel } from "../../core/map/frame";
import { Refusal } from "../../core/refusal";
import type { JourneyClient } from "../../service/journey-client";
import type { GmTabs } from "../gm-tabs";
import { journeysByToken, mappedJourneyAt } from "./mapped-journey";
import { outcomeOfMove } from "./move-orders";
import { tellPlayer, type DragProblem } from "./player-notices";
import type { TokenFollower } from "./token-follower";
import { kindOfMove, Walk } from "./walk";

/** A walk of a party's token, by the mouse or the arrow keys, or an undo of one, that has ended. */
interface Move {
  id: string;
  journey: string;
  user: User;
  token: TokenDocument;
  corners: Pixel[];
  isUndo: boolean;
  /** The world time at which it ended, since the clock may move on while its order waits. */
  now: number;
  isInPast: boolean;
}

function problemOf(error: unknown): DragProblem {
  const code = error instanceof Refusal && error.code;
  return code === "dragInPast" ? "rewound" : code === "dragTooLong" ? "tooLong" : "failed";
}

/**
 * Listens to the moves of the parties' tokens. The writer turns each walk into an order for a step, and hands that step
 * to the tab that is running the journey. If the order is refused, the token is put back.
 */
export function watchDrags(client: JourneyClient, follower: TokenFollower, tabs: GmTabs): void {
  const walks = new WeakMap<TokenDocument, Walk>();

  function journeyFollowedBy(token: TokenDocument): string | undefined {
    const followed = journeysByToken(client.ledgers.all(), client.clock.now()).get(token.uuid);
    return followed?.link.follows && followed.party.halt !== "ended" ? followed.ledger.id : undefined;
  }

  async function giveOrder(move: Move): Promise<void> {
    const { id, journey, token, corners, isUndo, now, isInPast } = move;
    const linked = mappedJourneyAt(await client.caughtUpLedger(journey), now);
    const order = linked ? outcomeOfMove(token, linked, corners, isUndo) : "nothing";
    if (order === "nothing") return;
    if (order === "ask" || (isUndo && isInPast)) return follower.noteMove(token.uuid, false);
    if (!follower.isWriter()) return;
    if (isInPast) throw new Refusal("dragInPast");
    const user = String(move.user.id);
    // The order's id comes from the move's, since a second tab may give the same order.
    await client.send({ kind: "order", id: digest(id), by: user, journey, requestedAt: now, order });
    await client.catchUp();
    if (!isUndo) tabs.steps.handOver({ journey, user });
  }

  async function handle(move: Move): Promise<void> {
    if (!follower.isWriter()) {
      // Only a request reveals that the writer has died, so send one. If this tab then takes over, it gives the order.
      await client.send({ kind: "catchUp", requestedAt: move.now });
      if (!follower.isWriter() && !move.isUndo) return;
    }
    await giveOrder(move).catch((error: unknown) => {
      tellPlayer(move.user, problemOf(error));
      throw error;
    });
  }

  function beginWalk(start: Omit<Move, "corners" | "now" | "isInPast">): Walk {
    const walk = new Walk();
    const ended = walk.ended.then((corners): Move => {
      const [now, ledger] = [client.clock.now(), client.ledgers.find(start.journey)];
      return { ...start, corners, now, isInPast: ledger !== undefined && isRewound(ledger, now) };
    });
    walks.set(start.token, walk);
    void follower.hold(start.token.uuid, async () => handle(await ended));
    return walk;
  }

  // This hook fires only in the tab that makes the move, and before the move is sent. So the writer has heard the claim
  // by the time that it hands the step over, and a GM's own drag comes back to that GM.
  Hooks.on("preMoveToken", (token, movement) => {
    const journey = journeyFollowedBy(token);
    if (journey && kindOfMove(movement) === "walk") tabs.running.claim(journey);
  });
  Hooks.on("stopToken", (token) => walks.get(token)?.end());
  Hooks.on("moveToken", (token, movement, operation, user) => {
    const journey = journeyFollowedBy(token);
    if (!journey) return;
    const { id, chain } = movement;
    const kind = operation.astray ? "own" : kindOfMove(movement);
    const isWalk = kind === "walk" || kind === "undo";
    const earlier = walks.get(token);
    if (earlier && !earlier.isOver && chain.length > 0 && (isWalk || kind === "none")) return earlier.add(movement);
    earlier?.end();
    if (kind === "none") return;

    // While the GM is being asked about the token, a drag starts from a place where the party may not be.
    const isInQuestion = follower.questions.has(journey);
    follower.noteMove(token.uuid, kind === "own" || (kind !== "other" && !isInQuestion), kind === "resize");
    if (isWalk && !isInQuestion) return beginWalk({ id, journey, token, user, isUndo: kind === "undo" }).add(movement);
    follower.follow();
    if (isWalk && chain.length === 0 && follower.isWriter() && follower.questions.has(journey))
      tellPlayer(user, "asked");
  });
}
