const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** Not fit for secrets, and neither is Foundry's. */
export function randomID(length = 16) {
  return Array.from({ length }, () => LETTERS[Math.floor(Math.random() * LETTERS.length)]).join("");
}

export function isValidId(id) {
  return typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
}
