import { MOST_WAYPOINTS } from "../../core/input/course";
import { isRewound } from "../../core/ledger/view";
import { pixelsBetween, toPixel, toPoint, type Pixel } from "../../core/map/frame";
import { shownPoint } from "../../core/map/shown";
import { stepThrough } from "../../core/map/step";
import { Refusal } from "../../core/refusal";
import type { JourneyApi } from "../../service/api";
import type { Clock } from "../../service/ports";
import type { Follower, Linked } from "./follower";
import { cornerFor, middleOf } from "./token";

/** The course that a drag orders: null if it calls off a step, and undefined if it changes nothing. */
function courseOf(token: TokenDocument, scene: Scene, { party, link }: Linked, corners: Pixel[]): unknown {
  const middles = corners.map((corner) => middleOf(scene, token, corner));
  const endsAt = (place: Pixel): boolean =>
    middles.every((middle) => pixelsBetween(cornerFor(scene, token, middle), cornerFor(scene, token, place)) < 2);
  if (endsAt(toPixel(link, shownPoint(party)))) return undefined;
  if (endsAt(toPixel(link, shownPoint({ ...party, course: null })))) return null;
  const step = stepThrough(
    party,
    middles.map((middle) => toPoint(link, middle)),
  );
  if (step.via.length > MOST_WAYPOINTS) throw new Refusal("dragTooLong", { max: MOST_WAYPOINTS });
  return step;
}

/**
 * Has the writing tab turn each move of a party's token that is not Astray's own into a step. A refused one is put back.
 * `dragged` is called on every GM's tab, and on that one only once the step is ordered.
 */
export function watchDrags(
  { api, clock }: { api: JourneyApi; clock: Clock },
  follower: Follower,
  callWriter: () => Promise<void>,
  dragged: (journey: string, user: User) => void,
): void {
  // A drag with waypoints comes as one update for each.
  const underWay = new WeakMap<TokenDocument, Pixel[]>();
  Hooks.on("moveToken", (token, { chain, passed, pending }, operation, user) => {
    const leader = (): Linked | undefined => {
      const linked = follower.leaders().get(token.uuid);
      return linked?.link.follows && linked.party.halt !== "ended" ? linked : undefined;
    };
    const [scene, id] = [token.parent, leader()?.ledger.id];
    if (operation.astray || !scene || !id) return;
    const earlier = (chain.length > 0 && underWay.get(token)) || [];
    const corners = [...earlier, ...passed.waypoints.filter(({ intermediate }) => !intermediate)];
    underWay.set(token, corners);
    if (pending.waypoints.length > 0) return;

    const order = (): Promise<void> =>
      follower.hold(token.uuid, async () => {
        await api.status(id);
        const linked = leader();
        const course = linked && courseOf(token, scene, linked, corners);
        if (!linked || course === undefined) return;
        if (isRewound(linked.ledger, clock.now())) throw new Refusal("dragInPast");
        await api.setCourse(linked.ledger.id, course);
        dragged(linked.ledger.id, user);
      });
    if (follower.isWriter()) return void order();

    dragged(id, user);
    const course = (): string => JSON.stringify(leader()?.party.course);
    const before = course();
    // A writer that has died is found only by calling it. Whichever tab takes over still has the drag.
    void callWriter().then(() => (follower.isWriter() && course() === before ? order() : undefined));
  });
}
