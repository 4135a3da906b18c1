import { SealedStore } from "../service/store/sealed-store";
import { browserNotes, noteInBrowser, registerBrowserNotes } from "./store/browser-notes";
import { keyFolder } from "./store/key-folder";
import { settingsShelf } from "./store/settings-shelf";

/** A browser slows the timers of a tab in the background, but not its messages. */
function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

export function openStore(): Promise<SealedStore> {
  registerBrowserNotes();
  const pocket = { read: () => browserNotes().keys, write: (keys: string[]) => noteInBrowser({ keys }) };
  return SealedStore.open({ shelf: settingsShelf(), folder: keyFolder(), pocket, breathe });
}
