import { Refusal } from "../../core/refusal";
import { onPaintingProblem } from "../../foundry/terrain/read-painting";
import { watchOtherPainters } from "../../foundry/terrain/write-painting";
import { warn } from "../errors";
import { lazyWindow, type Showable } from "../lazy-window";
import type { Session } from "../session";
import { TerrainView } from "./terrain-view";

/** Starts to show painted cells when they are wanted, and returns the palette, which loads when it is first shown. */
export function startTerrain(session: Session): Showable {
  const view = new TerrainView((error) => warn(session, error));
  watchOtherPainters();
  onPaintingProblem((scene) => warn(session, new Refusal("paintingUnread", { scene: scene.name })));
  session.watch(() => view.update());
  view.update();
  return lazyWindow(async () => new (await import("./palette-window")).PaletteWindow(session, view));
}
