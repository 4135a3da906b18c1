import type { Pixel } from "../../core/map/frame";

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

/** A walk counts as ended if its next waypoint does not come within this time, as when its player's browser closes. */
const CONTINUATION_WAIT_MS = 5000;

/** A walk with waypoints arrives as one update for each of them. This collects them, until the walk ends or is stopped. */
export class Walk {
  /** Resolves with the corners that the token went through. */
  readonly ended: Promise<Pixel[]>;
  isOver = false;
  readonly #corners: Pixel[] = [];
  #resolve: ((corners: Pixel[]) => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.ended = new Promise((resolve) => (this.#resolve = resolve));
  }

  add({ passed, pending, destination }: TokenDocument.MovementOperation): void {
    this.#corners.push(...passed.waypoints.filter(({ intermediate }) => !intermediate));
    clearTimeout(this.#timer);
    if (pending.waypoints.every(({ x, y }) => x === destination.x && y === destination.y)) this.end();
    else this.#timer = setTimeout(() => this.end(), CONTINUATION_WAIT_MS);
  }

  end(): void {
    clearTimeout(this.#timer);
    this.isOver = true;
    this.#resolve?.(this.#corners);
  }
}
