import { actorOf } from "../rules/navigator";

/** By journey: the user whose prompt is open. They stay the one who is asked when another owner joins. */
export const promptedUsers = new Map<string, string>();
/** By journey: the GM whose tab opened that prompt and is waiting for its answer, for as long as they are connected. */
export const promptingGms = new Map<string, string>();

/** Returns the connected players who own an actor. One whose own character it is comes first. */
export function connectedOwners(uuid: string): User.Stored[] {
  const actor = actorOf(uuid);
  if (!actor) return [];
  const rank = (user: User.Stored): number => Number(user.character?.id !== actor.id);
  return game.users
    .filter((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"))
    .sort((a, b) => rank(a) - rank(b) || (a.id < b.id ? -1 : 1));
}

/** Returns the player who rolls for a journey's navigator, and the character's name. */
export function navigatorPlayer(journey: string, actor: string): { user: User.Stored; character: string } | undefined {
  const owners = connectedOwners(actor);
  const user = owners.find(({ id }) => id === promptedUsers.get(journey)) ?? owners[0];
  return user && { user, character: actorOf(actor)?.name ?? "" };
}
