import type { CellOffset } from "../../core/map/cell-grid";
import { Refusal } from "../../core/refusal";
import { assertWritable } from "../../core/terrain/paint-log";
import { griddedGround } from "../../foundry/map/ground-cache";
import { offeredKinds } from "../../foundry/terrain/own-kinds";
import { gridToPaint, readPainting } from "../../foundry/terrain/read-painting";
import { canUndoPaint } from "../../foundry/terrain/write-painting";
import { explainError } from "../errors";
import type { Session } from "../session";
import { cellUnit } from "../text/cell-text";
import { counted, type Formatter } from "../text/formatter";
import { TOOLS } from "./brush";
import type { PictureFiller } from "./picture-filler";
import { swatchGroups, type Swatch, type SwatchGroup } from "./swatches";

/** The part of the palette that is about the scene in view. */
export interface SceneContext {
  /** Why the scene can't be painted, or null if it can. */
  notice: string | null;
  canRepair: boolean;
  canUndo: boolean;
  count: string;
  staysShown: boolean;
}

/** Returns the scene in view, or refuses with the reason why it can't be painted. */
export function sceneToPaint(): Scene {
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene) throw new Refusal("noSceneInView");
  gridToPaint(scene);
  assertWritable(readPainting(scene));
  return scene;
}

export function sceneContext(session: Session): SceneContext {
  const formatter = session.formatterOn(canvas.scene);
  const staysShown = game.settings.get("astray", "showTerrain");
  try {
    const scene = sceneToPaint();
    return {
      notice: null,
      canRepair: false,
      canUndo: canUndoPaint(scene),
      count: counted(formatter, "Terrain.count", readPainting(scene).cells.size),
      staysShown,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const canRepair = error.code === "paintingDamaged";
    return {
      notice: explainError(formatter, error),
      canRepair,
      canUndo: false,
      count: "",
      staysShown,
    };
  }
}

/** Names the cell that the keyboard's cursor is on, by its label. */
export function describeCursor({ t }: Formatter, cell: CellOffset): string {
  const { cells } = griddedGround(sceneToPaint());
  return t(`Terrain.keyboard.at.${cellUnit(cells)}`, { label: cells.scene.labelOf(cell) });
}

/** The part of the palette with the tools and the swatches. */
export interface SwatchesContext {
  tools: { id: string; icon: string; label: string; hint: string; checked: boolean }[];
  groups: (SwatchGroup & { swatches: { checked: boolean }[] })[];
  /** The label of the button that edits the chosen swatch, if that is one of the GM's own kinds. */
  editKind: string | null;
}

const TOOL_ICONS = { brush: "paintbrush", area: "fill-drip", erase: "eraser" };

export function swatchesContext(formatter: Formatter, tool: string, chosen: Swatch | undefined): SwatchesContext {
  const tools = TOOLS.map((id) => ({
    id,
    icon: TOOL_ICONS[id],
    label: formatter.t(`Terrain.tool.${id}.label`),
    hint: formatter.t(`Terrain.tool.${id}.hint`),
    checked: id === tool,
  }));
  const groups = swatchGroups(formatter, offeredKinds()).map(({ title, swatches }) => ({
    title,
    swatches: swatches.map((swatch) => ({ ...swatch, checked: swatch.id === chosen?.id })),
  }));
  return { tools, groups, editKind: chosen?.kind ? formatter.t("Terrain.kind.edit", { name: chosen.label }) : null };
}

/** The part of the palette that fills from a picture and opens the import. */
export interface FillContext {
  isShown: boolean;
  isFilling: boolean;
  fillLabel: string;
  /** Whether there is a fill to look under, even one from an earlier day. */
  canPeek: boolean;
  isPeeking: boolean;
  /** What to do next, while corrections refill the map. */
  correcting: string | null;
  isSettled: boolean;
}

export function fillContext(
  { t }: Formatter,
  { isFilling, isCorrecting, isSettled, fileName: name }: PictureFiller,
  { isShown, isPeeking }: Pick<FillContext, "isShown" | "isPeeking">,
): FillContext {
  const advice = isSettled ? t("Terrain.fill.settled") : t("Terrain.fill.correcting");
  const source = name === undefined ? "" : ` ${t("Terrain.fill.source", { name })}`;
  return {
    isShown,
    isFilling,
    fillLabel: isFilling ? t("Terrain.fill.cancel") : t("Terrain.fill.label"),
    canPeek: isShown && (isPeeking || [...readPainting(sceneToPaint()).cells.values()].some((cell) => cell.isFilled)),
    isPeeking,
    correcting: isCorrecting ? advice + source : null,
    isSettled,
  };
}
