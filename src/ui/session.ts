import type { Point } from "../core/geometry";
import type { MapLink } from "../core/journey/party";
import { entryAt, type Ledger } from "../core/ledger/ledger";
import type { CellGrid } from "../core/map/cell-grid";
import type { World } from "../core/world";
import type { WorldClock } from "../foundry/clock/world-clock";
import { readGrid } from "../foundry/map/read-grid";
import type { TokenQuestion } from "../foundry/map/token-question";
import type { SketchApi } from "../foundry/sketch/sketch-api";
import type { SketchWriter } from "../foundry/sketch/sketch-writer";
import type { JourneyApi } from "../service/api";
import { Emitter } from "../service/emitter";
import type { Ledgers } from "../service/ledgers";
import type { ReadWorld } from "../service/ports";
import type { RollRequests } from "../service/tabs/roll-requests";
import { withCells } from "./text/cell-text";
import type { Formatter } from "./text/formatter";

/** One journey at the current world time, with everything that is needed to build a template's context for it. */
export interface JourneyView {
  ledger: Ledger;
  now: number;
  formatter: Formatter;
  world: World;
  /** Set while the GM has yet to settle a difference between the journey and its token. */
  tokenQuestion?: TokenQuestion;
}

/** Simulated trails that a forecast wants drawn. `journey` is missing for one that has not started. */
export interface ForecastTrails {
  journey?: string;
  map: MapLink | null;
  trails: Point[][];
}

/** Returns a formatter that prefers, to each text, the one whose key `variantOf` gives, if there is such a text. */
function preferring(formatter: Formatter, variantOf: (key: string) => string): Formatter {
  return {
    ...formatter,
    t: (key, data) => formatter.t(game.i18n.has(`ASTRAY.${variantOf(key)}`) ? variantOf(key) : key, data),
  };
}

/** Under `ASTRAY.Aboard`, a vessel sails and anchors where a party on land marches and camps. */
function withVesselTexts(formatter: Formatter): Formatter {
  return preferring(formatter, (key) => `Aboard.${key}`);
}

/** The texts speak of hexes. Those under `ASTRAY.OnSquares` take their place on a grid of squares. */
export function withGridTexts(formatter: Formatter, grid: CellGrid | null | undefined): Formatter {
  return grid?.layout.shape === "squares" ? preferring(formatter, (key) => `OnSquares.${key}`) : formatter;
}

/** What windows and cards can ask about the players' maps. */
export type Sketches = Pick<SketchWriter, "sketchOf" | "drawingAt">;

type SessionParts = Pick<
  Session,
  "api" | "ledgers" | "clock" | "readWorld" | "rollRequests" | "loadSketches" | "tokenQuestionOf"
>;

/** The services that all windows and cards share. They give orders through the API, as a macro does. */
export class Session {
  readonly api: JourneyApi & SketchApi;
  readonly ledgers: Ledgers;
  readonly clock: WorldClock;
  readonly readWorld: ReadWorld;
  readonly rollRequests: Pick<RollRequests, "askAhead" | "askAgain">;
  readonly loadSketches: () => Promise<Sketches>;
  readonly tokenQuestionOf: (journey: string) => TokenQuestion | undefined;
  /** Code that changes this must then call `redraw`. */
  forecastTrails: ForecastTrails | null = null;
  readonly #outdated = new Emitter();
  /** Adds a listener that is called when what is shown may be out of date. Returns a function that removes it. */
  readonly watch = this.#outdated.on;
  #drawnMinuteKey = NaN;

  constructor({ api, ledgers, clock, readWorld, rollRequests, loadSketches, tokenQuestionOf }: SessionParts) {
    this.api = api;
    this.ledgers = ledgers;
    this.clock = clock;
    this.readWorld = readWorld;
    this.rollRequests = rollRequests;
    this.loadSketches = loadSketches;
    this.tokenQuestionOf = tokenQuestionOf;
    ledgers.onChange(() => this.redraw());
    clock.onChange(() => this.redraw());
  }

  formatter(): Formatter {
    return {
      t: (key, data = {}) => game.i18n.format(`ASTRAY.${key}`, data),
      lang: game.i18n.lang,
      textLang: game.i18n.has("ASTRAY.Title", false) ? game.i18n.lang : "en",
      unit: game.settings.get("astray", "unit"),
      calendar: this.clock.calendar(),
      date: (time) => this.clock.date(time),
      list: (items) => game.i18n.getListFormatter({ style: "narrow", type: "conjunction" }).format(items),
    };
  }

  /** Returns a formatter for a tool that works on a scene's cells. */
  formatterOn(scene: Scene | null): Formatter {
    return withGridTexts(this.formatter(), scene && readGrid(scene));
  }

  view(ledger: Ledger): JourneyView {
    return this.views()(ledger);
  }

  /** Returns a function that makes views of several journeys, so that the world is read only once for all of them. */
  views(): (ledger: Ledger) => JourneyView {
    const [now, formatter, world] = [this.clock.now(), this.formatter(), this.readWorld()];
    return (ledger) => {
      const { party } = entryAt(ledger, now);
      const worded = party.plan.vessel ? withVesselTexts(formatter) : formatter;
      const onMap = withCells(worded, party, world);
      const tokenQuestion = this.tokenQuestionOf(ledger.id);
      return { ledger, now, formatter: withGridTexts(onMap, onMap.cells?.scene.grid), world, tokenQuestion };
    };
  }

  /** Tells every listener added with `watch` that what it shows may be out of date. */
  redraw(): void {
    this.#outdated.emit();
  }

  /**
   * Call when the world time changes. Nothing displays seconds, so a clock that ticks every second causes a redraw only
   * as the minute changes.
   */
  clockMoved(): void {
    const { midnight, minuteSeconds } = this.clock.calendar();
    const minutes = (this.clock.now() - midnight) / minuteSeconds;
    // The exact start of a minute gets a different key from the seconds after it, because checks and questions fall due
    // between the two.
    const minuteKey = Math.floor(minutes) + Math.ceil(minutes);
    if (minuteKey === this.#drawnMinuteKey) return;
    this.#drawnMinuteKey = minuteKey;
    this.redraw();
  }
}
