import { answerJump, type ChangedLedgers } from "../core/ledger/answer-jump";
import { giveOrder, undoOrder } from "../core/ledger/give-order";
import type { Ledger } from "../core/ledger/ledger";
import { changeRules } from "../core/ledger/record-terms";
import { reviewOrder, type Intent } from "../core/ledger/review";
import type { World } from "../core/world";
import type { Request } from "./requests";

/**
 * Works out what a request does to a journey that has caught up with `now`, or refuses the request. `ended` are the
 * ledgers of all the ended journeys. Nothing is stored here.
 */
export function applyRequest(
  request: Extract<Request, { kind: "rules" | "undo" | "order" }>,
  { ledger, ended }: { ledger: Ledger; ended: readonly Ledger[] },
  now: number,
  world: World,
): ChangedLedgers {
  if (request.kind === "rules") return { ledger: changeRules(ledger, request.rules, now, world), ended: [] };
  const { id, by, seen } = request;
  const intent: Intent =
    request.kind === "undo" ? { kind: "undo" } : { kind: request.order.kind, at: request.at, order: request.order, by };
  if (seen) reviewOrder(ledger, intent, seen, now, world);
  const context = { id, by, now, world, at: intent.at };
  if (request.kind === "undo") return { ledger: undoOrder(ledger, context), ended: [] };
  const { order } = request;
  if (order.kind === "answerJump") return answerJump(ledger, ended, order, context);
  return { ledger: giveOrder(ledger, order, context), ended: [] };
}
