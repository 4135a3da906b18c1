import { modifyDocuments } from "./documents.js";
import { USERS } from "./world.js";

/** Makes the further changes that follow from one, which need no permission, and returns them. */
export function consequences(world, { documentName, action, items, options, userId }) {
  const apply = (request) => ({ ...modifyDocuments(world, USERS.gm, { options: {}, ...request }), userId });

  if (documentName === "Combat" && action === "update" && options.worldTime?.delta) {
    const { delta, ...rest } = options.worldTime;
    const stored = world.setting("core.time");
    const value = String(Number(stored?.value ?? 0) + delta);
    const item = stored ? { _id: stored._id, value } : { key: "core.time", value, user: null };
    return [apply({ documentName: "Setting", action: stored ? "update" : "create", items: [item], options: rest })];
  }

  const activated = documentName === "Scene" && items.findLast((item) => item.active);
  const others = activated ? world.state.scenes.filter(({ _id, active }) => active && _id !== activated._id) : [];
  if (!others.length) return [];
  return [apply({ documentName, action: "update", items: others.map(({ _id }) => ({ _id, active: false })) })];
}
