import { observe } from "../journey/conditions";
import { recordEnd } from "../journey/leg";
import type { Observed, Party } from "../journey/party";
import { marksAt } from "../map/site";
import type { World } from "../world";
import { engineOf, entryAt, type Ledger } from "./ledger";
import { isRewound, partyAtTime } from "./whereabouts";

/**
 * Returns the party for showing its conditions, which are read as it sets out. While it stands in a cell, they are that
 * cell's as the map has it now. With the clock turned back, they are as the party found them.
 */
export function partyOnPresentGround(ledger: Ledger, now: number, world: World): Party {
  const party = partyAtTime(ledger, now);
  if (!party.plan.byCells || !party.site || now < recordEnd(entryAt(ledger, now))) return party;
  const painted = isRewound(ledger, now) ? undefined : marksAt(world.surroundingsOf(party).ground, party.actual);
  const ofMap = ([, { source }]: [string, Observed[string]]): boolean => source === "map";
  const present = Object.entries(observe(party, engineOf(ledger, world), painted ?? party.site)).filter(ofMap);
  const others = Object.entries(party.observed).filter((each) => !ofMap(each));
  return { ...party, observed: Object.fromEntries([...present, ...others]) };
}
