import { Refusal } from "../../core/refusal";
import { onSetsChange, storedSets } from "../../foundry/rules/rule-sets";
import { warn } from "../explain";
import { registerMenuWindow } from "../on-demand";
import type { Session } from "../session";

export function installRulesEditor(session: Session): void {
  registerMenuWindow(session, "rules", "fa-solid fa-book", async () => {
    const { SetsWindow } = await import("./sets-window");
    return new SetsWindow(session);
  });
  onSetsChange(() => session.redraw());
  if (storedSets().some(({ rules }) => !rules)) warn(session, new Refusal("rules.damaged"));
}
