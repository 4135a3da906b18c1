import type { Order, OrderOf } from "../core/journey/orders";
import type { StoredRules } from "../core/rules/catalogue";
import type { Rules } from "../core/rules/rules";

/** Work for the tab that writes. `clock` is the world time at which it was asked for. */
export type Request = { clock: number } & (
  | { kind: "catchUp" }
  | { kind: "start"; journey: string; rules: StoredRules; seed: string; order: OrderOf<"start"> }
  | { kind: "order"; id: string; journey: string; order: Order; at?: number }
  | { kind: "undo"; id: string; journey: string }
  | { kind: "rules"; journey: string; rules: Rules }
  | { kind: "remove"; journey: string }
);

/** Resolves once the work is stored, this tab's ledgers show it, and its card is posted. */
export type Send = (request: Request) => Promise<void>;
