import * as v from "valibot";
import { finite } from "../../schema-parts";

// The conditions that a party marches in: those that the GM chose, and those that were observed.

/** The values that the GM chose, by the key of a field in the rules. */
export const conditionsSchema = v.record(v.string(), v.nullable(v.union([v.string(), finite, v.boolean()])));

/**
 * The conditions that were read from the game rather than chosen by the GM, by field key. The source "last-known" means
 * that the navigator's bonus can no longer be read, so its previous value is used. The source "overrule" means that
 * the GM has overruled the map for the day.
 */
export const observedSchema = v.record(
  v.string(),
  v.object({
    value: v.union([v.string(), finite, v.boolean()]),
    source: v.picklist(["sun", "scene", "calendaria", "map", "actor", "last-known", "overrule"]),
  }),
);
