import { warn } from "../errors";
import type { Session } from "../session";
import type { ForecastBody } from "./forecast-body";
import type { Scenario } from "./forecast-context";

/** The collapsible forecast section of a window. The forecast is loaded and calculated only while the section is open. */
export class ForecastPanel {
  readonly #session: Session;
  readonly #scenario: () => Scenario | string;
  readonly #group: string | undefined;
  #details: HTMLDetailsElement | undefined;
  #body: ForecastBody | undefined;

  /**
   * If there is nothing to forecast, `scenario` returns the sentence to show instead. Of the sections that have the name
   * `group`, only one is open at a time.
   */
  constructor(session: Session, scenario: () => Scenario | string, group?: string) {
    this.#session = session;
    this.#scenario = scenario;
    this.#group = group;
  }

  /** Call after each render of the window, and whenever the scenario may have changed. */
  update(slot: HTMLElement | null): void {
    if (!slot) return;
    this.#details ??= this.#build();
    // The same element is reused across the window's renders, so that the forecast in it is not lost.
    if (this.#details.parentElement !== slot) slot.replaceChildren(this.#details);
    this.#body?.update();
  }

  close(): void {
    this.#stop();
    this.#details = undefined;
  }

  #stop(): void {
    this.#body?.stop();
    this.#body = undefined;
  }

  #build(): HTMLDetailsElement {
    const details = document.createElement("details");
    details.className = "astray-forecast";
    if (this.#group) details.name = this.#group;
    const summary = details.appendChild(document.createElement("summary"));
    summary.append(this.#session.formatter().t("Forecast.title"));
    details.addEventListener("toggle", () => this.#onToggle(details));
    // On a small screen the section opens below the window's edge, so scroll to it.
    summary.addEventListener("click", () =>
      requestAnimationFrame(() => details.open && details.scrollIntoView({ block: "start" })),
    );
    details.open = game.settings.get("astray", "forecastOpen");
    return details;
  }

  #onToggle(details: HTMLDetailsElement): void {
    void game.settings.set("astray", "forecastOpen", details.open);
    if (!details.open) return this.#stop();
    this.#fill(details).catch((error: unknown) => warn(this.#session, error));
  }

  async #fill(details: HTMLDetailsElement): Promise<void> {
    const { ForecastBody } = await import("./forecast-body");
    // The GM may have closed the section or its window meanwhile.
    if (!details.open || details !== this.#details) return;
    this.#body ??= new ForecastBody(this.#session, this.#scenario, details);
    this.#body.update();
  }
}
