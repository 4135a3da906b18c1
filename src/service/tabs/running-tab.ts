import type { Advance } from "../ports";
import type { Request } from "../requests";
import type { Relay } from "./relay";
import { isLaterClaim, type Claim } from "./tab-channel";

/** Whether a request starts a journey or comes from a window. Macros, drags and players' rolls don't count. */
function isGivenByHand(request: Request): boolean {
  if (request.kind === "order" && request.order.kind === "navigatorRoll") return false;
  return request.kind === "start" || request.kind === "split" || ("seen" in request && request.seen !== undefined);
}

/** Tracks which tab is running each journey: the one that last moved the clock or gave it an order from a window. */
export class RunningTab {
  readonly #relay: Relay;
  /** The latest claims, by journey. The one under null is for the clock. A tab that has gone is named as "". */
  readonly #claims = new Map<string | null, Claim>();

  constructor(relay: Relay) {
    this.#relay = relay;
    const { channel, election } = relay;
    relay.onFinished((request) => {
      if ("journey" in request && isGivenByHand(request)) this.claim(request.journey);
    });
    channel.onMessage((message) => {
      if (message.kind === "runner" && isLaterClaim(message.claim, this.#claims.get(message.journey) ?? null))
        this.#claims.set(message.journey, message.claim);
    });
    // A new writer may be a new tab, which has heard none of the claims.
    election.onChange(() => {
      for (const [journey, claim] of this.#claims)
        if (claim.tab === channel.tab && !election.isWriter()) channel.send({ kind: "runner", journey, claim });
    });
    election.onGone((isGone) => this.#forget(isGone));
  }

  /** Returns the id of the tab that is running a journey, unless there is none or it has gone. */
  of(journey: string): string | undefined {
    return this.#latest([null, journey])?.tab || undefined;
  }

  /** A clock that runs by itself ticks in some GM's tab whatever that GM is doing, so small advances don't count. */
  onClock({ seconds, originTab }: Advance, minuteSeconds: number): void {
    if (originTab === this.#relay.channel.tab && Math.abs(seconds) > minuteSeconds) this.claim(null);
  }

  /** Makes this tab the one that runs a journey, or with null all of them. */
  claim(journey: string | null): void {
    const { channel, election } = this.#relay;
    const rivals = journey === null ? [null, ...this.#claims.keys()] : [journey];
    const isHeld = rivals.every((key) => this.#latest([null, key])?.tab === channel.tab);
    // A user who may not change settings can't move the clock, and so could not travel a step.
    if (isHeld || !election.canWrite()) return;
    const claim = channel.claimAfter(this.#latest([...this.#claims.keys()]));
    this.#claims.set(journey, claim);
    channel.send({ kind: "runner", journey, claim });
  }

  #forget(isGone: (claim: Claim) => boolean): void {
    for (const [journey, claim] of this.#claims) if (isGone(claim)) this.#claims.set(journey, { ...claim, tab: "" });
  }

  #latest(keys: (string | null)[]): Claim | null {
    return keys
      .flatMap((key) => this.#claims.get(key) ?? [])
      .reduce<Claim | null>((latest, claim) => (isLaterClaim(claim, latest) ? claim : latest), null);
  }
}
