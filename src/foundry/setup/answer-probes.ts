import { CHANNEL } from "../connection";
import { keyPath } from "../store/key-path";

// Every client loads this file. When a GM checks the set-up, each player's client tries to reach the secrets as its
// user could from the console. It reports only whether it could, and keeps nothing that it finds.

async function canList(target: string, wildcard: boolean): Promise<boolean> {
  const listing = foundry.applications.apps.FilePicker.implementation.browse("data", target, { wildcard });
  return listing.then(
    ({ files, dirs }) => files.length + dirs.length > 0,
    () => false,
  );
}

/** Answers a GM's check of the set-up. `probe` is the id of that check's whisper. */
export function answerProbes(): void {
  game.socket.on(CHANNEL, async (message: unknown, user: string) => {
    const { probe }: { probe?: unknown } = Object(message);
    if (typeof probe !== "string" || !game.users.get(user)?.isGM) return;
    const whisper: unknown = game.messages.get(probe);
    const lists = (await canList(keyPath(), false)) || (await canList(`${keyPath()}/*/*`, true));
    // Look at the page last, to give the chat log and its toasts time to draw.
    const isDrawn = document.querySelector(`[data-message-id="${CSS.escape(probe)}"]`) !== null;
    const sees = isDrawn || (whisper instanceof ChatMessage && whisper.visible);
    game.socket.emit(CHANNEL, { probed: probe, sees, lists });
  });
}
