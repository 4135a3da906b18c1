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

export interface Marks {
  terrain?: (typeof TERRAIN_MARKS)[number];
  route?: (typeof ROUTE_MARKS)[number];
  /** From 1 to 100. It makes the region a landmark. */
  landmarkQuality?: number;
  /** How far from its edge a landmark can be seen. */
  sightMiles?: number;
  known?: boolean;
  impassable?: boolean;
}

/** Flags come from a form and from other modules, so a value that is empty or no good counts as not marked. */
export function readMarks(flags: unknown): Marks {
  const given: Partial<Record<keyof Marks, unknown>> = Object(flags);
  const within = (value: unknown, min: number, max: number): number | undefined =>
    typeof value === "number" && value >= min && value <= max ? value : undefined;
  return {
    terrain: TERRAIN_MARKS.find((mark) => mark === given.terrain),
    route: ROUTE_MARKS.find((mark) => mark === given.route),
    landmarkQuality: Number.isInteger(given.landmarkQuality) ? within(given.landmarkQuality, 1, 100) : undefined,
    sightMiles: within(given.sightMiles, 0, Number.MAX_VALUE),
    known: given.known === true,
    impassable: given.impassable === true,
  };
}
