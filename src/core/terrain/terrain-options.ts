import type { SiteMarks } from "../journey/party";
import { TERRAIN_MARKS } from "../map/marks";
import type { ChoiceField, Field, Option } from "../rules/rules";
import type { TerrainKind } from "./kinds";

// Matches what is marked on a map with the options of a set of rules.

function isTerrainMark(mark: string): boolean {
  return TERRAIN_MARKS.some((each) => each === mark);
}

export function isTerrainChoice(field: Field): field is ChoiceField {
  return (
    field.kind === "choice" &&
    (field.key === "terrain" || field.options.some(({ marks }) => marks?.some(isTerrainMark)))
  );
}

function optionMarked(field: ChoiceField, mark: string | undefined): Option | undefined {
  return mark === undefined ? undefined : field.options.find(({ marks }) => marks?.includes(mark));
}

/**
 * Returns the option that the map means at a site. One of the GM's own kinds means the option that lists it, or else a
 * terrain of the same key, or else whatever it counts as.
 */
export function optionAt(field: ChoiceField, site: SiteMarks | undefined): Option | undefined {
  const key = site?.kind;
  const terrain =
    optionMarked(field, key) ??
    (key && isTerrainChoice(field) ? field.options.find((option) => option.key === key) : undefined) ??
    optionMarked(field, site?.terrain);
  const route = optionMarked(field, site?.route);
  return terrain && route ? field.options.find((option) => option === terrain || option === route) : (terrain ?? route);
}

/** Returns a terrain to paint that means an option, or undefined if no mark or kind does. */
export function terrainFor(option: Option, kinds: readonly TerrainKind[]): string | undefined {
  const isKind = (key: string): boolean => kinds.some((kind) => kind.key === key);
  const listed = (option.marks ?? []).filter((mark) => isTerrainMark(mark) || isKind(mark));
  if (listed.includes(option.key) || isKind(option.key)) return option.key;
  // B/X's clear ground has only the mark for towns, because its grassland, which has the same numbers, has plains.
  // So it is with Dolmenwood's farmland and meadow.
  return ["clear", "farmland"].includes(option.key) && listed.join() === "urban" ? "plains" : listed[0];
}
