/**
 * Makes each of the space-separated `names` that `object` lacks throw when it is read. They are the parts that real
 * Foundry has, so that a module can't take "undefined" here for what it would find there.
 */
export function withMissing(label, object, names) {
  for (const name of names.trim().split(/\s+/)) {
    if (name in object) continue;
    Object.defineProperty(object, name, { configurable: true, get: () => notProvided(`${label}.${name}`) });
  }
  return object;
}

export function notProvided(what) {
  throw new Error(`${what} exists in Foundry, but the practice table does not provide it.`);
}
