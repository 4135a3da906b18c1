import { digest } from "../core/dice";
import type { Chat } from "../service/ports";

/** All that a message stores of a card. Every browser receives it, so it only points into the ledger. */
export interface CardPointer {
  journey: string;
  card: number;
}

/** An explicit list, no rolls and no mode: whatever the chat's mode, no player sees a placeholder or dice. */
export async function whisper(id: string, text: string, pointer?: CardPointer): Promise<ChatMessage.Implementation> {
  const message = await ChatMessage.implementation.create(
    {
      _id: id,
      whisper: ChatMessage.getWhisperRecipients("GM").map((user) => user.id),
      speaker: { alias: game.i18n.localize("ASTRAY.Title") },
      content: `<p>${foundry.utils.escapeHTML(text)}</p>`,
      flags: pointer ? { astray: pointer } : {},
    },
    { keepId: true },
  );
  // Another module's hook can veto the message, which is no error to Foundry.
  if (!message) throw new Error(game.i18n.localize("ASTRAY.Card.notPosted"));
  return message;
}

export const chat: Chat = {
  async post(journey, card) {
    const id = digest(`${journey}/${card}`);
    if (!game.messages.has(id)) await whisper(id, game.i18n.localize("ASTRAY.Card.stored"), { journey, card });
  },
};
