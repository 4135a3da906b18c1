import * as v from "valibot";

// The small schemas that the stored format and the rules are built from.

export const finite = v.pipe(v.number(), v.finite());
export const pointSchema = v.object({ east: finite, north: finite });

export function within(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** The number of a die's sides. */
export const dieSchema = whole(2, 1000);

/**
 * The key of a set of rules, a field, an option or a kind of terrain. They share one form, so that an option can name a
 * kind of terrain.
 */
export const keySchema = v.pipe(v.string(), v.regex(/^[a-zA-Z][a-zA-Z0-9-]{0,39}$/));
