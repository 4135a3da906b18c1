import { readCell } from "../../core/input/place";
import { valueAsText } from "../../core/input/values";
import type { Cell } from "../../core/map/journey-cells";
import { Refusal } from "../../core/refusal";
import { sceneCellsOf } from "./ground-cache";

// Reads the scenes and the places that macros pass. No journey is needed for these.

/** Takes a Scene or its uuid. */
export function readScene(value: unknown): Scene {
  const uuid: unknown = typeof value === "string" ? value : Object(value).uuid;
  const scene = game.scenes.find((candidate) => candidate.uuid === uuid);
  if (!scene) throw new Refusal("noSuchScene", { field: "scene", value: valueAsText(uuid ?? value) });
  return scene;
}

/** Returns the cell that `{ column, row }`, `{ x, y }` or `{ label }` names. `field` is its name in a refusal. */
export function readPlace(scene: Scene, value: unknown, field = "place"): Cell {
  return readCell(field, value, sceneCellsOf(scene));
}
