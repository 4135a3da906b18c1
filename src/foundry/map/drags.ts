import { digest } from "../../core/dice";
import { isRewound } from "../../core/ledger/whereabouts";
import type { Pixel } from "../../core/map/frame";
import { Refusal } from "../../core/refusal";
import type { JourneyClient } from "../../service/journey-client";
import { journeysByToken, mappedJourneyAt } from "./mapped-journey";
import { kindOfMove } from "./move-kind";
import { outcomeOfMove } from "./move-orders";
import { tellPlayer, type DragProblem } from "./player-notices";
import type { TokenFollower } from "./token-follower";
import { Walk } from "./walk";

/** A walk of a party's token, by the mouse or the arrow keys. */
export interface Drag {
  journey: string;
  user: User;
  /** Whether the drag was made in this tab. */
  isHere: boolean;
}

/** A walk or an undo that has ended. */
interface Move extends Drag {
  id: string;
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
 * Listens to the moves of the parties' tokens. The writer turns each walk into an order for a step, and if that is
 * refused, the token is put back. `onDrag` is called in every GM's tab: in the writer once the step is ordered, and in
 * the others at once.
 */
export function watchDrags(client: JourneyClient, follower: TokenFollower, onDrag: (drag: Drag) => void): void {
  const walks = new WeakMap<TokenDocument, Walk>();
  let localMoveId: string | undefined;

  async function giveOrder(move: Move): Promise<void> {
    const { id, journey, token, corners, isUndo, now, isInPast } = move;
    const linked = mappedJourneyAt(await client.caughtUpLedger(journey), now);
    const order = linked ? outcomeOfMove(token, linked, corners, isUndo) : "nothing";
    if (order === "nothing") return;
    if (order === "ask" || (isUndo && isInPast)) return follower.noteMove(token.uuid, false);
    if (!follower.isWriter()) return;
    if (isInPast) throw new Refusal("dragInPast");
    // The order's id comes from the move's, since a second tab may give the same order.
    await client.send({ kind: "order", id: digest(id), journey, requestedAt: now, order });
    await client.catchUp();
    if (!isUndo) onDrag(move);
  }

  async function handle(move: Move): Promise<void> {
    if (!follower.isWriter()) {
      if (!move.isUndo) onDrag(move);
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

  Hooks.on("preMoveToken", (_token, { id }) => {
    localMoveId = id;
  });
  Hooks.on("stopToken", (token) => walks.get(token)?.end());
  Hooks.on("moveToken", (token, movement, operation, user) => {
    const followed = journeysByToken(client.ledgers.all(), client.clock.now()).get(token.uuid);
    if (!followed?.link.follows || followed.party.halt === "ended") return;
    const { id, chain } = movement;
    const journey = followed.ledger.id;
    const kind = operation.astray ? "own" : kindOfMove(movement);
    const isWalk = kind === "walk" || kind === "undo";
    const earlier = walks.get(token);
    if (earlier && !earlier.isOver && chain.length > 0 && (isWalk || kind === "none")) return earlier.add(movement);
    earlier?.end();
    if (kind === "none") return;

    // While the GM is being asked about the token, a drag starts from a place where the party may not be.
    const isInQuestion = follower.questions.has(journey);
    follower.noteMove(token.uuid, kind === "own" || (kind !== "other" && !isInQuestion), kind === "resize");
    if (isWalk && !isInQuestion)
      return beginWalk({ id, journey, token, user, isHere: localMoveId === id, isUndo: kind === "undo" }).add(movement);
    follower.follow();
    if (isWalk && chain.length === 0 && follower.isWriter() && follower.questions.has(journey))
      tellPlayer(user, "asked");
  });
}
