import { toNumber } from "../../core/input/typed";
import type { Plan } from "../../core/journey/party";

export type Navigator = NonNullable<Plan["navigator"]>;

/** An actor in a compendium doesn't count: it can't be read at once, and may be gone from memory later. */
function isInWorld(uuid: unknown): uuid is `${"Actor" | "Scene"}.${string}` {
  return typeof uuid === "string" && /^(Actor|Scene)\./.test(uuid);
}

export function worldActors(): Actor[] {
  const actors: unknown[] = game.actors.contents;
  return actors.filter((actor) => actor instanceof Actor);
}

export function actorOf(value: unknown): Actor | null {
  const uuid = value instanceof Actor ? value.uuid : value;
  const found: unknown = isInWorld(uuid) && fromUuidSync(uuid);
  return found instanceof Actor ? found : null;
}

export function bonusOf({ actor, path }: Navigator): number | null {
  try {
    const bonus = toNumber(foundry.utils.getProperty(actorOf(actor)?.getRollData() ?? {}, path));
    return Number.isFinite(bonus) ? bonus : null;
  } catch {
    // Roll data is the game system's code, and its failure must not hold up a journey.
    return null;
  }
}
