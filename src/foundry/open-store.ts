import type { Line } from "../core/ledger/lines";
import type { Store } from "../service/ports";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "astray.journeys": string;
  }
}

/** Every journey in one world setting. */
export async function openStore(): Promise<Store> {
  const listeners: (() => void)[] = [];
  let journeys = new Map<string, readonly Line[]>();
  let posted: Record<string, number> = {};
  const load = (): void => {
    const stored = JSON.parse(game.settings.get("astray", "journeys").slice(1) || '{"journeys":[],"posted":{}}');
    const fresh = new Map<string, readonly Line[]>(stored.journeys);
    for (const [id, lines] of journeys) if (fresh.get(id)?.length === lines.length) fresh.set(id, lines);
    journeys = fresh;
    posted = stored.posted;
    for (const listener of listeners) listener();
  };
  const save = async (next: Map<string, readonly Line[]>, count = posted): Promise<void> => {
    await game.settings.set("astray", "journeys", `#${JSON.stringify({ journeys: [...next], posted: count })}`);
  };
  game.settings.register("astray", "journeys", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange: load,
  });
  load();
  return {
    journeys: () => journeys,
    write: (id, lines) => save(new Map(journeys).set(id, lines)),
    remove: (id) => save(new Map([...journeys].filter(([key]) => key !== id))),
    cardsPosted: (id) => posted[id] ?? 0,
    setCardsPosted: (id, count) => save(journeys, { ...posted, [id]: count }),
    onChange: (listener) => void listeners.push(listener),
  };
}
