import * as v from "valibot";
import { whisper } from "../chat";
import { CHANNEL } from "../connection";
import { withTimeout } from "../tasks";
import { found, type Finding } from "./finding";

const WAIT_MS = 5_000;
/** A PNG of one pixel. The picture of the trails is sent in the same way. */
const PICTURE =
  "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";

const answerSchema = v.object({ probed: v.string(), sees: v.boolean(), lists: v.boolean() });
type Answer = v.InferOutput<typeof answerSchema>;

const timeout = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, WAIT_MS));

/**
 * Checks whispers: posts one in the same way as a card, runs `meanwhile` with the message, and then deletes it.
 */
export async function tryWhisper(meanwhile: (message: ChatMessage.Implementation) => Promise<void>): Promise<Finding> {
  const id = foundry.utils.randomID();
  let onRendered: (hasContent: boolean) => void;
  const rendered = new Promise<boolean>((resolve) => (onRendered = resolve));
  const hook = Hooks.on("renderChatMessageHTML", (message, element) => {
    if (message.id === id) onRendered(element.querySelector(".message-content") !== null);
  });
  try {
    const text = foundry.utils.escapeHTML(game.i18n.localize("ASTRAY.Setup.whisper.text"));
    const message = await withTimeout(whisper(id, `<p>${text}</p><img src="${PICTURE}" alt="">`));
    try {
      await meanwhile(message);
      const isForGms = message.whisper.length > 0 && message.whisper.every((user) => game.users.get(user ?? "")?.isGM);
      if (!isForGms) return found("failed", "whisper.public");
      if (message.id !== id) return found("failed", "whisper.newId");
      const hasContent = await Promise.race([rendered, timeout()]);
      return hasContent ? found("passed", "whisper.works") : found("failed", "whisper.notDrawn");
    } finally {
      await withTimeout(message.delete());
    }
  } finally {
    Hooks.off("renderChatMessageHTML", hook);
  }
}

/** Checks that the message from `tryWhisper` still has its picture, now that the server has cleaned its HTML. */
export function tryPicture({ content }: ChatMessage.Implementation): Finding {
  const picture = new DOMParser().parseFromString(content, "text/html").querySelector("img[src]");
  return picture ? found("passed", "picture.kept") : found("warning", "picture.removed");
}

/** Has each connected player's client look for the whisper `probe`, and try to list the key's folder. */
export async function tryPlayers(probe: string): Promise<Finding> {
  const players = game.users.filter((user) => user.active && !user.isGM);
  if (players.length === 0) return found("skipped", "players.nobody");
  const answers = new Map<User, Answer>();
  let onAllAnswered: () => void;
  const listen = (message: unknown, sender: string): void => {
    const player = players.find(({ id }) => id === sender);
    if (!player || !v.is(answerSchema, message) || message.probed !== probe) return;
    // If a player has two tabs, the answer that shows a leak counts.
    if (!answers.has(player) || message.lists || message.sees) answers.set(player, message);
    if (answers.size === players.length) onAllAnswered();
  };
  game.socket.on(CHANNEL, listen);
  game.socket.emit(CHANNEL, { probe });
  await Promise.race([new Promise<void>((resolve) => (onAllAnswered = resolve)), timeout()]);
  game.socket.off(CHANNEL, listen);

  if ([...answers.values()].some(({ lists }) => lists)) return found("failed", "players.list");
  if ([...answers.values()].some(({ sees }) => sees)) return found("failed", "players.see");
  if (answers.size < players.length)
    return found("warning", "players.silent", { count: players.length - answers.size });
  const mayBrowse = players.some((player) => player.can("FILES_BROWSE"));
  return found("passed", mayBrowse ? "players.shutOut" : "players.mayNotBrowse", { count: answers.size });
}
