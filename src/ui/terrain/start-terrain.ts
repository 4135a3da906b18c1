import { Refusal } from "../../core/refusal";
import type { GmTabs } from "../../foundry/gm-tabs";
import { loadOnce } from "../../foundry/tasks";
import { paintKeptAnswers } from "../../foundry/terrain/kept-answers";
import { onPaintingProblem } from "../../foundry/terrain/read-painting";
import { keepPaintSealed } from "../../foundry/terrain/seal-paint";
import { watchOtherPainters } from "../../foundry/terrain/write-painting";
import { warn } from "../errors";
import { lazyWindow, type Showable } from "../lazy-window";
import type { Session } from "../session";
import { causeLabel } from "../text/labels";
import type { TerrainView } from "./terrain-view";

async function startView(session: Session): Promise<TerrainView> {
  const { TerrainView } = await import("./terrain-view");
  const view = new TerrainView((error) => warn(session, error));
  session.watch(() => view.update());
  view.update();
  return view;
}

/**
 * Starts to look after the scenes' paint, and to show it when it is wanted. Returns the palette, which loads when it is
 * first shown.
 */
export function startTerrain(session: Session, tabs: GmTabs): Showable {
  const showWarning = (error: unknown): void => warn(session, error);
  watchOtherPainters();
  onPaintingProblem((scene) => showWarning(new Refusal("paintingUnread", { scene: scene.name })));
  keepPaintSealed(tabs, showWarning);
  paintKeptAnswers(session.ledgers, tabs, {
    warn: showWarning,
    onUnpaintable({ field, option }, { rules }) {
      const terrain = causeLabel(session.formatter(), rules, { field, option: option.key });
      showWarning(new Refusal("noMarkToKeep", { terrain }));
    },
  });

  // Paint is drawn only for the palette, or for a GM who has chosen always to see it.
  const loadView = loadOnce(() => startView(session));
  const loadViewIfChosen = (): void => {
    if (!game.settings.get("astray", "showTerrain")) return;
    stopWatching();
    loadView().catch(showWarning);
  };
  const stopWatching = session.watch(loadViewIfChosen);
  loadViewIfChosen();
  return lazyWindow(async () => {
    const [{ PaletteWindow }, view] = await Promise.all([import("./palette-window"), loadView()]);
    return new PaletteWindow(session, view);
  });
}
