import { chosenValue } from "../journey/conditions";
import type { SiteMarks } from "../journey/party";
import type { Entry } from "../ledger/ledger";
import type { TerrainKind } from "../terrain/kinds";
import { isTerrainChoice, terrainFor } from "../terrain/terrain-options";

/**
 * Returns the terrain that a party really sees at a site, as a mark or the key of one of `kinds`. The GM's overrule
 * comes first, then the map, and then the journey's chosen terrain. Returns null if none of them names a terrain.
 */
export function terrainSeen(
  { party, rules }: Entry,
  site: SiteMarks | undefined,
  kinds: readonly TerrainKind[],
): string | null {
  const field = rules.fields.find(isTerrainChoice);
  const terrainOf = (value: unknown): string | undefined => {
    const option = field?.options.find(({ key }) => key === value);
    return option && terrainFor(option, kinds);
  };
  const overruled = field && terrainOf(party.mapOverrule?.options[field.key]);
  const chosen = field && terrainOf(chosenValue(field, party.conditions));
  // A kind that has been deleted since is drawn as what it counted as.
  const marked = kinds.some(({ key }) => key === site?.kind) ? site?.kind : site?.terrain;
  return overruled ?? marked ?? chosen ?? null;
}
