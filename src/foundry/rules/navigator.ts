import { isBlank, shown } from "../../core/input/typed";
import { readFields, readText } from "../../core/input/values";
import { Refusal } from "../../core/refusal";
import { actorOf, bonusOf, type Navigator } from "./actors";

/** Where each game system's roll data has the whole Survival modifier. */
const SURVIVAL = new Map([
  ["dnd5e", "skills.sur.total"],
  ["pf1", "skills.sur.mod"],
  ["pf2e", "actor.skills.survival.mod"],
]);
const PATH_CHARACTERS = 200;

export function presetPath(): string {
  return SURVIVAL.get(game.system.id) ?? "";
}

/** Takes an actor, its uuid, or `{ actor, path }`. */
export function readNavigator(value: unknown): Navigator {
  const isPair = typeof value === "object" && !(value instanceof Actor);
  const given = isPair ? readFields("navigator", value, ["actor", "path"]) : { actor: value };
  const actor = actorOf(given.actor);
  if (!actor) throw new Refusal("noSuchActor", { field: "navigator", value: shown(given.actor) });
  const field = "navigator.path";
  // In a roll's formula the same path starts with @.
  const path = isBlank(given.path) ? presetPath() : readText(field, given.path, PATH_CHARACTERS).replace(/^@/, "");
  if (!path) throw new Refusal("noBonusPath", { field });
  const navigator = { actor: actor.uuid, path };
  if (bonusOf(navigator) === null) throw new Refusal("noBonusThere", { field, value: path, actor: actor.name });
  return navigator;
}
