import { flagAt } from "../../foundry/read-flags";
import { onSettingChange } from "../../foundry/settings";
import { readSketch } from "../../foundry/sketch/read-sketch";
import { placeMarkers, watchMarkers } from "./party-markers";
import { SketchLayer } from "./sketch-layer";

/** Runs on every client. Shows the players' map of the scene in view, and draws it again only when it changes. */
export function showSketch(): void {
  let layer: SketchLayer | undefined;
  const clear = (): void => {
    layer?.destroy();
    layer = undefined;
  };
  const draw = (showsMoves = false): void => {
    const scene = canvas.ready ? canvas.scene : null;
    const isWanted = scene && !scene.grid.isGridless && (!game.user.isGM || game.settings.get("astray", "showSketch"));
    const flag = isWanted && readSketch(scene);
    if (flag) (layer ??= new SketchLayer(scene)).draw(flag, showsMoves);
    else clear();
    placeMarkers();
  };
  Hooks.on("canvasReady", () => draw());
  Hooks.on("canvasTearDown", clear);
  Hooks.on("updateScene", (scene, { flags = {} }) => {
    const has = (path: string): boolean => flagAt({ flags: Object(flags) }, path) !== undefined;
    if (scene.isView && (has("astray.sketch") || has("world-explorer"))) draw(has("astray.sketch.moves"));
  });
  onSettingChange(() => draw());
  watchMarkers();
}
