import { answerJump, type ChangedLedgers } from "../core/ledger/answer-jump";
import { startIdOf } from "../core/ledger/earlier-journeys";
import { giveOrder, undoOrder } from "../core/ledger/give-order";
import { hasEnded, type Ledger } from "../core/ledger/ledger";
import { changeRules } from "../core/ledger/record-terms";
import { reviewOrder, type Intent } from "../core/ledger/review";
import { joinLedgers, latestJoin, undoPartnersJoin } from "../core/ledger/split-and-join";
import { Refusal } from "../core/refusal";
import type { World } from "../core/world";
import type { Request } from "./requests";

/**
 * Works out what a request does to a journey that has caught up with `now`, or refuses the request. `ended` are the
 * ledgers of all the ended journeys, and `partner` is the one that `partnerOf` names. Nothing is stored here.
 */
export function applyRequest(
  request: Extract<Request, { kind: "rules" | "undo" | "order" }>,
  { ledger, ended, partner }: { ledger: Ledger; ended: readonly Ledger[]; partner?: Ledger },
  now: number,
  world: World,
): ChangedLedgers & { partner?: Ledger } {
  if (request.kind === "rules") return { ledger: changeRules(ledger, request.rules, now, world), ended: [] };
  const { id, by, seen } = request;
  const intent: Intent =
    request.kind === "undo" ? { kind: "undo" } : { kind: request.order.kind, at: request.at, order: request.order, by };
  if (seen) reviewOrder(ledger, intent, seen, now, world);
  const context = { id, by, now, world, at: intent.at };
  if (request.kind === "undo")
    return {
      ledger: undoOrder(ledger, context),
      ended: [],
      partner: partner && undoPartnersJoin(ledger, partner, context),
    };
  const { order } = request;
  if (order.kind === "answerJump") return answerJump(ledger, ended, order, context);
  if (order.kind !== "join") return { ledger: giveOrder(ledger, order, context), ended: [] };
  if (!partner) throw new Refusal("otherEnded", { name: order.name });
  return { ...joinLedgers(ledger, partner, order, context), ended: [] };
}

/** Returns the other journey that a request changes, if it is a join or undoes one. */
export function partnerOf(request: Request, ledger: Ledger, ledgers: readonly Ledger[]): Ledger | undefined {
  const given = request.kind === "order" && request.order.kind === "join" ? request.order : undefined;
  const join = request.kind === "undo" ? latestJoin(ledger) : given;
  const others = join ? ledgers.filter((other) => other.id !== ledger.id && startIdOf(other) === join.journey) : [];
  // An import can leave two copies of one journey.
  return others.find((other) => (given ? !hasEnded(other) : latestJoin(other))) ?? others[0];
}
