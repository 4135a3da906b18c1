import * as v from "valibot";
import { readText } from "../../core/input/values";
import { refuseUnless } from "../../core/refusal";
import { SITE_NAME_CHARACTERS, siteSchema, type Site, type StoredSite } from "../../core/sketch/sites";
import { flagAt } from "../read-flags";
import { deletion, updateFlags, type FlagChange } from "../update-flags";
import { isCopiedSketch } from "./read-sketch";
import { SITES_KEY } from "./sketch-flags";

// Reads and saves the sites on the players' map. Each has a key of its own, so two GMs can add one at the same time.

const FLAG = `astray.${SITES_KEY}`;

export function readSites(scene: Scene): Site[] {
  const entries = isCopiedSketch(scene) ? [] : Object.entries<unknown>(Object(flagAt(scene, FLAG)));
  return entries.flatMap(([id, site]) => (v.is(siteSchema, site) ? { ...site, id } : []));
}

export function readSiteName(value: unknown): string {
  const name = readText("name", value, SITE_NAME_CHARACTERS);
  refuseUnless(name !== "", "empty", "name");
  return name;
}

/** A drawing has at most one site. */
export function siteIdOf(drawing: string): string {
  return drawing.replace(/\W/g, "_");
}

export function addSite(scene: Scene, site: StoredSite): Promise<void> {
  const id = "drawing" in site ? siteIdOf(site.drawing) : foundry.utils.randomID();
  return updateFlags(scene, [[`${FLAG}.${id}`, site]]);
}

/** Renames some sites, or with null takes them off. One that another GM has taken off stays off. */
export async function changeSites(scene: Scene, ids: readonly string[], name: string | null): Promise<void> {
  const changes = readSites(scene)
    .filter(({ id }) => ids.includes(id))
    .map(({ id, ...site }): FlagChange => (name === null ? deletion(FLAG, id) : [`${FLAG}.${id}`, { ...site, name }]));
  if (changes.length > 0) await updateFlags(scene, changes);
}
