import { utf8ToBytes } from "@noble/hashes/utils.js";
import { isRolledByPlayer } from "../../core/checks/navigator-roll";
import type { Party } from "../../core/journey/party";
import type { Line, MomentLine, OrderLine } from "../../core/ledger/lines";
import { toColumns } from "./columns";
import { deflated } from "./envelope";

// Decides how much room each line is given, in deflated bytes. Players can see the sizes and the page breaks, so
// nothing here may depend on what the dice can change: a state, a position, an event, or the digits of any number. Nor
// may it depend on what is painted.

/** With the nonce, the tag and the heading, in base64, this comes to just under 16,000 characters. */
const PAGE_BYTES = 11_900;

/** Room that a page needs once: for the names of the fields, and for the first value of each. */
const FIELDS_BYTES = 1400;
/** Room for a line that holds the party and is not an order, such as a leg. */
const PARTY_LINE_BYTES = 52;
/** More room for a leg that begins a period, since it can hold a check and a roll on a table. */
const PERIOD_BYTES = 30;
const ORDER_BYTES = 110;
/**
 * More room for a player's dice and additions: in an order, in a leg that begins a period, and in a page's first party.
 */
const PLAYER_ROLL_BYTES = 56;
/** More room for the answer to a morning's question, for each of the course, the pace and the navigator if it sets them. */
const MORNING_CHANGE_BYTES = 70;
/** More room for a split or a join: for the other journey's id, and for the state that is taken over from it. */
const OTHER_PARTY_BYTES = 200;
const CARD_BYTES = 10;
const OTHER_BYTES = 96;
const WAYPOINT_BYTES = 48;
/** Room for a waypoint to move up the list when the party passes an earlier one. */
const WAYPOINT_SHIFT_BYTES = 8;
const CONDITION_BYTES = 8;
/** Room for the map link, and for the names of the places that one line can mention. */
const MAP_BYTES = 400;
/** More room for each line of free movement on a map, where the pace can change several times an hour. */
const FREE_LINE_BYTES = 190;
/** Room for each crossing that a leg is expected to have. It must hold one for each position. */
const CROSSING_BYTES = 24;
/** By cells, only the leg that makes a move has new positions and crossings. It needs this much more room. */
const MOVE_BYTES = 112;
/** The other legs by cells differ in little but their times, so they need this much less. */
const WAITING_LEG_SAVING = 26;
/** More room for any other line by cells, such as an order or a stop. */
const CELL_LINE_BYTES = 50;
/** Room for the fields of the encounter checks, once on a page, and for each check that a line is expected to hold. */
const CHECK_FIELDS_BYTES = 280;
const CHECK_BYTES = 12;
/**
 * The room for an encounter's results, and for the sites that searches have found, is a multiple of this. So all but very
 * long ones take the same, even if there are none.
 */
const OUTCOME_STEP_BYTES = 1024;
/** A text that every line repeats deflates to no more than one byte in this many. */
const REPEAT_RATIO = 48;
/** The size of a set of rules is rounded up to a multiple of this, so that all the built-in sets take the same room. */
const RULES_STEP_BYTES = 256;

/** The lines of one page, and the size to pad it to. */
export interface PageLayout {
  lines: Line[];
  bytes: number;
}

function waypointCount({ course, detour }: Party): number {
  return [course, detour?.course].reduce((count, each) => count + (each && "via" in each ? each.via.length : 0), 0);
}

/** The texts in a party that only the GM's orders set. */
function gmTextsOf({ plan, map, formerMap, conditions }: Party): string {
  const { name, leader, navigator } = plan;
  return [
    name,
    leader,
    navigator?.actor,
    navigator?.path,
    map?.token,
    map?.actor,
    formerMap?.token,
    formerMap?.actor,
    ...Object.keys(conditions),
  ].join("");
}

function mapLineBytes({ map, leg, cellTravel }: Party): number {
  if (!map) return 0;
  if (!leg) return cellTravel ? CELL_LINE_BYTES : FREE_LINE_BYTES;
  if (leg.progress.kind === "move") return leg.progress.enters ? MOVE_BYTES : -WAITING_LEG_SAVING;
  return FREE_LINE_BYTES + (leg.expectedCrossings ?? 0) * CROSSING_BYTES;
}

/** Room for what a party holds, in full where the page doesn't have it yet, and otherwise as a repeat. */
function partyBytes(line: MomentLine, previous: Party | undefined): number {
  const { party } = line;
  const texts = gmTextsOf(party);
  const textBytes = utf8ToBytes(texts).length;
  const fieldCount = Object.keys(party.conditions).length;
  const isOrder = "id" in line;
  // An order that sets a text holds it twice: once in the order, and once in the party.
  const fullBytes =
    textBytes * (isOrder ? 2 : 1) + fieldCount * CONDITION_BYTES + ((party.map ?? party.formerMap) ? MAP_BYTES : 0);
  const isRepeat = previous !== undefined && gmTextsOf(previous) === texts;
  const repeatBytes = Math.floor(textBytes / REPEAT_RATIO) + (isOrder ? fieldCount : 0);
  // A new scale changes every waypoint.
  const mayBeNew = isOrder || !previous || line.kind === "reschedule";
  const waypointBytes = mayBeNew ? WAYPOINT_BYTES : line.kind === "legEnd" ? WAYPOINT_SHIFT_BYTES : 1;
  return (isRepeat ? repeatBytes : fullBytes) + waypointCount(party) * waypointBytes + mapLineBytes(party);
}

function outcomeBytes(outcome: object): number {
  return Math.ceil(deflated(toColumns([outcome])).length / OUTCOME_STEP_BYTES) * OUTCOME_STEP_BYTES;
}

function encounterBytes(line: MomentLine, previous: Party | undefined): number {
  const { checksAhead } = line.party;
  if (!checksAhead) return 0;
  const checks = (previous?.checksAhead ? 0 : CHECK_FIELDS_BYTES) + (checksAhead.expected + 1) * CHECK_BYTES;
  if (line.kind !== "encounter") return checks;
  return checks + outcomeBytes({ table: line.table, outcome: line.outcome });
}

function foundSitesBytes(line: MomentLine): number {
  if (line.kind === "searchEnd") return outcomeBytes({ events: line.events });
  return line.kind === "order" && line.foundSites ? outcomeBytes({ foundSites: line.foundSites }) : 0;
}

function rulesBytes(line: Line): number {
  if (!("rules" in line)) return 0;
  return Math.ceil(deflated(toColumns([line.rules])).length / RULES_STEP_BYTES) * RULES_STEP_BYTES;
}

function orderBytes(line: OrderLine): number {
  const other = line.order.kind === "start" ? line.order.splits : line.order.kind === "join" && line.order;
  if (other) return ORDER_BYTES + OTHER_PARTY_BYTES + utf8ToBytes(other.name).length;
  if (line.order.kind !== "setConditions") return ORDER_BYTES;
  const changes = [line.order.course, line.order.milesPerDay, line.order.navigator].filter(
    (change) => change !== undefined,
  );
  return ORDER_BYTES + changes.length * MORNING_CHANGE_BYTES;
}

/** `previous` is the party on the line before, if that line is on the same page. */
function lineBytes(line: Line, previous: Party | undefined): number {
  if (line.kind === "card") return CARD_BYTES;
  if (!("party" in line)) return OTHER_BYTES + rulesBytes(line);
  const periodBytes = line.kind === "leg" && line.reported ? PERIOD_BYTES : 0;
  const hasPlayerRolls = isRolledByPlayer(line.party.plan.dice) || line.party.pendingDice.navigator !== undefined;
  const rollBytes = hasPlayerRolls && (periodBytes > 0 || "id" in line || !previous) ? PLAYER_ROLL_BYTES : 0;
  return (
    ("id" in line ? orderBytes(line) : PARTY_LINE_BYTES) +
    periodBytes +
    rollBytes +
    partyBytes(line, previous) +
    encounterBytes(line, previous) +
    foundSitesBytes(line)
  );
}

/**
 * Splits lines into full pages and a tail, which goes in the head and may be empty. A page is overfilled only by a
 * single line that is too big by itself.
 */
export function layOut(lines: readonly Line[]): { pages: PageLayout[]; tail: PageLayout } {
  const emptyPage = (): PageLayout => ({ lines: [], bytes: FIELDS_BYTES });
  const pages: PageLayout[] = [];
  let tail = emptyPage();
  let previous: Party | undefined;
  const startNewPage = (): void => {
    pages.push(tail);
    tail = emptyPage();
    previous = undefined;
  };
  for (const line of lines) {
    if (tail.lines.length > 0 && tail.bytes + lineBytes(line, previous) > PAGE_BYTES) startNewPage();
    tail.bytes += lineBytes(line, previous);
    tail.lines.push(line);
    if (line.kind !== "card") previous = "party" in line ? line.party : undefined;
  }
  if (tail.bytes > PAGE_BYTES) startNewPage();
  return { pages, tail };
}
