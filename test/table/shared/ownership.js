import { isGM } from "./permissions.js";

export const DOCUMENT_OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

export function ownershipLevel(user, source) {
  if (isGM(user)) return DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  return source?.ownership?.[user._id] ?? source?.ownership?.default ?? DOCUMENT_OWNERSHIP_LEVELS.NONE;
}

export function owns(user, source) {
  return ownershipLevel(user, source) === DOCUMENT_OWNERSHIP_LEVELS.OWNER;
}
