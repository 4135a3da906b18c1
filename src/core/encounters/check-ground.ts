import type { Place } from "../ground";
import { conditionsInForce, observe } from "../journey/conditions";
import type { Engine } from "../journey/engine";
import type { Party, SiteMarks } from "../journey/party";
import { ROUTE_MARKS } from "../map/marks";
import type { EncounterRules, GroundRow } from "../rules/encounter-rules";
import type { ChoiceField, Field } from "../rules/rules";
import { isTerrainChoice } from "../terrain/terrain-options";
import type { World } from "../world";
import { firstTable, type TableChoice } from "./table-choice";

// What the true ground means for an encounter: its chance, its times and its table.

/** What names the terrain or the route. */
interface GroundKeys {
  /** What the map has there, most exact first. It is empty if the GM has overruled the map. */
  painted: string[];
  /** The key of the rules' option that is in force, and then the marks that mean that option. */
  ofOption: string[];
}

/** A set that was made without a map in mind has routes with no marks, so its choice is known by its key. */
export function isRouteChoice(field: Field): field is ChoiceField {
  if (field.kind !== "choice") return false;
  const hasMarks = field.options.some(({ marks }) => ROUTE_MARKS.some((mark) => marks?.includes(mark)));
  return (field.key === "route" || hasMarks) && !isTerrainChoice(field);
}

function groundKeys(
  before: Party,
  site: SiteMarks | undefined,
  engine: Engine,
): Record<"terrain" | "route", GroundKeys> {
  const { fields } = engine.rules;
  const party = { ...before, observed: observe(before, engine, site) };
  const conditions = conditionsInForce(engine.rules, party);
  const keysOf = (field: ChoiceField | undefined, marks: (string | undefined)[]): GroundKeys => {
    const option = field?.options.find(({ key }) => key === conditions[field.key]);
    const isOverruled = field && party.observed[field.key]?.source === "overrule";
    // The initial choice of route is none at all, although it may list marks that are too faint to count.
    const isNone = !option || (field && isRouteChoice(field) && option.key === field.initial);
    return {
      painted: isOverruled ? [] : marks.filter((mark) => mark !== undefined),
      ofOption: isNone ? [] : [option.key, ...(option.marks ?? [])],
    };
  };
  return {
    terrain: keysOf(fields.find(isTerrainChoice), [site?.kind, site?.terrain]),
    route: keysOf(fields.find(isRouteChoice), [site?.route]),
  };
}

/** Returns the procedure with the target and the times of some ground. */
export function procedureOn(
  procedure: EncounterRules,
  party: Party,
  site: SiteMarks | undefined,
  engine: Engine,
): EncounterRules {
  const rows = procedure.ground;
  if (!rows) return procedure;
  const keys = groundKeys(party, site, engine);
  const rowsFor = (part: "terrain" | "route"): GroundRow[] =>
    [...keys[part].painted, ...keys[part].ofOption.slice(0, 1)].flatMap((key) =>
      rows.filter((row) => row[part]?.includes(key)),
    );
  const { target = procedure.target, times } = [...rowsFor("route"), ...rowsFor("terrain")][0] ?? {};
  return { ...procedure, target, ...(times && { times, everyHours: undefined }) };
}

/** Returns the places that the party really is in, smallest first. By cells, that is any small one in its cell too. */
export function placesAround(party: Party, world: World): Place[] {
  const { ground } = world.surroundingsOf(party);
  if (!ground) return [];
  const small = party.plan.byCells && ground.cells ? ground.smallPlacesIn(ground.cells.offsetAt(party.actual)) : [];
  return [...small, ...ground.siteAt(party.actual).covering];
}

/** Returns the uuid of the first table that is set of: the region's, the route's, the terrain's and the default. */
export function tableAt(
  party: Party,
  site: SiteMarks | undefined,
  isNight: boolean,
  engine: Engine,
): string | undefined {
  const tables = engine.surroundingsOf(party).encounterTables;
  const keys = groundKeys(party, site, engine);
  const tablesFor = (part: "terrain" | "route"): (TableChoice | undefined)[] => {
    const [{ painted, ofOption }, byKey] = [keys[part], new Map(Object.entries(tables?.[part] ?? {}))];
    return (painted.length > 0 ? painted : ofOption).map((key) => byKey.get(key));
  };
  const ofRegions = placesAround(party, engine).map(({ encounterTable }) => encounterTable);
  return firstTable([...ofRegions, ...tablesFor("route"), ...tablesFor("terrain"), tables?.default], isNight);
}
