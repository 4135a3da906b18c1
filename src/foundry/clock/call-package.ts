import type { ClockId } from "./adapters/adapter";

const failed = new Set<ClockId>();

/**
 * Calls another package's code and returns the result, or undefined if it throws. The GM is warned once per package.
 */
export function callPackage<Answer>(id: ClockId, call: () => Answer): Answer | undefined {
  try {
    return call();
  } catch (error) {
    if (failed.has(id)) return undefined;
    failed.add(id);
    const text = game.i18n.format("ASTRAY.Clock.failed", { clock: game.i18n.localize(`ASTRAY.Clock.name.${id}`) });
    console.warn(text, error);
    ui.notifications.warn(foundry.utils.escapeHTML(text), { console: false });
    return undefined;
  }
}

export function failedClocks(): ClockId[] {
  return [...failed];
}

/** Throws for a value from another package that makes no sense, so that `callPackage` treats it as a failure. */
export function rejectAnswer(answer: unknown): never {
  throw new Error(`Its answer makes no sense: ${JSON.stringify(answer)}`);
}
