import { Refusal } from "../../core/refusal";
import { registerMenu } from "../../foundry/menu";
import { onSetsChange, storedSets } from "../../foundry/rules/rule-sets";
import { warn } from "../explain";
import type { Session } from "../session";
import type { SetsWindow } from "./sets-window";

export function installRulesEditor(session: Session): void {
  let window: SetsWindow | undefined;
  async function open(): Promise<void> {
    const { SetsWindow } = await import("./sets-window");
    await (window ??= new SetsWindow(session)).show();
  }
  registerMenu("rules", "fa-solid fa-book", () => void open().catch((error) => warn(session, error)));
  onSetsChange(() => session.redraw());
  if (storedSets().some(({ rules }) => !rules)) warn(session, new Refusal("rules.damaged"));
}
