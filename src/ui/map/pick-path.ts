import { MAX_WAYPOINTS } from "../../core/journey/ordered-course";
import type { Pixel } from "../../core/map/frame";
import { Refusal } from "../../core/refusal";
import { addGraphics, addLabel, addLayer, COLORS, stroke } from "./drawing";
import { captureLeftButton } from "./pointer";

/** Cancels the pick that is in progress, if there is one. */
let cancel: (() => void) | undefined;

/** Refuses unless the canvas is showing this scene. */
export function assertInView(scene: Scene | null): asserts scene is Scene {
  if (!scene || !canvas.ready || canvas.scene !== scene) throw new Refusal("notInView", { scene: scene?.name ?? "" });
}

/**
 * Lets the GM click a path on the map. Resolves with the waypoints followed by the goal, or with none if they cancel.
 */
export function pickPath(from: Pixel, hint: string, onTooMany: () => void): Promise<Pixel[]> {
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
