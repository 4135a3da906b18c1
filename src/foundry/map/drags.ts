import { digest } from "../../core/dice";
import { isRewound } from "../../core/ledger/view";
import type { Pixel } from "../../core/map/frame";
import { Refusal } from "../../core/refusal";
import type { Desk } from "../../service/desk";
import { courseOf } from "./drag-course";
import { linkedAt, type Follower } from "./follower";

/** A move of a party's token that is not Astray's own. */
export interface Drag {
  journey: string;
  byGm: boolean;
  /** It was made in this very tab. */
  isHere: boolean;
}

/**
 * Has the writing tab turn each drag into a step. A refused one is put back.
 * `dragged` is called on every GM's tab, and on that one only once the step is ordered.
 */
export function watchDrags(
  desk: Desk,
  follower: Follower,
  warn: (error: unknown) => void,
  dragged: (drag: Drag) => void,
): void {
  // A drag with waypoints comes as one update for each.
  const underWay = new WeakMap<TokenDocument, Pixel[]>();
  let madeHere: string | undefined;
  Hooks.on("preMoveToken", (_token, { id }) => void (madeHere = id));
  Hooks.on("moveToken", (token, { id, chain, passed, pending }, operation, user) => {
    const leader = follower.leaders().get(token.uuid);
    const scene = token.parent;
    if (operation.astray || !scene || !leader?.link.follows || leader.party.halt === "ended") return;
    const earlier = (chain.length > 0 && underWay.get(token)) || [];
    const corners = [...earlier, ...passed.waypoints.filter(({ intermediate }) => !intermediate)];
    underWay.set(token, corners);
    if (pending.waypoints.length > 0) return;

    // The clock may move on before the step has its turn, and a second tab may order it too.
    const [journey, clock, isInPast] = [leader.ledger.id, desk.clock.now(), isRewound(leader.ledger, desk.clock.now())];
    const drag = { journey, byGm: user.isGM, isHere: madeHere === id };
    const order = (): Promise<void> =>
      follower.hold(token.uuid, async () => {
        const linked = linkedAt(await desk.settled(journey), clock);
        const course = linked ? courseOf(token, scene, linked, corners) : undefined;
        if (course === undefined) return;
        if (isInPast) throw new Refusal("dragInPast");
        await desk.send({
          kind: "order",
          id: digest(id),
          journey,
          clock,
          order: { kind: "setCourse", course },
        });
        await desk.settle();
        dragged(drag);
      });
    if (follower.isWriter()) return void order();

    dragged(drag);
    // A writer that has died is found only by calling it. Whichever tab takes over still has the drag.
    desk.send({ kind: "catchUp", clock }).then(() => (follower.isWriter() ? order() : undefined), warn);
  });
}
