import { digest } from "../../src/core/dice";
import { afterAdvance, NO_INTERLUDES, onScene } from "../../src/core/interludes";
import { CellGrid } from "../../src/core/map/cell-grid";
import { cellsLabelled } from "../../src/core/map/label-text";
import { landmarksDigest, LandmarkSource } from "../../src/core/map/landmark-source";
import { DEFAULT_NUMBERING } from "../../src/core/map/numbering";
import { indexRegions } from "../../src/core/map/regions/region-index";
import { RegionSource } from "../../src/core/map/regions/region-source";
import { SceneGround } from "../../src/core/map/scene-ground";
import { SHIPPED_RULES } from "../../src/core/rules/catalogue";
import { createApi } from "../../src/service/api";
import { JourneyClient } from "../../src/service/journey-client";
import { Ledgers } from "../../src/service/ledgers";
import { Writer } from "../../src/service/writer";

export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const EARTH = { minuteSeconds: 60, hourSeconds: HOUR, daySeconds: DAY, yearSeconds: 365 * DAY, midnight: 0 };

export function memoryStore() {
  const journeys = new Map();
  const posted = new Map();
  return {
    writes: 0,
    journeys: () => journeys,
    async write(id, lines) {
      this.writes++;
      journeys.set(id, lines);
    },
    remove: async (id) => void journeys.delete(id),
    cardsPosted: (id) => posted.get(id) ?? 0,
    setCardsPosted: async (id, count) => void posted.set(id, count),
    onChange() {},
  };
}

/**
 * Cells of `cellMiles`, labelled "column,row". The picture's corner, where a journey starts by default, is the centre of
 * the cell `cornerCell`. `keys` are by label.
 */
function cellsOf({ cellMiles: size, shape = "squares", isSecondLineAhead = true, keys = {}, cornerCell, picture }) {
  const layout = {
    shape,
    size,
    isSecondLineAhead,
    firstCentre: { x: 0, y: 0 },
    picture: picture ?? { width: 1e4, height: 1e4 },
  };
  const { x, y } = new CellGrid(layout).centreOf(cornerCell ?? { column: 50, row: 50 });
  const labelOf = ({ column, row }) => `${column},${row}`;
  const grid = new CellGrid({ ...layout, firstCentre: { x: -x, y: -y } });
  const keysDigest = digest(JSON.stringify(keys));
  return {
    grid,
    labelOf,
    cellsLabelled: (text) => cellsLabelled(grid, DEFAULT_NUMBERING, text),
    keyOf: (cell) => keys[labelOf(cell)] && { documents: [], ...keys[labelOf(cell)] },
    keysDigest: () => keysDigest,
    hasHiddenSites: () => Object.values(keys).some(({ documents }) => documents?.some(({ isHidden }) => isHidden)),
  };
}

export function groundOf(chart, frame) {
  const { regions, cellMiles, pixelsPerMile, picture } = chart;
  const scale = { pixelsPerMile: pixelsPerMile ?? frame.pixelsPerMile, ...(picture && { picture }) };
  const cells = cellMiles ? cellsOf(chart) : null;
  const painted = chart.paintedSource ? [chart.paintedSource(cells.grid, frame)] : [];
  const { landmarks } = chart;
  return new SceneGround(frame, { scale, cells, kinds: chart.kinds }, [
    new RegionSource(indexRegions(regions), frame),
    ...painted,
    ...(landmarks ? [new LandmarkSource(landmarks, landmarksDigest(landmarks), frame, cellMiles ?? 0)] : []),
  ]);
}

/** By chart, and then by frame. Give `outside` a new chart to edit the map. */
const grounds = new WeakMap();

function cachedGroundOf(chart, map) {
  const byFrame = grounds.get(chart) ?? grounds.set(chart, new Map()).get(chart);
  const key = [map.origin.x, map.origin.y, map.pixelsPerMile, map.northDegrees].join();
  return byFrame.get(key) ?? byFrame.set(key, groundOf(chart, map)).get(key);
}

const NO_PAUSES = [];

/** A world where the sun never sets, with no map, unless `outside` says otherwise. Change `outside` at any time. */
export function worldAt(calendar, outside = {}) {
  const { weather = {}, pauses = NO_PAUSES, timesBeforeJumps, sun = [0, 1], chart, navigatorBonus = null } = outside;
  const { hasNavigatorPlayer, interludes, activeScene, encounterTables } = outside;
  const { daySeconds, midnight } = calendar;
  return {
    calendar,
    pauses,
    timesBeforeJumps,
    interludes,
    activeScene,
    daylight(time) {
      const [sunrise, sunset] = sun.map(
        (part) => midnight + (Math.floor((time - midnight) / daySeconds) + part) * daySeconds,
      );
      return { sunrise, sunset };
    },
    surroundingsOf: ({ map }) => ({
      weather,
      navigatorBonus,
      hasNavigatorPlayer,
      encounterTables,
      ground: map && chart ? cachedGroundOf(chart, map) : null,
    }),
  };
}

/** One pixel to the mile, with the start at the corner. */
const LINK = {
  origin: { x: 0, y: 0 },
  pixelsPerMile: 1,
  northDegrees: 0,
  milesPerCell: null,
  follows: true,
  withheld: null,
};

/** The real service in one tab, over a clock, a store and a chat that live in memory. */
export function fakeWorld({ calendar = EARTH, time = 0, store = memoryStore(), outside = {} } = {}) {
  const readWorld = () => worldAt(calendar, outside);
  const lookup = {
    rules: () => [...SHIPPED_RULES, ...(outside.rules ?? [])],
    token: (token) => ({ ...LINK, ...(typeof token === "string" ? { token } : token) }),
    // A token stays where its journey leaves it, unless `outside.isTokenMoved` is set.
    startToken: (token) => ({
      matches: (link) => link.token === lookup.token(token).token,
      standsFor: () => !outside.isTokenMoved,
      link: () => lookup.token(token),
    }),
    cells: (map) => readWorld().surroundingsOf({ map }).ground?.cells ?? null,
    navigator: (given) => ({ actor: given.actor ?? given, path: "bonus" }),
  };
  let ids = 0;
  const cards = [];
  const warnings = [];
  const clock = {
    now: () => time,
    calendar: () => calendar,
    async advance(seconds, cause = "travel") {
      outside.interludes &&= afterAdvance(outside.interludes, time, time + seconds, cause);
      time += seconds;
      await client.followClock();
    },
  };
  const ledgers = new Ledgers(store);
  const writer = new Writer({
    ledgers,
    store,
    readWorld,
    readTable: async (uuid) => outside.rollTables?.[uuid] ?? null,
    chat: { post: async (journey, card) => void cards.push({ journey, card }) },
    progress: async () => {},
    warn: (error) => warnings.push(error),
  });
  const newId = () => `id${String(++ids).padStart(14, "0")}`;
  const clientOf = (user) =>
    new JourneyClient(ledgers, clock, readWorld, (request) => writer.run(request), newId, user);
  const client = clientOf("Qh3kZp8LwX1vTn5c");
  return {
    api: createApi(client, lookup, "The party"),
    /** The API as another GM has it. */
    apiOf: (user) => createApi(clientOf(user), lookup, "The party"),
    advance: (seconds, cause = "other") => clock.advance(seconds, cause),
    setTime: (to) => clock.advance(to - time, "other"),
    /** Activates a scene that is not overland, or with null one that is. */
    activate(scene) {
      Object.assign(outside, { activeScene: scene, interludes: onScene(outside.interludes ?? NO_INTERLUDES, scene) });
    },
    /** Puts the table's time this many hours ahead of the clock's, as the GM's offset does. */
    async setOffset(hours) {
      const offset = hours * calendar.hourSeconds;
      calendar = { ...calendar, midnight: 0 - offset, offset };
      await client.followClock();
    },
    cards,
    clock,
    client,
    ledgers,
    readWorld,
    outside,
    store,
    warnings,
  };
}
