import { registerMenu } from "../foundry/menu";
import { warn } from "./explain";
import type { Session } from "./session";
import type { AstrayWindow } from "./window";

/** A settings button for a window whose code is loaded, and which is made, when it is first opened. */
export function registerMenuWindow(
  session: Session,
  key: string,
  icon: string,
  make: () => Promise<AstrayWindow>,
): void {
  let window: AstrayWindow | undefined;
  async function open(): Promise<void> {
    const shown = window ?? (await make());
    await (window ??= shown).show();
  }
  registerMenu(key, icon, () => void open().catch((error: unknown) => warn(session, error)));
}
