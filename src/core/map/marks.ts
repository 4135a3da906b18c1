import * as v from "valibot";

// What a GM can mark on a map. The words belong to no game: each set of rules says which of its options they mean.

export const TERRAIN_MARKS = [
  "plains",
  "hills",
  "light-woods",
  "wooded-hills",
  "forest",
  "jungle",
  "swamp",
  "mountains",
  "desert",
  "barrens",
  "moor",
  "arctic",
  "urban",
  "coast",
  "sea",
] as const;

export const ROUTE_MARKS = ["road", "trail", "poor-trail", "river", "delta", "familiar"] as const;

/** Flags come from a form and from other modules, so a value that is empty or no good counts as not marked. */
function orNothing<Schema extends v.GenericSchema>(
  schema: Schema,
): v.SchemaWithFallback<v.OptionalSchema<Schema, undefined>, undefined> {
  return v.fallback(v.optional(schema), undefined);
}

export const marksSchema = v.object({
  terrain: orNothing(v.picklist(TERRAIN_MARKS)),
  route: orNothing(v.picklist(ROUTE_MARKS)),
  /** Makes the region a landmark. */
  landmarkQuality: orNothing(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100))),
  /** How far from its edge a landmark can be seen. */
  sightMiles: orNothing(v.pipe(v.number(), v.finite(), v.minValue(0))),
  known: orNothing(v.boolean()),
  impassable: orNothing(v.boolean()),
});

export type Marks = v.InferOutput<typeof marksSchema>;
export type TerrainMark = (typeof TERRAIN_MARKS)[number];
export type RouteMark = (typeof ROUTE_MARKS)[number];
