import type { Store } from "../../service/ports";
import type { Session } from "../session";

export function installSafekeeping(session: Session, store: Store): void {
  void [session, store];
}
