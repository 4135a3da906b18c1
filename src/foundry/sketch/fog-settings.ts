import * as v from "valibot";
import { connection, OWN_UPDATE } from "../connection";
import { flagAt } from "../read-flags";
import { withSettingsLock } from "../settings-lock";
import { deletion, updateFlags, type FlagChange } from "../update-flags";
import { automaticReveals, isAutomaticReveal, revealsAround } from "./world-explorer";

// Switches off what would uncover the map around a party's token, and puts it back. What was changed is kept in a flag
// of the scene.

export type FogSource = "vision" | "worldExplorer";

const FLAG = "fogSettings";

const switchedOffSchema = v.object({
  /** The ids of the tokens whose vision was on. */
  tokens: v.array(v.string()),
  /** World Explorer's settings, and the values that they had. */
  flags: v.array(v.tuple([v.pipe(v.string(), v.check(isAutomaticReveal)), v.unknown()])),
});

function readSwitchedOff(scene: Scene): v.InferOutput<typeof switchedOffSchema> {
  const stored = flagAt(scene, `astray.${FLAG}`);
  return v.is(switchedOffSchema, stored) ? stored : { tokens: [], flags: [] };
}

function sources(hasVision: boolean, hasWorldExplorer: boolean): FogSource[] {
  return [...(hasVision ? (["vision"] as const) : []), ...(hasWorldExplorer ? (["worldExplorer"] as const) : [])];
}

/** Returns what would uncover the cells that a token stands in. A scene with no grid has no players' map to offer. */
export function fogSourcesOf(token: TokenDocument | undefined): FogSource[] {
  const scene = token?.parent;
  if (!token || !scene || scene.grid.isGridless) return [];
  return sources(scene.tokenVision && token.sight.enabled, revealsAround(token) && automaticReveals(scene).length > 0);
}

export function switchedOffSources(scene: Scene): FogSource[] {
  const { tokens, flags } = readSwitchedOff(scene);
  return sources(tokens.length > 0, flags.length > 0);
}

async function setVision(token: TokenDocument, enabled: boolean): Promise<void> {
  await connection.guard(() => token.update({ sight: { enabled } }, { render: true, ...OWN_UPDATE }));
}

/** Switches off World Explorer's part, and notes all that is to be put back, in one write. */
async function recordSwitchedOff(scene: Scene, token: TokenDocument, found: FogSource[]): Promise<void> {
  const earlier = readSwitchedOff(scene);
  const flags = found.includes("worldExplorer") ? automaticReveals(scene) : [];
  const record = {
    tokens: [...new Set([...earlier.tokens, ...(found.includes("vision") && token.id ? [token.id] : [])])],
    flags: [...new Map([...earlier.flags, ...flags])],
  };
  const switchedOff = flags.map(([path, value]): FlagChange => [path, value === true ? false : 0]);
  await updateFlags(scene, [[`astray.${FLAG}`, record], ...switchedOff]);
}

/** Returns what it has switched off. */
export async function switchOffFogSources(token: TokenDocument): Promise<FogSource[]> {
  const [scene, found] = [token.parent, fogSourcesOf(token)];
  if (!scene || found.length === 0) return [];
  // The record is saved first, so that nothing is switched off that can't be put back.
  await withSettingsLock(() => recordSwitchedOff(scene, token, found));
  if (found.includes("vision")) await setVision(token, false);
  return found;
}

export function restoreFogSources(scene: Scene): Promise<void> {
  return withSettingsLock(async () => {
    const { tokens, flags } = readSwitchedOff(scene);
    for (const token of scene.tokens.filter(({ id }) => tokens.some((each) => each === id)))
      await setVision(token, true);
    await updateFlags(scene, [...flags, deletion("astray", FLAG)]);
  });
}
