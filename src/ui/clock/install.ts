import { registerMenuWindow } from "../on-demand";
import type { Session } from "../session";

export function installClockSettings(session: Session): void {
  registerMenuWindow(session, "clock", "fa-solid fa-clock", async () => {
    const { ClockWindow } = await import("./clock-window");
    return new ClockWindow(session);
  });
}
