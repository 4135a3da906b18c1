import type { Order, OrderOf } from "../core/journey/orders";

/** Work for the tab that writes. `clock` is the world time at which it was asked for. */
export type Request = { clock: number } & (
  | { kind: "catchUp" }
  | { kind: "start"; journey: string; rules: string; seed: string; order: OrderOf<"start"> }
  | { kind: "order"; id: string; journey: string; order: Order; at?: number }
  | { kind: "undo"; id: string; journey: string }
  | { kind: "remove"; journey: string }
);

/** Resolves once the work is stored, this tab's ledgers show it, and its card is posted. */
export type Send = (request: Request) => Promise<void>;
