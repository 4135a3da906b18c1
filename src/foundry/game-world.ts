import type { Party } from "../core/journey/party";
import type { GameLookup } from "../core/orders/define-order";
import type { Surroundings, World } from "../core/world";
import { timesBeforeJumps } from "./clock/advances";
import { interludes } from "./clock/watch-interludes";
import { worldClock } from "./clock/world-clock";
import { encounterTablesOf } from "./encounter-tables/stored-tables";
import { groundOf } from "./map/ground-cache";
import { linkToken, startToken } from "./map/link-token";
import { sceneOf } from "./map/read-scene";
import { connectedOwners } from "./rolls/navigator-player";
import { bonusOf, readNavigator } from "./rules/navigator";
import { ruleSets } from "./rules/rule-sets";

function surroundings(party: Party): Surroundings {
  const { map, plan } = party;
  return {
    // A party with no token gets the weather of the active scene, which is the one that the players are looking at.
    weather: worldClock.weather(map ? sceneOf(map) : (game.scenes.active ?? null)),
    ground: map && groundOf(map),
    navigatorBonus: plan.navigator && bonusOf(plan.navigator),
    hasNavigatorPlayer: plan.navigator !== null && connectedOwners(plan.navigator.actor).length > 0,
    encounterTables: encounterTablesOf(map && sceneOf(map)),
  };
}

/** Reads from Foundry what the core needs to know about the game world. Implements `ReadWorld`. */
export function readWorld(): World {
  const cache = new Map<string, Surroundings>();
  return {
    calendar: worldClock.calendar(),
    pauses: worldClock.pauses(),
    timesBeforeJumps: timesBeforeJumps(),
    interludes: interludes(),
    activeScene: game.scenes.active?.id ?? undefined,
    daylight: (time) => worldClock.daylight(time),
    surroundingsOf(party) {
      const { map, plan } = party;
      const frame = map && [
        map.token,
        map.origin.x,
        map.origin.y,
        map.pixelsPerMile,
        map.northDegrees,
        map.milesPerCell,
      ];
      const key = `${frame}/${plan.navigator?.actor}/${plan.navigator?.path}`;
      const found = cache.get(key) ?? surroundings(party);
      cache.set(key, found);
      return found;
    },
  };
}

export const lookup: GameLookup = {
  rules: ruleSets,
  token: linkToken,
  startToken,
  cells: (map) => groundOf(map)?.cells ?? null,
  navigator: readNavigator,
};
