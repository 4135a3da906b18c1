import { MAX_WAYPOINTS } from "../../core/journey/ordered-course";
import { toPixel, toPoint, type Pixel } from "../../core/map/frame";
import { Refusal } from "../../core/refusal";
import { mappedJourneyAt } from "../../foundry/map/mapped-journey";
import { toCanvasPixel, toPicturePixel } from "../../foundry/map/picture";
import { sceneOf } from "../../foundry/map/read-scene";
import { currentView, giveReviewed } from "../commands/reviewed-orders";
import { warn } from "../errors";
import type { JourneyView, Session } from "../session";
import { addGraphics, addLabel, addLayer, COLORS, stroke } from "./drawing";
import { assertInView, captureLeftButton } from "./pointer";

/** Cancels the pick that is in progress, if there is one. */
let cancel: (() => void) | undefined;

/**
 * Lets the GM click a path on the map. Resolves with the waypoints followed by the goal, or with none if they cancel.
 */
function pickPath(from: Pixel, hint: string, onTooMany: () => void): Promise<Pixel[]> {
  cancel?.();
  return new Promise((resolve) => {
    const path: Pixel[] = [];
    const layer = addLayer("astray-pick");
    const graphics = addGraphics(layer);
    const label = addLabel(layer, hint, from);
    const listening = new AbortController();
    const tearDownHook = Hooks.on("canvasTearDown", () => finish([]));
    const finish = (picked: Pixel[]): void => {
      cancel = undefined;
      listening.abort();
      document.body.classList.remove("astray-picking");
      Hooks.off("canvasTearDown", tearDownHook);
      layer.destroy({ children: true });
      resolve(picked);
    };
    cancel = () => finish([]);
    document.body.classList.add("astray-picking");
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      // Otherwise Foundry would also close the open windows.
      event.stopPropagation();
      finish([]);
    };
    addEventListener("keydown", onKey, { capture: true, signal: listening.signal });

    layer.on("pointermove", (event) => {
      const mouse = event.getLocalPosition(layer);
      stroke(graphics.clear(), [[from, ...path, mouse]], COLORS.believed, 2);
      label.position.set(mouse.x, mouse.y + label.height / 2);
    });
    captureLeftButton(layer, (pixel, event) => {
      const isWaypoint = event.shiftKey || event.ctrlKey || event.metaKey;
      if (isWaypoint && path.length >= MAX_WAYPOINTS) return onTooMany();
      path.push(pixel);
      if (!isWaypoint) queueMicrotask(() => finish(path));
    });
  });
}

/** Lets the GM click a goal on the map, and sets the party's course to it. */
export async function pickGoal(session: Session, { ledger, now, formatter }: JourneyView): Promise<void> {
  const linked = mappedJourneyAt(ledger, now);
  if (!linked) throw new Refusal("notInView", { scene: "" });
  const scene = sceneOf(linked.link);
  assertInView(scene);
  const via = await pickPath(toPixel(linked.link, linked.party.believed), formatter.t("Map.pick"), () =>
    warn(session, new Refusal("enoughWaypoints", { max: MAX_WAYPOINTS })),
  );
  const last = via.pop();
  if (!last) return;
  // The goal is the centre of the cell, so that the party arrives in the cell that was clicked.
  const goal = toPicturePixel(scene, scene.grid.getCenterPoint(toCanvasPixel(scene, last)));
  // The scale or north may have been changed while the GM was choosing.
  const { link } = mappedJourneyAt(currentView(session, ledger.id).ledger, session.clock.now()) ?? linked;
  const course = { ...toPoint(link, goal), via: via.map((pixel) => toPoint(link, pixel)) };
  await giveReviewed(
    session,
    ledger.id,
    { kind: "setCourse" },
    (options) => session.api.setCourse(ledger.id, course, options),
    ledger,
  );
}
