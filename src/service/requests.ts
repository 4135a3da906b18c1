import type { Ledger } from "../core/ledger/ledger";
import type { Seen } from "../core/ledger/review";
import type { Split } from "../core/ledger/split-and-join";
import type { Order } from "../core/orders/all-orders";
import type { StartOrder } from "../core/orders/start";
import { isSameData } from "../core/records";
import type { StoredRules } from "../core/rules/catalogue";
import type { Rules } from "../core/rules/rules";

/** Work for the writer, which is the one tab that stores journeys. `requestedAt` is a world time, and `by` a user's id. */
export type Request = { kind: "catchUp"; requestedAt: number } | JourneyRequest;

export type JourneyRequest = { journey: string; requestedAt: number } & (
  | { kind: "start"; rules: StoredRules; seed: string; order: StartOrder; continues?: string; last?: string }
  | { kind: "split"; from: string; seed: string; split: Split }
  | { kind: "order"; id: string; by?: string; order: Order; at?: number; seen?: Seen }
  | { kind: "undo"; id: string; by?: string; seen?: Seen }
  | { kind: "rules"; rules: Rules }
  | { kind: "remove" }
);

/** Sends a request. Resolves once its result is stored, this tab's ledgers show it, and its card is posted. */
export type Send = (request: Request) => Promise<void>;

/** Whether the ledger already shows the request's result. This keeps a repeated request from taking effect twice. */
export function isCarriedOut(request: JourneyRequest, ledger: Ledger | undefined): boolean {
  if (!ledger) return request.kind === "remove";
  if ("id" in request) return ledger.lines.some((line) => "id" in line && line.id === request.id);
  return request.kind === "rules" ? isSameData(ledger.rules, request.rules) : request.kind !== "remove";
}
