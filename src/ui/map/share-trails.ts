import { recordUpTo } from "../../core/ledger/ledger";
import type { Pixel } from "../../core/map/frame";
import { linesOf, MAX_TRAIL_ENTRIES, segmentsOf } from "../../core/map/trail";
import { postToEveryone } from "../../foundry/chat";
import { mappedJourneyAt } from "../../foundry/map/mapped-journey";
import { projectionOf, sceneOf } from "../../foundry/map/read-scene";
import { plotContext, type PlotContext } from "../journey/plot-context";
import type { JourneyView } from "../session";
import { templateRenderer } from "../templates";
import type { Formatter } from "../text/formatter";
import type { SharedTrails } from "./draw-shared-trails";

const renderMessage = templateRenderer<{ picture: string; trails: string | null }>("shared-trails");

/**
 * Draws the plot and returns it as a data URL, because a chat message may hold an image but not an SVG element. The
 * image has its own background, so it suits both the light and the dark theme.
 */
function plotImage(
  formatter: Formatter,
  { size, believedTrail, actualTrail, start, actual, scale }: PlotContext,
): string {
  const canvasElement = Object.assign(document.createElement("canvas"), { width: 2 * size, height: 2 * size });
  const context = canvasElement.getContext("2d");
  if (!context) throw new Error(formatter.t("Map.noPicture"));
  const strokePath = (path: string, strokeStyle: string, lineWidth: number, dashes: number[] = []): void => {
    Object.assign(context, { strokeStyle, lineWidth, lineJoin: "round" }).setLineDash(dashes);
    context.stroke(new Path2D(path));
  };
  context.scale(2, 2);
  Object.assign(context, { fillStyle: "#faf7ef", font: "12px sans-serif" }).fillRect(0, 0, size, size);
  context.fillStyle = "#1d1b17";
  strokePath(believedTrail, "#17539c", 4, [6, 4]);
  strokePath(actualTrail, "#a53d00", 2);
  strokePath(`M284 36V20M280 25l4-6 4 6M10 286v4h${scale.pixels}v-4`, "#55504a", 1);
  strokePath(`M${actual.x - 2} ${actual.y}a2 2 0 1 0 0-.01`, "#a53d00", 5);
  if (start) context.fillRect(start.x - 3.5, start.y - 3.5, 7, 7);
  context.fillText(formatter.t("Compass.short.N"), 280, 14);
  context.fillText(scale.label, 14, 284);
  return canvasElement.toDataURL();
}

/** Returns the trails in the scene's pixels, or null if the journey is not on a map. */
function trailsOnScene({ ledger, now }: JourneyView): SharedTrails | null {
  const link = mappedJourneyAt(ledger, now)?.link;
  const scene = link && sceneOf(link)?.id;
  if (!scene) return null;
  const entries = recordUpTo(ledger, now).slice(-MAX_TRAIL_ENTRIES);
  const lines = (side: "believed" | "actual"): Pixel[][] =>
    linesOf(segmentsOf(entries, now, side, projectionOf(link))).map((points) =>
      points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })),
    );
  return { scene, believed: lines("believed"), actual: lines("actual") };
}

/**
 * Posts a message that players can read. It holds the two trails and nothing else from the ledger.
 */
export async function shareTrails(view: JourneyView): Promise<void> {
  const { formatter } = view;
  const trails = trailsOnScene(view);
  const content = await renderMessage({
    picture: plotImage(formatter, plotContext(view)),
    trails: trails && JSON.stringify(trails),
  });
  await postToEveryone(content, formatter.t("Title"));
}
