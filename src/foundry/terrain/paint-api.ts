import { PLACE_KEYS, readCell } from "../../core/input/place";
import { ifGiven, readChoice, readFields, readTick, valueAsText } from "../../core/input/values";
import { ENCODINGS } from "../../core/map-files/encodings";
import type { LeftOutRow } from "../../core/map-files/map-file";
import type { WordChoices } from "../../core/map-files/match-words";
import type { Pixel } from "../../core/map/frame";
import type { Cell } from "../../core/map/journey-cells";
import { ROUTE_MARKS, TERRAIN_MARKS } from "../../core/map/marks";
import { isRecord } from "../../core/records";
import { Refusal } from "../../core/refusal";
import type { TerrainKind } from "../../core/terrain/kinds";
import { MAX_PAINTED_CELLS, type CellChange } from "../../core/terrain/painted-cells";
import { readScene } from "../map/api-input";
import { sceneCellsOf } from "../map/ground-cache";
import { allKinds, offeredKinds } from "./own-kinds";
import { deleteKind, saveKind } from "./save-kinds";
import { gridToPaint } from "./read-painting";
import { savePaint, undoPaint } from "./write-painting";

/** The calls of the API that paint a scene's cells. docs/api-maps.md describes them. */
export interface PaintApi {
  paint(scene: unknown, cells: unknown): Promise<void>;
  undoPaint(scene: unknown): Promise<void>;
  fillFromPicture(scene: unknown, options?: unknown): Promise<{ filled: number; unsure: (Cell & Pixel)[] }>;
  importTerrain(
    scene: unknown,
    file: unknown,
    options?: unknown,
  ): Promise<{ painted: number; unknown: string[]; outside: number; fits: boolean; leftOut: LeftOutRow[] }>;
  exportTerrain(scene: unknown): Promise<string>;
  terrainKinds(): Promise<Omit<TerrainKind, "isDeleted">[]>;
  setTerrainKind(kind: unknown): Promise<string>;
  removeTerrainKind(key: unknown): Promise<void>;
}

/** Returns a reader for a terrain mark, or for the key or the name of one of the GM's own kinds. */
function terrainReader(): (field: string, value: unknown) => string {
  const [kinds, offered] = [allKinds(), offeredKinds()];
  const accepted = [...TERRAIN_MARKS, ...offered.map(({ key }) => key)];
  return (field, value) =>
    (kinds.find(({ key }) => key === value) ?? offered.find(({ name }) => name === value))?.key ??
    accepted.find((key) => key === value) ??
    readChoice(field, value, accepted);
}

function readChanges(scene: Scene, cells: unknown): CellChange[] {
  gridToPaint(scene);
  const [sceneCells, readTerrain] = [sceneCellsOf(scene), terrainReader()];
  if (!Array.isArray(cells)) throw new Refusal("notCellList", { field: "cells", value: valueAsText(cells) });
  if (cells.length > MAX_PAINTED_CELLS) throw new Refusal("tooManyCells", { max: MAX_PAINTED_CELLS });
  return Array.from(cells, (cell: unknown, index) => {
    const field = `cells.${index}`;
    const { terrain, route, impassable, ...place } = readFields(field, cell, [
      ...PLACE_KEYS,
      "terrain",
      "route",
      "impassable",
    ]);
    const { column, row } = readCell(field, place, sceneCells);
    return {
      column,
      row,
      terrain: terrain === undefined || terrain === null ? terrain : readTerrain(`${field}.terrain`, terrain),
      route: route === undefined || route === null ? route : readChoice(`${field}.route`, route, ROUTE_MARKS),
      impassable: impassable === undefined ? undefined : readTick(`${field}.impassable`, impassable ?? false),
    };
  });
}

function readPictureSource(value: unknown): Blob | string | undefined {
  if (value === undefined || value === null) return undefined;
  if (value instanceof Blob || (typeof value === "string" && value.trim() !== "")) return value;
  throw new Refusal("notAPictureSource", { field: "picture", value: valueAsText(value) });
}

/** Reads an object or a Map from a file's words to marks. Whether each is a mark is checked once the file is read. */
function readWordChoices(value: unknown): WordChoices {
  const choices: unknown = value instanceof Map ? Object.fromEntries(value) : (value ?? {});
  if (!isRecord(choices)) throw new Refusal("notWordChoices", { field: "kinds", value: valueAsText(value) });
  const given = Object.entries(choices).filter(([, mark]) => mark !== undefined);
  return Object.fromEntries(given.map(([word, mark]) => [word, mark === null ? null : valueAsText(mark)]));
}

export const paintApi: PaintApi = {
  async paint(input, cells) {
    const scene = readScene(input);
    await savePaint(scene, readChanges(scene, cells));
  },
  async undoPaint(scene) {
    await undoPaint(readScene(scene));
  },
  async fillFromPicture(input, options) {
    const scene = readScene(input);
    // Otherwise a file in place of the options would pass for no options, and the scene's picture would be read.
    const fields = options instanceof Blob ? { picture: options } : readFields("options", options, ["picture"]);
    const picture = readPictureSource(fields.picture);
    const { fillTerrain } = await import("./fill-terrain");
    const { filled, unsure } = await fillTerrain(scene, { picture });
    const { labelOf } = sceneCellsOf(scene);
    return { filled, unsure: unsure.map((cell) => ({ ...cell, label: labelOf(cell) })) };
  },
  async importTerrain(input, file, options) {
    const scene = readScene(input);
    const fields = readFields("options", options, [
      "kinds",
      "byLabel",
      "numbering",
      "routes",
      "rivers",
      "axial",
      "terrainColumn",
      "encoding",
    ]);
    const routes = readTick("routes", fields.routes ?? true);
    const choices = {
      kinds: readWordChoices(fields.kinds),
      byLabel: ifGiven(fields.byLabel, (value) => readTick("byLabel", value)),
      axial: ifGiven(fields.axial, (value) => readTick("axial", value)),
      terrainColumn: ifGiven(fields.terrainColumn, valueAsText),
      encoding: ifGiven(fields.encoding, (value) => readChoice("encoding", value, ENCODINGS)),
      numbering: readTick("numbering", fields.numbering ?? true),
      roads: routes,
      rivers: readTick("rivers", fields.rivers ?? routes),
    };
    if (!(file instanceof Blob)) throw new Refusal("notAFile", { field: "file", value: valueAsText(file) });
    gridToPaint(scene);
    const [{ saveImport }, { readMapFile }] = await Promise.all([import("./import-plan"), import("./read-map-file")]);
    const { cells, unknown, outside, fits, leftOut } = await saveImport(
      scene,
      await readMapFile(file, choices),
      choices,
    );
    return { painted: cells.length, unknown: unknown.map(({ word }) => word), outside: outside.length, fits, leftOut };
  },
  async exportTerrain(input) {
    const scene = readScene(input);
    const { mapCsv } = await import("./export-map");
    return mapCsv(scene);
  },
  terrainKinds: async () =>
    offeredKinds().map(({ key, name, color, symbol, countsAs, impassable }) => ({
      key,
      name,
      color,
      symbol,
      countsAs,
      impassable,
    })),
  setTerrainKind: saveKind,
  removeTerrainKind: deleteKind,
};
