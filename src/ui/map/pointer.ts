import type { CellGrid, CellOffset } from "../../core/map/cell-grid";
import type { Pixel } from "../../core/map/frame";
import { Refusal, type RefusalCode } from "../../core/refusal";
import { toPicturePixel } from "../../foundry/map/picture";

/** Makes a layer take every press of the left mouse button on the map. `onPress` is given the point of the picture. */
export function captureLeftButton(
  layer: PIXI.Container,
  onPress: (pixel: Pixel, event: PIXI.FederatedPointerEvent) => void,
): void {
  Object.assign(layer, { eventMode: "static", cursor: "crosshair", hitArea: { contains: () => true } });
  layer.on("pointerdown", (event) => {
    // Other buttons are left to Foundry, so that the right button still pans the map.
    if (event.button !== 0) return;
    event.stopPropagation();
    onPress(event.getLocalPosition(layer), event);
  });
}

/** Returns the cell in the middle of the view. It may lie off the picture. */
export function cellInMiddleOfView(scene: Scene, grid: CellGrid): CellOffset {
  return grid.offsetAt(toPicturePixel(scene, canvas.stage?.pivot ?? { x: 0, y: 0 }));
}

/** Refuses unless the canvas is showing this scene. The default refusal speaks of clicking a goal. */
export function assertInView(scene: Scene | null, code: RefusalCode = "notInView"): asserts scene is Scene {
  if (!scene || !canvas.ready || canvas.scene !== scene) throw new Refusal(code, { scene: scene?.name ?? "" });
}
