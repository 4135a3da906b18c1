import { assess, effectOf, initialValue, type Assessment } from "../rules/assess";
import type { Conditions, Field, Rules } from "../rules/rules";
import type { March } from "../schedule";
import { optionAt } from "../terrain/terrain-options";
import type { Surroundings } from "../world";
import type { Engine } from "./engine";
import type { Observed, Party, SiteMarks } from "./party";

// Combines the conditions that the GM chose with those observed from the sun, the weather, the map and the navigator.

/** Whether the sun is down for more than half of the period that opens with this march. */
export function isMostlyDark(march: March, party: Party, { rules, calendar, daylight }: Engine): boolean {
  const aroundTheClock = party.plan.hoursPerDay * calendar.hourSeconds >= calendar.daySeconds;
  if (rules.period === "day" && aroundTheClock) return false;
  const { from } = march;
  const { hoursPerDay, milesPerDay } = party.plan;
  const hours = rules.period === "cell" ? (hoursPerDay * (rules.cellMiles ?? 0)) / milesPerDay : rules.period;
  const until = hours === "day" ? march.until : Math.min(march.until, from + hours * calendar.hourSeconds);
  const [first, last] = [daylight(from), daylight(until)];
  const sunlitSeconds = (first.sunrise === last.sunrise ? [first] : [first, last]).reduce(
    (seconds, { sunrise, sunset }) => seconds + Math.max(0, Math.min(until, sunset) - Math.max(from, sunrise)),
    0,
  );
  return sunlitSeconds < (until - from) / 2;
}

function observeField(
  field: Field,
  party: Party,
  surroundings: Surroundings,
  site?: SiteMarks,
): Observed[string] | undefined {
  const quality = site?.landmarkQuality;
  if (field.kind === "choice") {
    const overruled = party.mapOverrule?.options[field.key];
    if (field.options.some(({ key }) => key === overruled) && overruled)
      return { value: overruled, source: "overrule" };
    const option = optionAt(field, site);
    // An option that the party carries, such as a magic map, still applies when the map shows a road or other mark.
    const carried = effectOf(field, party.conditions).waives?.kind === "in-range";
    return option && !carried ? { value: option.key, source: "map" } : undefined;
  }
  if (field.kind === "tick") {
    const sources = {
      ...party.weather,
      ...(party.period.dark && { darkness: "sun" as const }),
      landmark: quality ? ("map" as const) : undefined,
    };
    const source = field.follows?.map((sense) => sources[sense]).find(Boolean);
    return source && { value: true, source };
  }
  if (field.follows === "landmark") return quality ? { value: quality, source: "map" } : undefined;
  if (field.follows !== "navigator" || !party.plan.navigator) return undefined;
  if (surroundings.navigatorBonus !== null) return { value: surroundings.navigatorBonus, source: "actor" };
  return { value: party.observed[field.key]?.value ?? party.conditions[field.key] ?? 0, source: "last-known" };
}

/** Returns the conditions that can be read from the sun, the weather, the navigator and the map at `site`. */
export function observe(party: Party, engine: Engine, site?: SiteMarks): Observed {
  const surroundings = engine.surroundingsOf(party);
  const observed: Observed = {};
  for (const field of engine.rules.fields) {
    const observation = observeField(field, party, surroundings, site);
    if (observation) observed[field.key] = observation;
  }
  return observed;
}

/** Returns the GM's value for a field, or its initial value if an edit to the rules has made the GM's invalid. */
export function chosenValue(field: Field, conditions: Conditions): Conditions[string] {
  const value = conditions[field.key];
  if (field.kind === "choice")
    return field.options.some((option) => option.key === value) ? (value ?? null) : field.initial;
  return typeof value === (field.kind === "tick" ? "boolean" : "number") ? (value ?? null) : initialValue(field);
}

/**
 * Returns the observations that apply. An observed tick does not apply if the GM has set or cleared that tick, or has
 * set the tick that it excludes.
 */
export function effectiveObservations(
  rules: Rules,
  { conditions, observed }: Pick<Party, "conditions" | "observed">,
): Observed {
  const counts = (field: Field): boolean =>
    field.kind !== "tick" ||
    (chosenValue(field, conditions) === null && !(field.excludes && conditions[field.excludes]));
  const entries = Object.entries(observed).filter(([key]) =>
    rules.fields.some((field) => field.key === key && counts(field)),
  );
  return Object.fromEntries(entries);
}

/** Returns the value of every field: the observed one where that applies, and otherwise the GM's. */
export function conditionsInForce(rules: Rules, party: Pick<Party, "conditions" | "observed">): Conditions {
  const observed = effectiveObservations(rules, party);
  const conditions: Conditions = {};
  for (const field of rules.fields) {
    const value = observed[field.key]?.value ?? chosenValue(field, party.conditions);
    conditions[field.key] = field.kind === "tick" ? value === true : value;
  }
  return conditions;
}

/** Returns what the party's conditions would mean on ground with some marks. */
export function assessSite(party: Party, site: SiteMarks | undefined, engine: Engine): Assessment {
  const { rules } = engine;
  return assess(rules, conditionsInForce(rules, { ...party, observed: observe(party, engine, site) }));
}
