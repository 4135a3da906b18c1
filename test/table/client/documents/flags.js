/** Where a flag is, within a document's `flags`. */
export function flagPath(scope, key) {
  if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) return `${scope}.${key}`;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}
