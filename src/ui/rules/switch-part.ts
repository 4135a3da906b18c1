// A menu or a tick can replace a whole part of a draft, such as a table. The part is remembered, so that it comes back
// if the GM chooses it again.

/** By the object that held them: the parts that were replaced, each under the name of the choice that it stood for. */
const remembered = new WeakMap<object, object>();

/** Remembers `owner[key]` under the choice `from`, and returns what was remembered under `to`, or else `fresh`. */
export function switchPart<Owner extends object, Key extends keyof Owner & string>(
  owner: Owner,
  key: Key,
  [from, to]: [from: string, to: string],
  fresh: Owner[Key],
): Owner[Key] {
  const parts = { ...remembered.get(owner), [`${key}/${from}`]: owner[key] };
  remembered.set(owner, parts);
  return `${key}/${to}` in parts ? Reflect.get(parts, `${key}/${to}`) : fresh;
}
