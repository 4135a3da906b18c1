import type { Clock } from "../ports";
import type { Relay } from "./relay";

/**
 * Returns a clock that has the writer make its advances, one after another. Foundry adds an advance to the time that
 * its own tab knows, so of two tabs that advance at once, the one with the shorter advance could turn the clock back.
 */
export function sharedClock(relay: Relay, clock: Clock): Clock {
  const { tab, net } = relay.channel;
  return {
    now: () => clock.now(),
    calendar: () => clock.calendar(),
    advance(seconds) {
      // The writer must not move the clock for a user whom Foundry would refuse.
      if (!net.mayWrite()) return clock.advance(seconds);
      const now = clock.now();
      return relay.send({ kind: "advance", requestedAt: now, until: now + seconds, originTab: tab });
    },
  };
}
