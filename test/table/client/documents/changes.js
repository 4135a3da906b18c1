import { request } from "../connection.js";

/** The `pre…` hooks run only on the tab that makes the change. They may veto it, or add to its options. */
export function mayProceed(stage, options, document, ...data) {
  return options.noHook || Hooks.call(stage + document.documentName, document, ...data, options, game.userId);
}

export async function send({ documentName }, action, items, options) {
  if (!items.length) return [];
  return request("modifyDocuments", { documentName, action, items, options }, applyChange).catch((error) => {
    ui.notifications?.error(error.message, { console: false });
    throw error;
  });
}

const ACTIONS = {
  create(type, source) {
    const document = new type(source);
    type.collection.set(document.id, document);
    return [document];
  },
  update(type, changes) {
    const document = type.collection.get(changes._id);
    document?.updateSource(changes);
    return [document, changes];
  },
  delete(type, id) {
    const document = type.collection.get(id);
    type.collection.delete(id);
    return [document];
  },
};

/** Applies a batch that the server has accepted, from this tab or another, and then fires its hooks. */
export function applyChange({ documentName, action, items, options, userId }) {
  const type = CONFIG[documentName].documentClass;
  const applied = items.map((item) => ACTIONS[action](type, item)).filter(([document]) => document);
  for (const [document, ...changes] of applied) {
    try {
      document.onChange({ action, changes: changes[0], options, userId });
    } catch (error) {
      reportError(error);
    }
    Hooks.callAll(action + documentName, document, ...changes, options, userId);
  }
  return applied.map(([document]) => document);
}
