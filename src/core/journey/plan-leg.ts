import { marksAt } from "../map/site";
import type { March } from "../schedule";
import { cellsToMoveBy, cellTravelOf } from "./cell-move";
import type { Engine } from "./engine";
import { partyAt } from "./leg";
import { forkOf } from "./navigation";
import type { Leg, Party } from "./party";
import { withSearchBegun } from "./search";
import { withCellLeg } from "./walk/cell-leg";
import { planFreeLeg, planWalkToFork } from "./walk/free-leg";
import { legSpan, type LegSpan } from "./walk/leg-timing";
import { turnedAside } from "./walk/turn-aside";
import { asWalkedBefore, mapDigest } from "./walked-before";

function withFreeLeg(before: Party, span: LegSpan, engine: Engine): Party & { leg: Leg } {
  const [party, fork] = [{ ...before, cellTravel: null }, forkOf(before)];
  return {
    ...party,
    leg: fork?.returning ? planWalkToFork(party, fork, span, engine) : planFreeLeg(party, span, engine),
  };
}

/** Returns the party with its next leg planned, up to the end of the marching hour or to whatever cuts it short. */
export function withPlannedLeg(prepared: Party, march: March, engine: Engine): Party & { leg: Leg } {
  const before = turnedAside(withSearchBegun(prepared, engine.calendar), engine);
  const span = legSpan(before, march, engine.calendar);
  const cells = cellsToMoveBy(before, engine);
  const planned = cells ? withCellLeg(before, cells, span, engine) : withFreeLeg(before, span, engine);
  const { ground } = engine.surroundingsOf(before);
  if (!ground || engine.isDryRun) return planned;
  const siteAtEnd = marksAt(ground, partyAt({ time: span.from, party: planned }, Infinity).actual);
  const party = asWalkedBefore(planned, cellTravelOf(before).paid, span, engine) ?? {
    ...planned,
    leg: { ...planned.leg, siteAtEnd },
  };
  return { ...party, leg: { ...party.leg, mapDigest: mapDigest(party, engine) } };
}
