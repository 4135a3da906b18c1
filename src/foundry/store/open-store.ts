import { SealedStore } from "../../service/store/sealed-store";
import { nextTask } from "../slices";
import { browserNotes, noteInBrowser, registerBrowserNotes } from "./browser-notes";
import { keyFolder } from "./key-folder";
import { settingsShelf } from "./settings-shelf";

export function openStore(): Promise<SealedStore> {
  registerBrowserNotes();
  const pocket = { read: () => browserNotes().keys, write: (keys: string[]) => noteInBrowser({ keys }) };
  return SealedStore.open({ shelf: settingsShelf(), folder: keyFolder(), pocket, breathe: nextTask });
}
