import { canNoticeAtLandmark, rollSighting } from "../../checks/notice-check";
import type { Point } from "../../geometry";
import { EDGE_ID, type Place } from "../../ground";
import { isSameCell } from "../../map/cell-grid";
import { keyIdOf } from "../../map/journey-cells";
import { cellIdOf } from "../cell-move";
import type { Engine } from "../engine";
import { stopSchema } from "../events";
import { goalAtEnd, goalCourseOf } from "../goal";
import { knowsWayToGoal } from "../headings";
import { SIDES, type Ending, type Leg, type Party, type Side, type Stop } from "../party";
import { hasStoppedAtKey, remembers } from "../stop-memory";
import type { Crossing } from "./crossings";

// Decides which crossing cuts a leg short, however the party moves.

/** A stored line is padded to a fixed size, so a leg keeps only this many of its latest sightings. */
const MAX_SIGHTINGS = 2;

/** Of the crossings at one moment, what is really there comes first, and then what the party expected. */
const PRECEDENCE: Record<Side, Crossing["kind"][]> = {
  actual: ["goal", "impassable", "known", "key", "landmark"],
  believed: ["fork", "goal", "waypoint", "step", "impassable", "known", "key", "search"],
};

export interface ChosenEndings extends Pick<Leg, "endings" | "sightings"> {
  /** When the endings happen. It is Infinity if there are none. */
  seconds: number;
}

function isStop(ending: Ending): ending is Ending & { kind: Stop } {
  return stopSchema.options.some((stop) => stop === ending.kind);
}

function rankOf({ side, kind }: Crossing): number {
  return SIDES.indexOf(side) * PRECEDENCE.believed.length + PRECEDENCE[side].indexOf(kind);
}

function endingAt(kind: Ending["kind"], place?: Place): Ending {
  return place ? { kind, place: { id: place.id, name: place.name } } : { kind };
}

/** Returns the goal that a position goes on to, without stopping for the place or the keyed cell that it lies in. */
function goalAhead(party: Party, side: Side, engine: Engine): Point | null {
  return side === "believed" || knowsWayToGoal(party) ? goalAtEnd(party, engine) : null;
}

function keyEnding(party: Party, { side, cell, key }: Crossing & { kind: "key" }, engine: Engine): Ending | undefined {
  const [{ map }, cells] = [party, engine.surroundingsOf(party).ground?.cells];
  const goal = goalAhead(party, side, engine);
  if (!map || (goal && cells && isSameCell(cell, cells.offsetAt(goal)))) return undefined;
  // A hidden site stops nobody until it has been found.
  if (key.isHidden && !key.documents.some((site) => engine.hasFound?.(keyIdOf(site)))) return undefined;
  const id = cellIdOf(map, cell);
  if (hasStoppedAtKey(party, id, side, engine) || (side === "believed" && !key.isVisible)) return undefined;
  return { kind: side === "actual" ? "keyed" : "place-missing", place: { id, name: key.name, isCell: true } };
}

/** Returns the ending for a known or impassable place that the believed position comes to. */
function expectedEnding(party: Party, place: Place): Ending | undefined {
  const isHidden = party.plan.playersMap && place.id !== EDGE_ID;
  if (isHidden || remembers(party, place.id, "missing")) return undefined;
  // A party that has really met an obstacle does not miss it by walking toward it.
  return endingAt(remembers(party, place.id, "met") ? "impassable" : "place-missing", place);
}

/**
 * Returns the ending that a crossing calls for, if any. The believed position stops exactly where a party on course
 * would, because players can see those places on the map. Players who have only their own map can't, so it then stops
 * only for its course and for the edge of the picture.
 */
export function endingFor(party: Party, crossing: Crossing, engine: Engine): Ending | undefined {
  const { ground } = engine.surroundingsOf(party);
  const knownAt = (point: Point | null | undefined): Place | undefined =>
    point ? ground?.siteAt(point).known : undefined;
  const isReal = crossing.side === "actual";
  switch (crossing.kind) {
    case "goal":
      return endingAt(isReal ? "arrived" : "goal-missing", knownAt(goalCourseOf(party)?.at));
    case "search":
      return { kind: "goal-missing" };
    case "waypoint":
    case "step":
    case "fork":
      return { kind: crossing.kind };
    case "key":
      return isReal || !party.plan.playersMap ? keyEnding(party, crossing, engine) : undefined;
    case "known":
      if (crossing.place === knownAt(goalAhead(party, crossing.side, engine))) return undefined;
      return isReal ? endingAt("known-place", crossing.place) : expectedEnding(party, crossing.place);
    case "impassable":
      if (remembers(party, crossing.place.id, "crossed")) return undefined;
      return isReal ? endingAt("impassable", crossing.place) : expectedEnding(party, crossing.place);
    default:
      return undefined;
  }
}

/**
 * Goes through a leg's crossings in order, up to the first moment at which any of them ends the leg. A lost party with
 * secret dice tests each landmark that it sights on the way, and stops if it realises for the first time that day. With real dice the leg ends at
 * the landmark, so that the GM can be asked for the roll.
 */
export function chooseEndings(party: Party, crossings: readonly Crossing[], engine: Engine): ChosenEndings {
  const chosen: ChosenEndings = { seconds: Infinity, endings: [], sightings: [] };
  const sight = ({ place, seconds, side }: Crossing & { place: Place }): Ending | undefined => {
    if (side !== "actual" || !canNoticeAtLandmark(party, engine)) return undefined;
    if (party.plan.dice === "table") return endingAt("sighting", place);
    const event = rollSighting(party, place, engine);
    if (!event || chosen.sightings.at(-1)?.event.passed) return undefined;
    chosen.sightings = [...chosen.sightings, { seconds, event }].slice(-MAX_SIGHTINGS);
    return event.passed && !party.day?.hasRealised ? { kind: "realised" } : undefined;
  };
  for (const crossing of crossings.toSorted((a, b) => a.seconds - b.seconds || rankOf(a) - rankOf(b))) {
    if (crossing.seconds > chosen.seconds) break;
    const ending = crossing.kind === "landmark" ? sight(crossing) : endingFor(party, crossing, engine);
    if (!ending || chosen.endings.some((other) => other.kind === ending.kind || (isStop(other) && isStop(ending))))
      continue;
    chosen.seconds = crossing.seconds;
    chosen.endings = isStop(ending) ? [...chosen.endings, ending] : [ending, ...chosen.endings];
  }
  return chosen;
}
