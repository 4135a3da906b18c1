import * as v from "valibot";
import type { NewId, Sealer } from "../ports";
import { requestSchema } from "../requests";

/** What the GM tabs need of the world outside in order to work together. */
export interface Network {
  user: string;
  newId: NewId;
  /** Reaches every other client, players too, in the order sent. */
  emit(sealed: string): void;
  /** `user` is the sender, as the server names them. */
  listen(listener: (sealed: unknown, user: string) => void): void;
  /** Calls back when a user's last tab has gone. */
  onLeave(listener: (user: string) => void): void;
  isGm(user: string): boolean;
  hasOtherGms(): boolean;
  mayWrite(): boolean;
  /** Real time, in milliseconds, on which the tabs roughly agree. */
  now(): number;
  later(milliseconds: number, run: () => void): void;
}

const claimSchema = v.object({ term: v.number(), tab: v.string(), user: v.string() });
/** A tab's claim to a job that only one may have. */
export type Claim = v.InferOutput<typeof claimSchema>;

export function outranks(claim: Claim, other: Claim | null): boolean {
  return !other || claim.term > other.term || (claim.term === other.term && claim.tab > other.tab);
}

const details = v.record(v.string(), v.union([v.string(), v.number()]));
const outcomeSchema = v.union([
  /** How many lines each journey then had. */
  v.object({ lines: v.record(v.string(), v.number()) }),
  v.object({ code: v.string(), details }),
  v.object({ error: v.string() }),
]);
export type Outcome = v.InferOutput<typeof outcomeSchema>;

const messageSchema = v.variant("kind", [
  v.object({ kind: v.literal("writer"), claim: claimSchema }),
  v.object({ kind: v.literal("asker"), claim: claimSchema }),
  v.object({ kind: v.literal("gone"), tab: v.string() }),
  v.object({
    kind: v.literal("call"),
    id: v.string(),
    to: v.nullable(claimSchema),
    sent: v.number(),
    request: requestSchema,
  }),
  /** With no outcome, the writer is still at work on it. */
  v.object({ kind: v.literal("answer"), id: v.string(), outcome: v.nullable(outcomeSchema) }),
]);
export type Message = v.InferOutput<typeof messageSchema>;

/** Sealed talk between GM tabs. A message is sealed for its sender, so nobody else can repeat it. */
export class Link {
  readonly tab: string;
  readonly net: Network;
  readonly sealer: Sealer;
  readonly #listeners: ((message: Message) => void)[] = [];

  constructor(net: Network, sealer: Sealer) {
    this.tab = net.newId();
    this.net = net;
    this.sealer = sealer;
    // Opening can wait for a key, and messages must keep their order.
    let inbox: Promise<unknown> = Promise.resolve();
    net.listen((sealed, user) => {
      const open = async (): Promise<void> => {
        const opened = v.safeParse(messageSchema, await sealer.open(user, sealed));
        if (opened.success) for (const listener of this.#listeners) listener(opened.output);
      };
      if (net.isGm(user)) inbox = inbox.then(open, open);
    });
  }

  say(message: Message): void {
    if (this.sealer.hasKey()) this.net.emit(this.sealer.seal(this.net.user, message));
  }

  listen(listener: (message: Message) => void): void {
    this.#listeners.push(listener);
  }

  claimAfter(last: Claim | null): Claim {
    return { term: Math.max(this.net.now(), (last?.term ?? 0) + 1), tab: this.tab, user: this.net.user };
  }
}
