import * as v from "valibot";
import { digest } from "../dice";
import { ifGiven, readChoice, readFields, readText, readTick, valueAsText } from "../input/values";
import { ROUTE_MARKS, TERRAIN_MARKS } from "../map/marks";
import { Refusal, refuseUnless } from "../refusal";
import { keySchema } from "../schema-parts";
import { COLOR, NAME_CHARACTERS, SYMBOLS, type TerrainKind } from "./kinds";

// Reads a kind of terrain that a GM adds or changes.

const MAX_KINDS = 100;
/** These differ from one another, and from the colours of the built-in terrains. */
const KIND_COLORS = [
  "#b07cc6",
  "#f08a24",
  "#1b2f6e",
  "#e0508f",
  "#19c8c0",
  "#7a1f2b",
  "#f2d600",
  "#5b2a9e",
  "#2b2b2b",
  "#ffb8c6",
];

function keyFromName(name: string): string {
  const words = name
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .split(/[^\p{Letter}\p{Number}]+/u);
  const key = words.filter(Boolean).join("-");
  return v.is(keySchema, key) ? key : `kind-${digest(name.toLowerCase()).slice(0, 8)}`;
}

/** Returns the first of the colours for new kinds that is least in use. */
export function freshColor(kinds: readonly TerrainKind[]): string {
  const uses = (color: string): number => kinds.filter((kind) => !kind.isDeleted && kind.color === color).length;
  return KIND_COLORS.reduce((best, color) => (uses(color) < uses(best) ? color : best));
}

/** Finds the kind that a macro or a form names by its key. */
export function findKind(kinds: readonly TerrainKind[], key: unknown): TerrainKind {
  const kind = kinds.find((each) => each.key === key);
  if (!kind) throw new Refusal("noSuchKind", { field: "key", value: valueAsText(key) });
  return kind;
}

/** Returns the key for a new kind. Adding a deleted kind again gives it its old key, and so its old cells. */
function newKey(kinds: readonly TerrainKind[], name: string): string {
  const key = keyFromName(name);
  const deleted = kinds.find((kind) => kind.isDeleted && keyFromName(kind.name) === key);
  if (deleted) return deleted.key;
  refuseUnless(kinds.length < MAX_KINDS, "tooManyKinds", "name", { max: MAX_KINDS });
  // A kind that has been renamed still has the key of its first name.
  const isFree = (candidate: string): boolean => kinds.every((kind) => kind.key !== candidate);
  let candidate = key;
  for (let count = 2; !isFree(candidate); count++) candidate = `${key}-${count}`;
  return candidate;
}

/** Reads a new kind or, if the input has a `key`, changes to one of `kinds`. */
export function readKind(input: unknown, kinds: readonly TerrainKind[]): TerrainKind {
  const fields = readFields("kind", input, ["key", "name", "color", "symbol", "countsAs", "impassable"]);
  const old = ifGiven(fields.key, (key) => findKind(kinds, key));
  const name = readText("name", fields.name ?? old?.name ?? "", NAME_CHARACTERS);
  refuseUnless(name !== "", "empty", "name");
  const takenKeys = kinds.filter((kind) => kind !== old && !kind.isDeleted).map((kind) => keyFromName(kind.name));
  const isTaken = [...TERRAIN_MARKS, ...ROUTE_MARKS, ...takenKeys].includes(keyFromName(name));
  refuseUnless(!isTaken, "kindNameTaken", "name", { value: name });
  const color = valueAsText(fields.color ?? old?.color ?? freshColor(kinds)).toLowerCase();
  refuseUnless(COLOR.test(color), "notAColor", "color", { value: color });
  return {
    key: old?.key ?? newKey(kinds, name),
    name,
    color,
    symbol: readChoice("symbol", fields.symbol ?? old?.symbol ?? "star", SYMBOLS),
    countsAs: readChoice("countsAs", fields.countsAs ?? old?.countsAs ?? "", TERRAIN_MARKS),
    impassable: readTick("impassable", fields.impassable ?? old?.impassable ?? false),
    isDeleted: false,
  };
}
