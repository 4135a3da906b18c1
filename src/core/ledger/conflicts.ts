import type { Party } from "../journey/party";
import type { Order } from "../orders/all-orders";
import { isSameData } from "../records";
import { openLedger, type Entry, type Ledger } from "./ledger";
import type { OrderLine } from "./lines";

// Finds out whether someone else has changed the very thing that a form's order changes, while the form was open.

/** The keys of `changes` whose values are new, each after the `group` and a dot. */
function changedKeys(group: string, changes: object, before: object): string[] {
  return Object.entries(changes)
    .filter(([key, value]) => value !== undefined && !isSameData(value, Reflect.get(before, key) ?? null))
    .map(([key]) => `${group}.${key}`);
}

/**
 * Names the things that an order changes, such as "course" or "plan.name". A name includes those that begin with it and
 * a dot. Players can see that an order was refused, so the names never depend on whether the party is lost.
 */
function subjectsOf(order: Order, before: Party): string[] {
  switch (order.kind) {
    case "setCourse":
    case "resumeCourse":
    case "cancelStep":
    case "goRound":
    case "retrace":
      return ["course"];
    case "setConditions":
      return [
        ...changedKeys("conditions", order.changes, before.conditions),
        ...Object.keys(order.overruleMap ?? {}).map((key) => `conditions.${key}`),
        ...changedKeys(
          "plan",
          { milesPerDay: order.milesPerDay, navigator: order.navigator, leader: order.leader },
          before.plan,
        ),
        ...changedKeys("rolls", order.rolls ?? {}, {}),
        ...(order.course === undefined ? [] : ["course"]),
      ];
    case "setPlan":
      return changedKeys("plan", order.changes, before.plan);
    case "setMap": {
      if (!order.map || order.map.token !== before.map?.token) return ["map"];
      const { northDegrees, milesPerCell, follows } = order.map;
      return changedKeys("map", { northDegrees, milesPerCell, follows }, before.map);
    }
    case "enterRolls": {
      const dice = changedKeys("rolls", order.rolls, {});
      // Entering no dice takes them all back.
      return dice.length > 0 ? dice : ["rolls"];
    }
    case "camp":
    case "stay":
    case "search":
    case "resume":
    case "march":
      return ["marching"];
    case "makeLost":
    case "makeAware":
    case "makeFound":
    case "wrongTurn":
    case "backtrack":
    case "sightLandmark":
    case "plotCourse":
    case "mendPath":
    case "move":
    case "join":
      return ["navigation"];
    default:
      return [order.kind];
  }
}

function overlap(a: string, b: string): boolean {
  return a === b || a.startsWith(`${b}.`) || b.startsWith(`${a}.`);
}

/** Returns the orders that are on the first ledger's record and not on the second's. */
export function ordersOnlyIn({ record }: Ledger, other: Ledger): Extract<Entry, OrderLine>[] {
  const onOther = new Set(other.record.map(({ index }) => index));
  return record.filter((entry) => entry.kind === "order").filter(({ index }) => !onOther.has(index));
}

/** Returns the orders and undos, after a ledger's first `lineCount` lines, that anyone but `user` gave. */
export function requestsByOthers(ledger: Ledger, lineCount: number, user: string | undefined): { by?: string }[] {
  return ledger.lines
    .slice(lineCount)
    .filter((line) => line.kind === "order" || line.kind === "undo")
    .filter(({ by }) => by === undefined || by !== user);
}

/**
 * Returns the ids of the orders that change what `order` changes, and that someone else has given or taken back since the
 * ledger had `lineCount` lines. `party` is the one that `order` would be given to.
 */
export function conflictsWith(
  ledger: Ledger,
  { order, party, by }: { order: Order; party: Party; by?: string },
  lineCount: number,
): string[] {
  const requests = requestsByOthers(ledger, lineCount, by);
  if (requests.length === 0) return [];
  const subjects = subjectsOf(order, party);
  const conflictsOnlyIn = (one: Ledger, other: Ledger): OrderLine[] =>
    ordersOnlyIn(one, other).filter((entry) => {
      const before = one.record[one.record.indexOf(entry) - 1] ?? entry;
      return subjectsOf(entry.order, before.party).some((each) => subjects.some((own) => overlap(own, each)));
    });
  const earlier = openLedger(ledger.id, ledger.lines.slice(0, lineCount));
  const given = conflictsOnlyIn(ledger, earlier).filter((entry) => entry.by === undefined || entry.by !== by);
  return [...conflictsOnlyIn(earlier, ledger), ...given].map(({ id }) => id);
}
