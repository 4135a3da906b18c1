import type { Engine, Moment } from "./engine";
import { finishLeg } from "./finish-leg";
import { isAtObstacle, liftStop } from "./party-state";
import { withPlannedLeg } from "./plan-leg";
import { prepareLeg } from "./prepare-leg";

/** Whether a party that has stopped at an obstacle would stop at one again within a minute, if it simply went on. */
export function isBlockedAtOnce({ time, party }: Moment, journeyEngine: Engine): boolean {
  const engine = { ...journeyEngine, isDryRun: true };
  const { march, party: prepared } = prepareLeg({ time, party: liftStop(party) }, engine);
  const planned = withPlannedLeg(prepared, march, engine);
  const { leg } = planned;
  const isAtOnce = leg.until - march.from < engine.calendar.minuteSeconds;
  return isAtOnce && isAtObstacle(finishLeg({ time: march.from, party: planned }, leg).party);
}
