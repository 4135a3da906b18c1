import { Refusal } from "../../core/refusal";
import { loadSetReader, openSets, storedSets } from "../../foundry/rules/rule-sets";
import { warn } from "../explain";
import { registerMenuWindow } from "../on-demand";
import type { Session } from "../session";

export async function installRules(session: Session): Promise<void> {
  registerMenuWindow(session, "rules", "fa-solid fa-book", async () => {
    const [{ SetsWindow }] = await Promise.all([import("./sets-window"), loadSetReader()]);
    return new SetsWindow(session);
  });
  await openSets(() => session.redraw());
  if (storedSets().some(({ rules }) => !rules)) warn(session, new Refusal("rules.damaged"));
}
