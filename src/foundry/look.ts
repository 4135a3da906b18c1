import type { Party } from "../core/journey/party";
import type { Surroundings, World } from "../core/world";
import { departures } from "./clock/advances";
import { worldClock as clock } from "./clock/world-clock";
import { groundOf, sceneOf } from "./map/read-scene";
import { bonusOf } from "./rules/actors";

function surroundings(party: Party): Surroundings {
  const { map, plan } = party;
  return {
    // A party with no token is taken to be where the players are looking.
    weather: clock.weather(map ? sceneOf(map) : (game.scenes.active ?? null)),
    ground: map && groundOf(map, party.believed),
    navigatorBonus: plan.navigator && bonusOf(plan.navigator),
  };
}

export function look(): World {
  const seen = new Map<string, Surroundings>();
  return {
    calendar: clock.calendar(),
    pauses: clock.pauses(),
    departures: departures(),
    daylight: (time) => clock.daylight(time),
    around(party) {
      const { map, plan } = party;
      const frame = map && [map.token, map.origin.x, map.origin.y, map.northDegrees, map.milesPerCell];
      const key = `${frame}/${plan.navigator?.actor}/${plan.navigator?.path}`;
      const found = seen.get(key) ?? surroundings(party);
      seen.set(key, found);
      return found;
    },
  };
}
