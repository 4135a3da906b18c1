import type { Session } from "../session";

export const installRulesEditor: (session: Session) => void = () => undefined;
