import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../shared/allowed-html.js";
import { isValidId, randomID } from "../shared/ids.js";
import { mergeObject } from "../shared/objects.js";
import { isGM, USER_ROLES } from "../shared/permissions.js";
import { WORLD_TYPES } from "./world-documents.js";

const ALLOW_LIST = {
  allowedTags: ALLOWED_TAGS,
  allowedAttributes: ALLOWED_ATTRIBUTES,
  allowedSchemes: ALLOWED_SCHEMES,
};

const TYPES = {
  ...WORLD_TYPES,
  Setting: {
    collection: "settings",
    permits(world, user, setting) {
      if (setting.user === user._id) return true;
      if (setting.key === "core.permissions") return user.role === USER_ROLES.GAMEMASTER;
      return (setting.key === "core.time" && isGM(user)) || world.can(user, "SETTINGS_MODIFY");
    },
  },
  ChatMessage: {
    collection: "messages",
    clean(data) {
      const html = ["content", "flavor"].filter((field) => field in data);
      return { ...data, ...Object.fromEntries(html.map((field) => [field, sanitizeHtml(data[field], ALLOW_LIST)])) };
    },
    permits: (world, user, message) => isGM(user) || message.author === user._id,
  },
};

const ACTIONS = {
  create({ documents, type, user, options, demand }, data) {
    const _id = options.keepId && data._id ? data._id : randomID();
    if (!isValidId(_id)) throw new Error("_id: must be a valid 16-character alphanumeric ID");
    const created = { ...type.clean(data), _id, _stats: { createdTime: Date.now(), ...modifiedBy(user) } };
    demand(created);
    if (documents.has(_id)) demand(documents.get(_id));
    documents.set(_id, created);
    return created;
  },
  update({ documents, type, user, demand, find }, data) {
    const changes = { ...type.clean(data), _stats: modifiedBy(user) };
    const updated = mergeObject(find(data._id), changes, { inplace: false, performDeletions: true });
    demand(find(data._id));
    demand(updated);
    documents.set(data._id, updated);
    return changes;
  },
  delete({ documents, demand, find }, id) {
    demand(find(id));
    documents.delete(id);
    return id;
  },
};

function modifiedBy(user) {
  return { modifiedTime: Date.now(), lastModifiedBy: user._id };
}

/** Applies one batch, wholly or not at all, and returns what every client is then told. */
export function modifyDocuments(world, user, { documentName, action, items, options, parentUuid }) {
  const type = { clean: (data) => data, ...TYPES[documentName] };
  const holder = type.parent ? world.state[type.parent].find(({ _id }) => parentUuid.endsWith(_id)) : world.state;
  if (!holder) throw new Error(`The parent ${parentUuid} does not exist!`);
  const documents = new Map(holder[type.collection].map((source) => [source._id, source]));
  const demand = (source) => {
    if (type.permits(world, user, source, { action, items })) return;
    throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${source._id}]`);
  };
  const find = (id) => {
    if (!documents.has(id)) throw new Error(`${documentName} "${id}" does not exist!`);
    return documents.get(id);
  };

  const results = items.map((item) => ACTIONS[action]({ documents, type, user, options, demand, find }, item));
  holder[type.collection] = [...documents.values()];
  world.save();
  return { documentName, action, items: results, options, parentUuid, userId: user._id };
}
