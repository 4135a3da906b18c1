/** A browser that blocks third-party cookies denies storage to the player's frame, which then keeps it in memory. */
export function openClientStorage() {
  try {
    return localStorage;
  } catch {
    const items = new Map();
    return {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, String(value)),
      removeItem: (key) => void items.delete(key),
    };
  }
}
