import * as v from "valibot";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "astray.browser": ObjectConstructor;
  }
}

const notesSchema = v.object({
  keys: v.fallback(v.array(v.string()), []),
  /** The labels of the keys whose recovery code the GM was asked to keep, and of those that they say they have kept. */
  asked: v.fallback(v.array(v.string()), []),
  kept: v.fallback(v.array(v.string()), []),
  /** Whether the first-run hint has been given, or was not needed. */
  hinted: v.fallback(v.boolean(), false),
});

export type BrowserNotes = v.InferOutput<typeof notesSchema>;

export function registerBrowserNotes(): void {
  game.settings.register("astray", "browser", { scope: "client", config: false, type: Object, default: {} });
}

/** Every world at one address shares a client setting, so it is kept by world. */
function allWorlds(): Record<string, unknown> {
  return { ...game.settings.get("astray", "browser") };
}

export function browserNotes(): BrowserNotes {
  return v.parse(v.fallback(notesSchema, { keys: [], asked: [], kept: [], hinted: false }), allWorlds()[game.world.id]);
}

export async function noteInBrowser(changes: Partial<BrowserNotes>): Promise<void> {
  await game.settings.set("astray", "browser", { ...allWorlds(), [game.world.id]: { ...browserNotes(), ...changes } });
}
