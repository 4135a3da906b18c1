import type { Pixel } from "../../core/map/frame";
import { addGraphics, addLayer, drawTrails } from "./drawing";

/** The trails that a GM has shown to the players, in pixels of the scene's picture. */
export interface SharedTrails {
  scene: string;
  believed: Pixel[][];
  actual: Pixel[][];
}

const SHOWN_MS = 60_000;

/** Runs on every client. When a GM shows the trails to the players, this draws them on the map for a minute. */
export function watchSharedTrails(): void {
  Hooks.on("createChatMessage", ({ author, content, visible }) => {
    if (author?.isGM && content.includes("data-astray-trails") && visible) showSharedTrails(content);
  });
}

function showSharedTrails(content: string): void {
  const figure = new DOMParser().parseFromString(content, "text/html").querySelector<HTMLElement>(".astray-shared");
  const trails: SharedTrails | null = JSON.parse(figure?.dataset.astrayTrails ?? "null");
  if (!trails || !canvas.ready || canvas.scene?.id !== trails.scene) return;
  const layer = addLayer("astray-shared");
  const graphics = addGraphics(layer);
  const draw = (): void => {
    if (!layer.destroyed) drawTrails(graphics.clear(), trails);
  };
  const hook = Hooks.on("canvasPan", draw);
  draw();
  setTimeout(() => {
    Hooks.off("canvasPan", hook);
    if (!layer.destroyed) layer.destroy({ children: true });
  }, SHOWN_MS);
}
