import { packMetadata } from "./packs.js";
import { USERS, WORLD_ID } from "./world.js";

const BUILDS = { 13: 351, 14: 371 };

/** What a joining tab is sent: the whole world, whoever the user is. */
export function gameData({ world, manifest, options, user, activeUsers }) {
  return {
    userId: user._id,
    activeUsers,
    release: { generation: options.generation, build: BUILDS[options.generation], channel: "stable" },
    world: { id: WORLD_ID, title: "Practice table", system: options.system },
    system: { id: options.system, title: "No game system", version: "1.0.0" },
    modules: [{ ...manifest, active: true }],
    options: { language: `${options.lang}.core`, routePrefix: options.prefix || null },
    paused: world.state.paused ?? false,
    day: options.day,
    users: Object.values(USERS).map((fixed) => ({
      ...world.state.users.find(({ _id }) => _id === fixed._id),
      ...fixed,
    })),
    settings: world.state.settings,
    messages: world.state.messages,
    scenes: world.state.scenes,
    actors: world.state.actors,
    combats: world.state.combats,
    folders: world.state.folders,
    journal: world.state.journal,
    tables: world.state.tables,
    items: world.state.items,
    packs: world.state.packs.map(packMetadata),
    explored: world.state.explored[user._id] ?? {},
  };
}
