import { registerMenu } from "../../foundry/menu";
import type { SealedStore } from "../../service/store/sealed-store";
import { warn } from "../explain";
import type { Session } from "../session";
import { isCodeDue, noteCode, troublesOf } from "./keeping";

export interface Safekeeping {
  open(): Promise<void>;
  /** One plain sentence, while something needs the GM's attention. */
  notice(): string | null;
}

export function installSafekeeping(session: Session, store: SealedStore): Safekeeping {
  const failed = (error: unknown): void => warn(session, error);
  const open = async (): Promise<void> => {
    const { SafekeepingWindow } = await import("./safekeeping-window");
    await SafekeepingWindow.show(session, store);
  };
  const notice = (): string | null => {
    const words = session.words();
    const [trouble] = troublesOf(store, words);
    if (trouble) return trouble.text;
    if (!store.hasKey() && !store.ring.isSearching()) return words.t("Safekeeping.noKey");
    return isCodeDue(store, "kept") ? words.t("Safekeeping.keepCode") : null;
  };

  const told = new Set<string>();
  let shown: string | null = null;
  const speakUp = (): void => {
    const fresh = store.troubles().filter(({ id, cause, aside }) => !aside && !told.has(id + cause));
    for (const { id, cause } of fresh) told.add(id + cause);
    const asks = isCodeDue(store, "asked") && isCodeDue(store, "kept");
    if (asks) noteCode(store, "asked").catch(failed);
    if (asks || fresh.length > 0) open().catch(failed);
    if (shown === notice()) return;
    shown = notice();
    session.redraw();
  };

  registerMenu("safekeeping", "fa-solid fa-key", () => void open().catch(failed));
  store.onChange(speakUp);
  speakUp();
  return { open, notice };
}
