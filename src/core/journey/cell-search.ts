import { JourneyCells, keyIdOf } from "../map/journey-cells";
import { shortened } from "../map/place-name";
import { marksAt } from "../map/site";
import { afterMarchingHours, marchingSecondsBetween, toSeconds, type Calendar } from "../schedule";
import { cellIdOf, priceOn } from "./cell-move";
import { assessSite } from "./conditions";
import type { Engine, Moment, Outcome } from "./engine";
import type { Party } from "./party";

// A party can search the cell that it is really in for hidden sites. Players see how long that takes and what is written,
// so neither depends on whether anything is there. For a party that looks for a missing goal, see search.ts.

/** Returns the seconds of marching that a search takes. A road is no help, and the day's pace die is only for marching. */
function searchSeconds(party: Party, cells: JourneyCells, engine: Engine): number {
  const marks = marksAt(engine.surroundingsOf(party).ground, cells.centreOf(cells.offsetAt(party.actual)));
  const site = { ...marks, route: undefined };
  const { searchHours } = assessSite(party, site, engine);
  return searchHours ? toSeconds(searchHours, engine.calendar) : priceOn(site, { ...party, day: null }, cells, engine);
}

/** Returns when a search that begins at a moment ends, or null with no cells. What today's hours can't hold goes on tomorrow. */
export function endOfSearch({ time, party }: Moment, engine: Engine): number | null {
  const cells = engine.surroundingsOf(party).ground?.cells;
  if (!cells) return null;
  const { minuteSeconds } = engine.calendar;
  const seconds = Math.max(1, Math.round(searchSeconds(party, cells, engine) / minuteSeconds)) * minuteSeconds;
  return afterMarchingHours(party.plan, time, seconds, engine.calendar);
}

/** Returns when the search that is under way at a moment ends if it goes on from `from`, or undefined if there is none. */
export function endOfMovedSearch({ time, party }: Moment, from: number, calendar: Calendar): number | undefined {
  const { plan, searchUntil = time } = party;
  if (searchUntil <= time) return undefined;
  const seconds = Math.max(calendar.minuteSeconds, marchingSecondsBetween(plan, time, searchUntil, calendar));
  return afterMarchingHours(plan, from, seconds, calendar);
}

/** Returns a party without its search, if an order has cut short the stay that the search needs. */
export function withoutAbandonedSearch({ time, party }: Moment): Party {
  const { searchUntil = time, stayUntil = time, halt } = party;
  const isAbandoned = searchUntil > time && (stayUntil < searchUntil || halt === "ended");
  return isAbandoned ? { ...party, searchUntil: undefined } : party;
}

/** Returns what a search finds as it ends: all that is hidden in the cell. */
export function finishSearch(party: Party, engine: Engine): Outcome {
  const cells = engine.surroundingsOf(party).ground?.cells;
  const cell = cells?.cellAt(party.actual);
  const documents = (cell && cells?.scene.keyOf(cell)?.documents) || [];
  const sites = documents
    .filter(({ isHidden }) => isHidden)
    .map((site) => ({ id: keyIdOf(site), name: shortened(site.name), isNew: !engine.hasFound?.(keyIdOf(site)) }));
  const cellId = party.map && cell ? cellIdOf(party.map, cell) : "";
  return { party, events: [{ kind: "cellSearch", cellId, sites }] };
}
