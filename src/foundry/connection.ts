import { Connection } from "../service/tabs/connection";
import { settingDocuments } from "./settings";

// Every client loads this file, because the connection can drop before a GM's script has loaded.

/** The name of Astray's socket channel. Every client receives what is sent on it, including the players'. */
export const CHANNEL = "module.astray";

export const connection = new Connection();

/** The option that marks an update of the clock, a token or the chat as Astray's own. */
export const OWN_UPDATE = { astray: true };

/** Texts that appear in the JSON of Astray's own packets. An update of a setting names it only by its id. */
function ownPacketMarks(): string[] {
  const ids = settingDocuments()
    .filter(({ key }) => key.startsWith("astray."))
    .map(({ id }) => `"${id}"`);
  return [`["${CHANNEL}"`, '"key":"astray.', '"astray":true', ...ids];
}

/**
 * socket.io holds what is sent on a dead connection, and sends it on reconnecting. It can start to hold packets just
 * before it reports the drop, as when a laptop wakes. This takes Astray's packets back, and leaves all others.
 */
function discardHeldPackets(): void {
  const marks = ownPacketMarks();
  game.socket.sendBuffer = game.socket.sendBuffer.filter(({ data }) => {
    const json = JSON.stringify(data);
    return !marks.some((mark) => json.includes(mark));
  });
}

/** Call at `init`. Closes `connection` when the socket first drops, and then calls `onDrop`. */
export function watchConnection(onDrop: () => void): void {
  const handleDrop = (): void => {
    if (!connection.isOpen()) return;
    try {
      discardHeldPackets();
    } finally {
      connection.close();
      onDrop();
    }
  };
  game.socket.on("disconnect", handleDrop);
  if (!game.socket.connected) handleDrop();
}
