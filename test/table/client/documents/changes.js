import { request } from "../connection.js";
import { fromUuidSync } from "./uuid.js";

/** The `pre…` hooks run only on the tab that makes the change. They may veto it, or add to its options. */
export function mayProceed(stage, options, document, ...data) {
  return options.noHook || Hooks.call(stage + document.documentName, document, ...data, options, game.userId);
}

export async function send({ documentName }, action, items, { parent, ...options }) {
  if (!items.length) return [];
  const body = { documentName, action, items, options, parentUuid: parent?.uuid };
  return request("modifyDocuments", body, applyChange).catch((error) => {
    ui.notifications?.error(error.message, { console: false });
    throw error;
  });
}

const ACTIONS = {
  create({ type, collection, parent }, source) {
    const document = new type(source, { parent });
    collection.set(document.id, document);
    return [document];
  },
  update({ collection }, changes) {
    const document = collection.get(changes._id);
    document?.updateSource(changes);
    return [document, changes];
  },
  delete({ collection }, id) {
    const document = collection.get(id);
    collection.delete(id);
    return [document];
  },
};

/** Applies a batch that the server has accepted, from this tab or another, and then fires its hooks. */
export function applyChange({ documentName, action, items, options, userId, parentUuid }) {
  const type = CONFIG[documentName].documentClass;
  const parent = fromUuidSync(parentUuid);
  if (parentUuid && !parent) return [];
  if (parent) options.parent = parent;
  const place = { type, parent, collection: type.collectionIn(parent) };
  const applied = items.map((item) => ACTIONS[action](place, item)).filter(([document]) => document);
  for (const [document, ...changes] of applied) {
    try {
      document.onChange({ action, changes: changes[0], options, userId });
    } catch (error) {
      reportError(error);
    }
    Hooks.callAll(action + documentName, document, ...changes, options, userId);
  }
  for (const [document] of applied) document.afterHooks({ options, userId });
  return applied.map(([document]) => document);
}
