import { partyAt, recordEnd, withSightings } from "../journey/leg";
import { applyOrder, setsDate, type OrderOf } from "../orders/all-orders";
import { Refusal } from "../refusal";
import { checkWorldTime } from "../schedule";
import { catchUp, isTooLongToTravel, questionAt } from "./catch-up";
import type { OrderContext } from "./give-order";
import { engineOf, entryAt, extend, latestOrder, type Ledger } from "./ledger";
import { hasSketchAhead, redateSketches } from "./redate-ended";
import { isRewound } from "./whereabouts";

// Carries out the GM's answer to whether a jump of the clock was time spent travelling or a change of date.

/** A journey's ledger after a request, and the ledgers of any ended journeys that the request has changed too. */
export interface ChangedLedgers {
  ledger: Ledger;
  ended: Ledger[];
}

/**
 * Returns the ledger with the answer added. Setting the date back also moves the ended journeys that drew on a players'
 * map, so those are returned too. If the journey is itself one of them, that move is all that happens to it.
 */
export function answerJump(
  before: Ledger,
  ended: readonly Ledger[],
  order: OrderOf<"answerJump">,
  context: OrderContext,
): ChangedLedgers {
  checkWorldTime(context.now);
  if (setsDate(order) && hasSketchAhead(before, context.now))
    return { ledger: before, ended: redateSketches(ended, 0, context) };
  const ledger = addAnswer(before, order, context);
  const dateShift = setsDate(order) ? latestOrder(ledger.record)?.dateShift : undefined;
  return { ledger, ended: dateShift === undefined ? [] : redateSketches(ended, dateShift, context) };
}

function addAnswer(before: Ledger, order: OrderOf<"answerJump">, { id, now, world }: OrderContext): Ledger {
  const dateSet = setsDate(order);
  const rewound = isRewound(before, now);
  if (questionAt(before, now, world)?.kind !== "jump" && !(dateSet && rewound)) throw new Refusal("noJump");
  if (!dateSet && isTooLongToTravel(before, now, world)) throw new Refusal("jumpTooLong");

  // A whole leg is recorded as soon as it begins, so the party may have been partway along it when the date was set.
  const last = entryAt(before);
  const end = recordEnd(last);
  const midway = dateSet ? world.timesBeforeJumps?.filter((time) => time > last.time && time < end) : undefined;
  const leftOffAt = midway?.length && !world.timesBeforeJumps?.includes(end) ? Math.max(...midway) : end;
  const ledger = catchUp(before, leftOffAt, world);
  const outcome = applyOrder(
    { time: leftOffAt, party: partyAt(entryAt(ledger), leftOffAt) },
    order,
    now,
    engineOf(ledger, world),
  );
  const time = dateSet ? now : leftOffAt;
  const shift = rewound ? { dateShift: now - leftOffAt } : {};
  return extend(ledger, [
    {
      kind: "order",
      id,
      time,
      confirmedUntil: now,
      order,
      ...withSightings(entryAt(ledger), leftOffAt, outcome),
      ...shift,
    },
  ]);
}
