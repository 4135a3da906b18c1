import type { Session } from "../session";

export function installClockSettings(session: Session): void {
  void session;
}
