import { bearing, isSamePlace, milesBetween, toHeading, toOffset, type Point } from "../../core/geometry";
import type { Ground, Place, Site } from "../../core/ground";
import { conditionsInForce } from "../../core/journey/conditions";
import { partyAt } from "../../core/journey/leg";
import type { SiteMarks } from "../../core/journey/party";
import { AT_LANDMARK_MILES, landmarksSeen, sightLimit } from "../../core/journey/view";
import { engineOf, type Entry } from "../../core/ledger/ledger";
import type { EncounterLine } from "../../core/ledger/lines";
import { partyAtTime, type Whereabouts } from "../../core/ledger/whereabouts";
import { marksOf } from "../../core/map/site";
import { effectOf } from "../../core/rules/assess";
import { isTerrainChoice } from "../../core/terrain/terrain-options";
import { terrainName } from "../passed";
import type { JourneyView } from "../session";
import { nearestMove, towardPoint, veerText } from "../text/directions";
import type { Formatter } from "../text/formatter";
import { causeLabel } from "../text/labels";

/**
 * Material for the GM's narration: `line` describes where the party really is, and `clues` are the signs that players
 * may notice if they think to look.
 */
export interface Narration {
  line: string;
  /** The part of `line` that names no landmark. */
  groundLine: string;
  /** Words to read to the players, when what the party expected is not there. */
  readOut: string | null;
  clues: string[];
}

const SIDES = ["ahead", "aheadRight", "right", "behindRight", "behind", "behindLeft", "left", "aheadLeft"];
/** The bearing, in degrees, of the light in the sky that a party can steer by at each time of day. */
const LIGHT_BEARINGS = { morning: 90, evening: 270, night: 0 };

function placesAt(formatter: Formatter, site: Site | undefined): string[] {
  const { terrain, route, known } = site ?? {};
  const withMark = ({ name, kind }: Place, mark?: string): string => {
    const label = kind?.name ?? formatter.t(`Mark.${mark}`);
    // Painted cells have no name but their mark's.
    if (name === label) return name;
    return formatter.t("Sourced", { label: name, source: label });
  };
  return [terrain && withMark(terrain, terrain.terrain), route && withMark(route, route.route), known?.name].filter(
    (place) => place !== undefined,
  );
}

/** Returns a site with the terrain and the route that the party found there, if the map has since been given others. */
function asFound(formatter: Formatter, ground: Ground, site: Site, found: SiteMarks): Site {
  const [present, { terrain, kind, route }] = [marksOf(site), found];
  const name = terrainName(formatter, ground, found) ?? "";
  const ownKind = ground.kinds.find(({ key }) => key === kind);
  return {
    ...site,
    ...((present.terrain !== terrain || present.kind !== kind) && {
      terrain: terrain && { id: "", name, terrain, kind: ownKind },
    }),
    ...(present.route !== route && { route: route && { id: "", name: formatter.t(`Mark.${route}`), route } }),
  };
}

/** Returns a site without the terrain or the route, if the GM has overruled that. */
function withoutOverruled(site: Site | undefined, { rules, party }: Entry): Site | undefined {
  const left = site && { ...site };
  for (const field of rules.fields.filter(({ key }) => party.observed[key]?.source === "overrule"))
    if (left) left[isTerrainChoice(field) ? "terrain" : "route"] = undefined;
  return left;
}

/**
 * Returns the sites of the actual and the believed position. Where the party has marched on since, the ground is as it
 * was then. Where it still stands, the ground is as the map now has it, so that the GM can paint it.
 */
function sitesOf(
  { ledger, now, formatter, world }: JourneyView,
  entry: Entry,
  where: Whereabouts,
  time: number,
): (Site | undefined)[] {
  const { ground } = world.surroundingsOf(entry.party);
  if (!ground) return [];
  const found = partyAt(entry, time).site;
  const hasLeft = !isSamePlace(partyAtTime(ledger, now).actual, where.actual);
  const present = ground.siteAt(where.actual);
  const actual = found && hasLeft ? asFound(formatter, ground, present, found) : present;
  return [actual, isSamePlace(where.believed, where.actual) ? actual : ground.siteAt(where.believed)].map((site) =>
    withoutOverruled(site, entry),
  );
}

/** Returns the labels of the terrain and route that the GM chose, where the map has no mark that overrides them. */
function chosenGround(formatter: Formatter, { rules, party }: Entry, site: Site | undefined): string[] {
  const overruled = Object.entries(party.observed).filter(([, { source }]) => source === "overrule");
  const conditions = conditionsInForce(rules, {
    ...party,
    observed: site ? Object.fromEntries(overruled) : party.observed,
  });
  return rules.fields.flatMap((field) => {
    if (field.kind !== "choice" || !field.options.some(({ marks }) => marks)) return [];
    const isRoute = field.options.some(({ marks }) => marks?.includes("road"));
    const option = String(conditions[field.key]);
    const isOmitted = isRoute ? site?.route || option === field.initial : site?.terrain;
    return isOmitted ? [] : [causeLabel(formatter, rules, { field: field.key, option })];
  });
}

/** Says where the sun or stars appear to the party, or that the weather hides them. */
function skyClue(
  { formatter, world }: JourneyView,
  { rules, party }: Entry,
  where: Whereabouts,
  time: number,
): string[] {
  const [believed, actual] = [where.believed.heading, where.actual.heading];
  if (believed === null || actual === null) return [];
  const conditions = conditionsInForce(rules, party);
  if (rules.fields.some((field) => effectOf(field, conditions).hidesSky)) return [];
  const weatherTicks = rules.fields.filter(
    (field) => field.kind === "tick" && field.follows?.some((sense) => sense !== "darkness" && sense !== "landmark"),
  );
  if (weatherTicks.some(({ key }) => conditions[key])) return [formatter.t("Narration.veiled")];
  const { sunrise, sunset } = world.daylight(time);
  const halfOfDay = time < (sunrise + sunset) / 2 ? "morning" : "evening";
  const light = party.period.dark || sunrise === sunset ? "night" : halfOfDay;
  const error = Math.round(toOffset(nearestMove(formatter, believed) - nearestMove(formatter, actual)));
  const side = SIDES[Math.round(toHeading(LIGHT_BEARINGS[light] - actual) / 45) % SIDES.length];
  const sight = formatter.t(`Narration.light.${light}`, { side: formatter.t(`Narration.side.${side}`) });
  const verdict = error
    ? formatter.t("Narration.skyOff", { turn: veerText(formatter, error) })
    : formatter.t("Narration.skyRight");
  return [`${sight} ${verdict}`];
}

/** Says which way a landmark's nearest point lies, or returns null if `from` is at the landmark. */
function wayTo(formatter: Formatter, ground: Ground | null, from: Point, landmark: Place): string | null {
  const nearest = ground?.nearestPointOf(landmark, from) ?? from;
  return milesBetween(from, nearest) < AT_LANDMARK_MILES ? null : towardPoint(formatter, bearing(from, nearest));
}

function describeSite(formatter: Formatter, entry: Entry, site: Site | undefined): string {
  return formatter.list([...placesAt(formatter, site), ...chosenGround(formatter, entry, site)]);
}

/** Names the ground that the party was really on at an encounter, as its check went by it. */
export function groundOfEncounter(view: JourneyView, entry: Extract<Entry, EncounterLine>): string {
  const { formatter, world } = view;
  const [{ party, site }, { ground }] = [entry, world.surroundingsOf(entry.party)];
  const found = ground && site ? asFound(formatter, ground, ground.siteAt(party.actual), site) : undefined;
  return describeSite(formatter, entry, withoutOverruled(found, entry));
}

export function narration(view: JourneyView, entry: Entry, where: Whereabouts, time: number): Narration {
  const { formatter, world } = view;
  const { ground } = world.surroundingsOf(entry.party);
  const [actualSite, believedSite] = sitesOf(view, entry, where, time);
  const [actualGround, believedGround] = [
    describeSite(formatter, entry, actualSite),
    describeSite(formatter, entry, believedSite),
  ];
  const limit = sightLimit({ time, party: entry.party }, { ...engineOf(view.ledger, world), rules: entry.rules });
  // Each point that a card asks about is asked about again after every stroke, so the sites that it has are used first.
  const seenFrom = (from: Point, site: Site | undefined): Place[] =>
    ground && site?.landmarks.length ? landmarksSeen(from, entry.party, ground, limit).map(({ place }) => place) : [];
  const [visibleLandmarks, expectedLandmarks] = [
    seenFrom(where.actual, actualSite),
    seenFrom(where.believed, believedSite),
  ];
  const landmarkClues = [...new Set([...visibleLandmarks, ...expectedLandmarks])].flatMap((place) => {
    const way = wayTo(formatter, ground, where.actual, place);
    const expected = wayTo(formatter, ground, where.believed, place);
    const data = { name: place.name, way: way ?? "", expected: expected ?? "" };
    if (!visibleLandmarks.includes(place))
      return [expected ? formatter.t("Narration.missing", data) : formatter.t("Narration.notAt", data)];
    if (!expectedLandmarks.includes(place)) return [formatter.t("Narration.unlooked", data)];
    if (way === expected) return [];
    if (!way) return [formatter.t("Narration.alreadyAt", data)];
    return [expected ? formatter.t("Narration.misplaced", data) : formatter.t("Narration.notYetAt", data)];
  });
  const bestLandmark = visibleLandmarks.slice(0, 1).map((place) => {
    const [name, way] = [place.name, wayTo(formatter, ground, where.actual, place)];
    return way ? formatter.t("Narration.landmark", { name, way }) : formatter.t("Narration.atLandmark", { name });
  });
  const missed = entry.events.findLast((event) => event.kind === "stop");
  const isMissing =
    missed?.stop === where.stop &&
    !missed.isAtEdge &&
    !missed.isAfterSearch &&
    (where.stop === "goal-missing" || where.stop === "place-missing");
  const expectation = missed?.place
    ? formatter.t("Narration.readOut.place", { place: missed.place })
    : formatter.t("Narration.readOut.goal");
  // The name of a region would tell the players where they are, so they hear only what kind of ground it is.
  const { terrain, route } = actualSite ?? {};
  const marks = [
    terrain && (terrain.kind?.name ?? formatter.t(`Mark.${terrain.terrain}`)),
    route && formatter.t(`Mark.${route.route}`),
  ].filter((mark) => mark !== undefined);
  const seen = formatter.list([...marks, ...chosenGround(formatter, entry, actualSite)]);
  const surroundings = seen && formatter.t("Narration.readOut.ground", { ground: seen });
  const groundLine = actualGround && formatter.t("Narration.ground", { ground: actualGround });
  return {
    readOut: isMissing ? [expectation, surroundings, ...bestLandmark].join(" ").trim() : null,
    line: [groundLine, ...bestLandmark].join(" ").trim(),
    groundLine,
    clues: [
      ...skyClue(view, entry, where, time),
      ...(actualGround === believedGround ? [] : [formatter.t("Narration.expected", { ground: believedGround })]),
      ...landmarkClues,
    ],
  };
}
