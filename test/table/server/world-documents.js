import { owns } from "../shared/ownership.js";
import { isGM } from "../shared/permissions.js";

const byId = (sources, id) => sources.find(({ _id }) => _id === id);
const gmOnly = (world, user) => isGM(user);
const TURN_FIELDS = ["_id", "round", "turn"];

/** Who may change the documents of the map and of combat. A type with a `parent` is stored inside one of those. */
export const WORLD_TYPES = {
  Scene: { collection: "scenes", permits: gmOnly },
  Level: { parent: "scenes", collection: "levels", permits: gmOnly },
  Region: { parent: "scenes", collection: "regions", permits: gmOnly },
  Token: {
    parent: "scenes",
    collection: "tokens",
    permits: (world, user, token, { action }) =>
      action === "update" ? owns(user, byId(world.state.actors, token.actorId)) : isGM(user),
  },
  Actor: {
    collection: "actors",
    permits: (world, user, actor, { action }) => (action === "update" ? owns(user, actor) : isGM(user)),
  },
  Combat: {
    collection: "combats",
    permits: (world, user, combat, { action, items }) =>
      isGM(user) || (action === "update" && items.flatMap(Object.keys).every((key) => TURN_FIELDS.includes(key))),
  },
  Combatant: { parent: "combats", collection: "combatants", permits: gmOnly },
};
