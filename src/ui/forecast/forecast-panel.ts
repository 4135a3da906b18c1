import type { Moment } from "../../core/journey/context";
import type { Rules } from "../../core/rules/rules";
import type { Session } from "../session";

/** What to forecast from. `journey` is missing for one that has not started. */
export interface Scenario extends Moment {
  rules: Rules;
  journey?: string;
}

export class ForecastPanel {
  constructor(session: Session, scenario: () => Scenario | null) {
    void [session, scenario];
  }

  /** Call after each render of the window, and whenever the scenario may have changed. */
  update(slot: HTMLElement | null): void {
    void slot;
  }

  close(): void {}
}
