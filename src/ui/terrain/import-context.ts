import type { MapFile } from "../../core/map-files/map-file";
import type { UnknownWord, WordChoices } from "../../core/map-files/match-words";
import { ROUTE_GROUPS } from "../../core/map-files/place-map";
import { ROUTE_MARKS } from "../../core/map/marks";
import { cellLabel } from "../../core/map/numbering";
import { isSameData } from "../../core/records";
import { hasOwnTerrain, paintedAt } from "../../core/terrain/painted-cells";
import { numberingOf } from "../../foundry/map/cell-flags";
import type { ImportPlan } from "../../foundry/terrain/import-plan";
import { gridToPaint, readPainting } from "../../foundry/terrain/read-painting";
import { menu, type FieldContext, type Values } from "../forms/fields";
import { counted, number, type Formatter } from "../text/formatter";
import { markChoices, terrainChoices } from "./mark-choices";

// The menus and the sentences of the import dialog.

/** A longer word is cut to this length on screen. */
const WORD_CHARACTERS = 40;

/** The answer that skips a word. No mark or kind can have this key. */
const SKIP = "-";

/** A file that has been read, and the scene that it is for. */
export interface ImportSource {
  scene: Scene;
  name: string;
  file: MapFile;
  /** The words that the GM is asked about. The list stays as it is while the GM answers. */
  asked: UnknownWord[];
}

export type WordContext = FieldContext & { index: number; canAddKind: boolean };

/** `answer` is a mark, the key of a kind, `SKIP`, or empty. */
export function wordField(formatter: Formatter, unknown: UnknownWord, index: number, answer: unknown): WordContext {
  const { word, count, role } = unknown;
  const choices: [string, string][] = [
    ["", formatter.t("Terrain.import.unanswered")],
    [SKIP, formatter.t("Terrain.import.skip")],
    ...(role === "route" ? markChoices(formatter, ROUTE_MARKS) : terrainChoices(formatter)),
  ];
  return {
    name: `word-${index}`,
    label: word.length > WORD_CHARACTERS ? `${word.slice(0, WORD_CHARACTERS)}…` : word,
    aside: formatter.t("Terrain.import.times", { count: number(formatter, count) }),
    options: menu(choices, answer),
    index,
    canAddKind: role === "terrain",
  };
}

/** Returns the checkboxes that say how a file is placed. */
export function placingTicks({ t }: Formatter, { file }: ImportSource, values: Values): FieldContext[] {
  const names = [
    ...(file.format === "csv" ? ["byLabel"] : []),
    ...(file.numbering && !values.byLabel ? ["numbering"] : []),
  ];
  return names.map((name) => ({
    name,
    label: t(`Terrain.import.tick.${name}`),
    isTick: true,
    checked: values[name] === true,
  }));
}

/** Returns a checkbox for the file's roads and one for its rivers, where it has any. */
export function routeTicks(formatter: Formatter, { routeCells }: ImportPlan, values: Values): FieldContext[] {
  return ROUTE_GROUPS.filter((name) => routeCells[name] > 0).map((name) => ({
    name,
    label: formatter.t(`Terrain.import.tick.${name}`),
    aside: counted(formatter, "Terrain.import.routeCells", routeCells[name]),
    isTick: true,
    checked: values[name] === true,
  }));
}

/** Reads the GM's answers from the form. A word with no answer stays unknown. */
export function answersIn(values: Values, asked: UnknownWord[]): WordChoices {
  const answers = asked.map(({ word }, index) => ({ word, answer: String(values[`word-${index}`] ?? "") }));
  const given = answers.filter(({ answer }) => answer !== "");
  return Object.fromEntries(given.map(({ word, answer }) => [word, answer === SKIP ? null : answer]));
}

export interface PlanContext {
  summary: string;
  warnings: string[];
}

/** Says what a plan would do, and what the GM may not expect of it. */
export function planContext(formatter: Formatter, { scene, file }: ImportSource, plan: ImportPlan): PlanContext {
  const { t } = formatter;
  const [{ cells }, grid] = [readPainting(scene), gridToPaint(scene)];
  const [before, after] = [numberingOf(scene), plan.numbering];
  const label = after && cellLabel(grid, after, { column: 1, row: 1 });
  const replaced = plan.cells.filter((cell) => {
    const painted = paintedAt(cells, cell);
    return cell.terrain !== undefined && hasOwnTerrain(painted) && painted.terrain !== cell.terrain;
  });
  const shapes = {
    file: t(`Terrain.import.shape.${file.layout?.shape ?? "squares"}`),
    scene: t(`Terrain.import.shape.${grid.layout.shape}`),
  };
  const warnings = [
    !plan.fits && t("Terrain.import.misfit", shapes),
    plan.outside.length > 0 && counted(formatter, "Terrain.import.outside", plan.outside.length),
    replaced.length > 0 && counted(formatter, "Terrain.import.replaces", replaced.length),
    Boolean(before && after && !isSameData(before, after)) && t("Terrain.import.renumbers"),
    plan.unknown.length > 0 && counted(formatter, "Terrain.import.stillUnknown", plan.unknown.length),
    canvas.scene !== scene && t("Terrain.import.notInView", { scene: scene.name }),
  ];
  const routes = plan.cells.filter(({ route }) => route).length;
  const summary = [
    counted(formatter, "Terrain.import.summary", plan.cells.length),
    routes > 0 && counted(formatter, "Terrain.import.withRoute", routes),
    label && t("Terrain.import.firstLabel", { label }),
  ];
  return {
    summary: summary.filter(Boolean).join(" "),
    warnings: warnings.filter((warning) => warning !== false),
  };
}
