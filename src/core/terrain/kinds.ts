import * as v from "valibot";
import { digest } from "../dice";
import { ifGiven, readChoice, readFields, readText, readTick, valueAsText } from "../input/values";
import { ROUTE_MARKS, TERRAIN_MARKS } from "../map/marks";
import { Refusal, refuseUnless } from "../refusal";
import { keySchema } from "../schema-parts";

// The GM's own kinds of terrain, such as a lake or a fungal forest.

/** Each of the fifteen marks has a symbol of the same name. The others are spare, for the GM's own kinds. */
export const SYMBOLS = [
  ...TERRAIN_MARKS,
  ...(["drop", "mushroom", "dead-tree", "flame", "crystal", "ruin", "field", "star"] as const),
];

const MAX_KINDS = 100;
export const NAME_CHARACTERS = 24;
const COLOR = /^#[0-9a-f]{6}$/i;

export const kindSchema = v.object({
  /** What cells, regions and rules store. It is made from the kind's first name, and never changes. */
  key: keySchema,
  name: v.pipe(v.string(), v.maxLength(NAME_CHARACTERS)),
  color: v.pipe(v.string(), v.regex(COLOR)),
  symbol: v.picklist(SYMBOLS),
  countsAs: v.picklist(TERRAIN_MARKS),
  impassable: v.boolean(),
  /** A deleted kind is no longer offered, but the cells and regions that have it keep their meaning. */
  isDeleted: v.boolean(),
});

export type TerrainKind = v.InferOutput<typeof kindSchema>;
export type TerrainSymbol = TerrainKind["symbol"];

function keyFromName(name: string): string {
  const words = name
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .split(/[^\p{Letter}\p{Number}]+/u);
  const key = words.filter(Boolean).join("-");
  return v.is(keySchema, key) ? key : `kind-${digest(name.toLowerCase()).slice(0, 8)}`;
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
  const color = valueAsText(fields.color ?? old?.color ?? "#b07cc6").toLowerCase();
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
