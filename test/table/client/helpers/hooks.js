const events = new Map();
let lastId = 0;

function run(entry, args) {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    console.error(`Error thrown in hooked function '${entry.fn.name}' for hook '${entry.hook}'.`, error);
  }
}

/** Handlers are never awaited, and one that throws doesn't stop the rest. */
export const Hooks = {
  get events() {
    return Object.fromEntries(events);
  },
  on(hook, fn, { once = false } = {}) {
    events.set(hook, [...(events.get(hook) ?? []), { hook, id: ++lastId, fn, once }]);
    return lastId;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, fnOrId) {
    const isKept = ({ id, fn }) => id !== fnOrId && fn !== fnOrId;
    events.set(hook, (events.get(hook) ?? []).filter(isKept));
  },
  call: (hook, ...args) => (events.get(hook) ?? []).every((entry) => run(entry, args) !== false),
  callAll(hook, ...args) {
    for (const entry of events.get(hook) ?? []) run(entry, args);
    return true;
  },
};
