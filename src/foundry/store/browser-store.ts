import type { BrowserKeyStore } from "../../service/store/ports";

interface BrowserState {
  keys: string[];
  /** The labels of the keys whose recovery code the GM has been asked to keep. */
  asked: string[];
  /** The labels of the keys whose recovery code the GM says they have kept. */
  kept: string[];
  /** Whether the first-run hint has been given, or was not needed. */
  hinted: boolean;
}

/** All the worlds at one address share a client setting, so it holds a separate state for each world's id. */
function allWorlds(): Record<string, unknown> {
  return { ...game.settings.get("astray", "browser") };
}

function stateOf(stored: unknown): BrowserState {
  const { keys, asked, kept, hinted }: Record<string, unknown> = Object(stored);
  const texts = (list: unknown): string[] => [list].flat().filter((text) => typeof text === "string");
  return { keys: texts(keys), asked: texts(asked), kept: texts(kept), hinted: hinted === true };
}

export function browserState(): BrowserState {
  return stateOf(allWorlds()[game.world.id]);
}

/** Joins one list from every world's state. A world that was duplicated has a new id, but the keys of its original. */
export function inAnyWorld(list: "keys" | "asked" | "kept"): string[] {
  return Object.values(allWorlds()).flatMap((stored) => stateOf(stored)[list]);
}

export async function updateBrowserState(changes: Partial<BrowserState>): Promise<void> {
  await game.settings.set("astray", "browser", { ...allWorlds(), [game.world.id]: { ...browserState(), ...changes } });
}

/** A key is stored once, under the world in which this browser first had it. */
export const browserKeyStore: BrowserKeyStore = {
  read: () => inAnyWorld("keys"),
  write(keys) {
    const stored = inAnyWorld("keys");
    return updateBrowserState({ keys: [...browserState().keys, ...keys.filter((key) => !stored.includes(key))] });
  },
};
