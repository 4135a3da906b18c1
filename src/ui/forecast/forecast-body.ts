import { defaultForecastDays, odds } from "../../core/forecast/forecast";
import { simulate } from "../../core/forecast/simulate";
import { marchAfter } from "../../core/journey/leg";
import { entryAt } from "../../core/ledger/ledger";
import type { World } from "../../core/world";
import { mapRevision } from "../../foundry/map/ground-cache";
import { inSlices } from "../../foundry/tasks";
import { warn } from "../errors";
import type { ForecastTrails, Session } from "../session";
import { templateRenderer } from "../templates";
import { withCells } from "../text/cell-text";
import { forecastContext, type ForecastContext, type Scenario } from "./forecast-context";

/** `nothing` is the sentence that says why there is no forecast. */
const renderForecast = templateRenderer<ForecastContext | { nothing: string }>("forecast");

/** The content of the forecast panel while it is open. It recalculates the forecast when its inputs change. */
export class ForecastBody {
  readonly #session: Session;
  readonly #scenario: () => Scenario | string;
  readonly #element = document.createElement("div");
  readonly #stopWatching: () => void;
  /** The JSON of the inputs of the latest forecast. */
  #inputsJson = "";
  #calculation: AbortController | undefined;
  #forecastTrails: ForecastTrails | null = null;

  constructor(session: Session, scenario: () => Scenario | string, details: HTMLElement) {
    this.#session = session;
    this.#scenario = scenario;
    this.#stopWatching = session.watch(() => this.update());
    details.append(this.#element);
  }

  update(): void {
    const [scenario, world] = [this.#scenario(), this.#session.readWorld()];
    const inputsJson = JSON.stringify(typeof scenario === "string" ? scenario : this.#inputsOf(scenario, world));
    if (inputsJson === this.#inputsJson) {
      // Another window's forecast replaced these trails on the map and has since removed its own, so show these again.
      if (this.#forecastTrails && !this.#session.forecastTrails) this.#publishTrails(this.#forecastTrails);
      return;
    }
    this.#inputsJson = inputsJson;
    this.#calculation?.abort();
    this.#calculation = new AbortController();
    const { signal } = this.#calculation;
    this.#element.ariaBusy = "true";
    this.#publishTrails(null);
    this.#draw(scenario, world, signal).catch((error: unknown) => signal.aborted || warn(this.#session, error));
  }

  stop(): void {
    this.#stopWatching();
    this.#calculation?.abort();
    this.#element.remove();
    this.#publishTrails(null);
  }

  /**
   * Returns the values that the forecast depends on. Time is counted in whole marching hours and names are left out, so
   * that neither a ticking clock nor typing a name causes a recalculation.
   */
  #inputsOf(scenario: Scenario, world: World): unknown[] {
    const { journey, party, rules, time, orderedCourse } = scenario;
    const { dayStart, from, until } = marchAfter(scenario, world.calendar);
    const { weather, navigatorBonus } = world.surroundingsOf(party);
    const record = journey
      ? entryAt(this.#session.ledgers.get(journey), time).index
      : { ...party, plan: { ...party.plan, name: "", leader: "" } };
    const hoursLeft = Math.ceil((until - from) / world.calendar.hourSeconds);
    const settings = [world.calendar, mapRevision(), this.#session.formatter().unit];
    return [journey, record, orderedCourse, rules, dayStart, hoursLeft, weather, navigatorBonus, settings];
  }

  async #draw(scenario: Scenario | string, world: World, signal: AbortSignal): Promise<void> {
    const plain = this.#session.formatter();
    const formatter = typeof scenario === "string" ? plain : withCells(plain, scenario.party, world);
    const show = async (context: Parameters<typeof renderForecast>[0]): Promise<void> => {
      const html = await renderForecast(context);
      signal.throwIfAborted();
      this.#element.innerHTML = html;
    };
    if (typeof scenario === "string") await show({ nothing: scenario });
    else if (scenario.party.course && scenario.party.halt !== "ended") {
      const days = await inSlices(defaultForecastDays(scenario, world), signal);
      const exact = await inSlices(odds(scenario, days, world), signal);
      await show(forecastContext(formatter, scenario, { ...exact, simulated: null }));
      const simulated = await inSlices(simulate(scenario, days, world), signal);
      await show(forecastContext(formatter, scenario, { ...exact, simulated }));
      this.#publishTrails(
        simulated && { journey: scenario.journey, map: scenario.party.map, trails: simulated.trails },
      );
    } else await show({ nothing: formatter.t("Forecast.noCourse") });
    if (!signal.aborted) this.#element.ariaBusy = "false";
  }

  /**
   * Gives the session these trails to draw or, for null, removes this forecast's trails. The redraw calls `update`
   * again, which then finds nothing to do.
   */
  #publishTrails(forecastTrails: ForecastTrails | null): void {
    const isShown = this.#forecastTrails !== null && this.#session.forecastTrails === this.#forecastTrails;
    this.#forecastTrails = forecastTrails;
    if (!forecastTrails && !isShown) return;
    this.#session.forecastTrails = forecastTrails;
    this.#session.redraw();
  }
}
