import * as v from "valibot";
import { orderSchema, type OrderOf } from "../core/journey/orders";
import { finite } from "../core/journey/primitives";
import type { Ledger } from "../core/ledger/ledger";
import { rulesSchema } from "../core/rules/rules";

/** `clock` is the world time at which the work was asked for. */
const about = { clock: finite, journey: v.string() };
const startSchema = v.custom<OrderOf<"start">>((order) => v.is(orderSchema, order) && order.kind === "start");

export const requestSchema = v.variant("kind", [
  v.object({ kind: v.literal("catchUp"), clock: finite }),
  v.object({
    kind: v.literal("start"),
    ...about,
    rules: v.union([v.string(), rulesSchema]),
    seed: v.string(),
    order: startSchema,
  }),
  v.object({ kind: v.literal("order"), ...about, id: v.string(), order: orderSchema, at: v.optional(finite) }),
  v.object({ kind: v.literal("undo"), ...about, id: v.string() }),
  v.object({ kind: v.literal("rules"), ...about, rules: rulesSchema }),
  v.object({ kind: v.literal("remove"), ...about }),
]);

/** Work for the tab that writes. */
export type Request = v.InferOutput<typeof requestSchema>;
export type JourneyRequest = Exclude<Request, { kind: "catchUp" }>;

/** Resolves once the work is stored, this tab's ledgers show it, and its card is posted. */
export type Send = (request: Request) => Promise<void>;

/** Whether the journey's ledger shows the request, so that one which is sent twice is carried out once. */
export function isCarriedOut(request: JourneyRequest, ledger: Ledger | undefined): boolean {
  if (!ledger) return request.kind === "remove";
  if ("id" in request) return ledger.lines.some((line) => "id" in line && line.id === request.id);
  const text = (rules: unknown): string => JSON.stringify(v.parse(rulesSchema, rules));
  return request.kind === "rules" ? text(ledger.rules) === text(request.rules) : request.kind === "start";
}
