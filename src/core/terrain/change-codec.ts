import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { fromBase64, toBase64 } from "../base64";
import { ROUTE_MARKS } from "../map/marks";
import { keySchema } from "../schema-parts";
import { indexOf, MAX_LINES, offsetOf, type CellChange } from "./painted-cells";

// Turns a list of changes to cells into a short text, and back. The text is deflated JSON in base64, and is part of the
// stored format.

/** Deflated data grows at most about a thousandfold, so a chunk of this size unpacks to no more than 1 MB. */
const CHUNK_BYTES = 1024;

/**
 * One property of every change. The first list holds each value once, and the second has a position in it for each
 * change. Positions count from 1, and 0 means that the change leaves the property alone.
 */
type Column<Value> = [values: Value[], positions: number[]];

const columnSchema = <Value>(value: v.GenericSchema<Value>): v.GenericSchema<Column<Value>> =>
  v.strictTuple([v.array(value), v.array(v.number())]);

const packedSchema = v.strictTuple([
  /** How far each cell's index is past the one before. */
  v.array(v.number()),
  columnSchema(v.strictTuple([v.nullable(keySchema), v.boolean()])),
  columnSchema(v.nullable(v.picklist(ROUTE_MARKS))),
  columnSchema(v.boolean()),
]);

function toColumn<Value>(all: (Value | undefined)[]): Column<Value> {
  const [values, positions]: [Value[], Map<string, number>] = [[], new Map()];
  const positionOf = (value: Value | undefined): number => {
    if (value === undefined) return 0;
    const position = positions.get(String(value)) ?? values.push(value);
    positions.set(String(value), position);
    return position;
  };
  return [values, all.map(positionOf)];
}

function valueIn<Value>([values, positions]: Column<Value>, at: number): Value | undefined {
  const position = positions[at] ?? NaN;
  const value = values[position - 1];
  if (value === undefined && position !== 0) throw new Error("A change has no such value.");
  return value;
}

/** The list must have at most one change for each cell. Throws if `decodeChanges` could not read the result. */
export function encodeChanges(changes: readonly CellChange[]): string {
  const sorted = changes.toSorted((a, b) => indexOf(a) - indexOf(b));
  const indexes = sorted.map(indexOf);
  const packed = v.parse(packedSchema, [
    indexes.map((index, at) => index - (indexes[at - 1] ?? -1)),
    toColumn(sorted.map(({ terrain, isFilled = false }) => (terrain === undefined ? undefined : [terrain, isFilled]))),
    toColumn(sorted.map(({ route }) => route)),
    toColumn(sorted.map(({ impassable }) => impassable)),
  ]);
  if (!packed[0].every(isGap)) throw new Error("A change is not on a cell of its own.");
  return toBase64(deflateSync(strToU8(JSON.stringify(packed))));
}

function isGap(gap: number): boolean {
  return Number.isInteger(gap) && gap > 0;
}

/** How many more bytes may be unpacked. Several texts can share one, so that together they can't hang the tab. */
export interface Allowance {
  bytes: number;
}

function inflateText(text: string, allowance: Allowance): string {
  const packed = fromBase64(text);
  let json = "";
  const inflate = new Inflate((chunk) => {
    allowance.bytes -= chunk.length;
    json += strFromU8(chunk, true);
  });
  for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
    if (allowance.bytes < 0) throw new Error("The changes are too large.");
    inflate.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
  }
  return json;
}

/** Returns null for a text that is damaged, or that unpacks to more than the allowance. */
export function decodeChanges(text: string, allowance: Allowance): CellChange[] | null {
  try {
    const unpacked: unknown = JSON.parse(inflateText(text, allowance));
    const [gaps, terrains, routes, barriers] = v.parse(packedSchema, unpacked, { abortEarly: true });
    let index = -1;
    return gaps.map((gap, at) => {
      index += gap;
      if (!isGap(gap) || index >= MAX_LINES ** 2) throw new Error("A change has no such cell.");
      const [terrain, isFilled] = valueIn(terrains, at) ?? [];
      const { column, row } = offsetOf(index);
      return { column, row, terrain, isFilled, route: valueIn(routes, at), impassable: valueIn(barriers, at) };
    });
  } catch {
    return null;
  }
}
