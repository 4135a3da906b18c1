import { registerMenu } from "../../foundry/menu";
import { warn } from "../explain";
import type { Session } from "../session";
import type { ClockWindow } from "./clock-window";

export function installClockSettings(session: Session): void {
  let window: ClockWindow | undefined;
  async function open(): Promise<void> {
    const { ClockWindow } = await import("./clock-window");
    await (window ??= new ClockWindow(session)).show();
  }
  registerMenu("clock", "fa-solid fa-clock", () => void open().catch((error) => warn(session, error)));
  session.clock.onChange(() => session.redraw());
}
