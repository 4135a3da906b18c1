import { CHANNEL } from "../connection";

// Every client loads this file. It tells a player why their drag of the party's token has ordered no step.

const REASONS = ["rewound", "tooLong", "failed", "asked"] as const;

export type DragProblem = (typeof REASONS)[number];

function showProblem(reason: DragProblem | "noGm"): void {
  ui.notifications.warn(`ASTRAY.Map.player.${reason}`, { localize: true, console: false });
}

/** Called on a GM's client. */
export function tellPlayer(user: User, dragProblem: DragProblem): void {
  if (!user.isGM) game.socket.emit(CHANNEL, { dragProblem, to: user.id });
}

/** Called on a player's client. */
export function showDragProblems(): void {
  game.socket.on(CHANNEL, (message: unknown, sender: string) => {
    const { dragProblem, to }: { dragProblem?: unknown; to?: unknown } = Object(message);
    const reason = REASONS.find((each) => each === dragProblem);
    if (reason && to === game.user.id && game.users.get(sender)?.isGM) showProblem(reason);
  });
  Hooks.on("moveToken", (token, { chain }, _operation, user) => {
    if (user.isSelf && chain.length === 0 && !game.users.activeGM && token.getFlag("astray", "placed"))
      showProblem("noGm");
  });
}
