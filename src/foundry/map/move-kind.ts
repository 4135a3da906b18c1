// Reads what Foundry says about a move of a token. docs/api-maps.md has the table of what each move means.

/** A walk is a drag or an arrow key. "none" leaves the token's place and size alone, as a change of elevation does. */
type MoveKind = "walk" | "undo" | "resize" | "none" | "other";

export function kindOfMove({ method, origin, destination, passed }: TokenDocument.MovementOperation): MoveKind {
  if (origin.width !== destination.width || origin.height !== destination.height || origin.shape !== destination.shape)
    return "resize";
  if ([...passed.waypoints, destination].every(({ x, y }) => x === origin.x && y === origin.y)) return "none";
  if (method === "undo") return "undo";
  const isTeleport = passed.waypoints.some(({ action }) => CONFIG.Token.movement.actions[action]?.teleport);
  return (method === "dragging" || method === "keyboard") && !isTeleport ? "walk" : "other";
}
