const PATIENCE_MS = 10_000;

/** When the connection drops, Foundry's calls never settle, and that would hold up every write after them. */
export function inTime<Answer>(call: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(game.i18n.localize("ASTRAY.Safekeeping.noAnswer"))), PATIENCE_MS);
    void call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
