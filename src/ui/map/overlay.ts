import { pixelsBetween, toPixel, toPoint, type Pixel } from "../../core/map/frame";
import { mapRevision } from "../../foundry/map/ground-cache";
import { ledgersInPlay, mappedJourneyAt } from "../../foundry/map/mapped-journey";
import { toPicturePixel } from "../../foundry/map/picture";
import { sceneOf } from "../../foundry/map/read-scene";
import { cornerOf } from "../../foundry/map/token";
import { warn } from "../errors";
import type { Session } from "../session";
import { withCells } from "../text/cell-text";
import { describeEntry } from "../text/describe-entry";
import { dateAndTime } from "../text/formatter";
import { addGraphics, addLabel, addLayer, COLORS, keepInView, screenPixel, trace } from "./drawing";
import { drawJourney, journeyDrawingOf, type JourneyDrawing } from "./journey-drawing";
import type { Box } from "./pin-layout";
import { moveActual } from "./reposition";

const HOVER_PIXELS = 10;
/** A pin that is released within this many screen pixels of where it started was clicked, not dragged. */
const MIN_DRAG_PIXELS = 5;

function tokenBoxes(scene: Scene): Box[] {
  return scene.tokens.map((token) => {
    const [min, half] = [toPicturePixel(scene, cornerOf(token)), token.getCenterPoint({ x: 0, y: 0 })];
    return { min, max: { x: min.x + 2 * half.x, y: min.y + 2 * half.y } };
  });
}

/**
 * Draws the journeys on the scene in view, for GMs only. Nothing of it is stored in a document, and it is redrawn only
 * when it changes.
 */
export class Overlay {
  readonly #session: Session;
  #layer: PIXI.Container | undefined;
  #drawings: JourneyDrawing[] = [];
  #forecastTrails: Pixel[][] = [];
  /** The values that the current drawing was made from. They are compared to skip needless redraws. */
  #drawnInputs: unknown[] = [];
  #drawnScreenPixel = NaN;
  #tooltip: { tick: object; label: PIXI.Text } | undefined;
  /** The pin that is being dragged, and its offset from the pointer. */
  #drag: { pin: PIXI.Graphics; x: number; y: number } | undefined;
  readonly #pointerMoveListener = (event: PIXI.FederatedPointerEvent): void => this.#onPointerMove(event);

  constructor(session: Session) {
    this.#session = session;
    Hooks.on("canvasPan", () => {
      if (screenPixel() !== this.#drawnScreenPixel) this.#draw();
    });
    // The pins keep clear of the tokens.
    for (const hook of ["createToken", "moveToken", "deleteToken"] as const) Hooks.on(hook, () => this.#draw());
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
    Hooks.on("canvasTearDown", () => {
      this.#clear();
      [this.#drawings, this.#forecastTrails, this.#drawnInputs] = [[], [], []];
    });
  }

  update(): void {
    if (!canvas.ready) return;
    const { ledgers, clock, forecastTrails } = this.#session;
    const formatter = this.#session.formatter();
    const isShown = (link: { token: string }): boolean =>
      sceneOf(link) === canvas.scene && game.settings.get("astray", "overlay");
    const journeys = ledgersInPlay(ledgers, clock.now())
      .flatMap((ledger) => mappedJourneyAt(ledger, clock.now()) ?? [])
      .filter(({ link, party }) => isShown(link) && party.halt !== "ended");
    const frame = forecastTrails?.map && isShown(forecastTrails.map) ? forecastTrails.map : null;
    const inputs = [
      frame && forecastTrails,
      formatter.unit,
      mapRevision(),
      ...journeys.flatMap(({ ledger, ...rest }) => [ledger, JSON.stringify(rest)]),
    ];
    if (inputs.length === this.#drawnInputs.length && inputs.every((part, index) => part === this.#drawnInputs[index]))
      return;
    this.#drawnInputs = inputs;
    this.#drawings = journeys.map((linked) => journeyDrawingOf(linked, clock.now(), formatter));
    // Identical simulated trails are drawn only once, or their faint lines would add up to a solid one.
    const trails = new Map(forecastTrails?.trails.map((trail) => [JSON.stringify(trail), trail]));
    this.#forecastTrails = frame
      ? [...trails.values()].map((trail) => trail.map((point) => toPixel(frame, point)))
      : [];
    this.#draw();
  }

  #clear(): void {
    canvas.stage?.off("globalpointermove", this.#pointerMoveListener);
    this.#layer?.destroy({ children: true });
    this.#layer = this.#tooltip = this.#drag = undefined;
  }

  #draw(): void {
    if (this.#drag) return;
    this.#clear();
    this.#drawnScreenPixel = screenPixel();
    if (!canvas.ready || this.#drawings.length + this.#forecastTrails.length === 0) return;
    const layer = (this.#layer = addLayer("astray"));
    const forecastGraphics = addGraphics(layer);
    trace(forecastGraphics, this.#forecastTrails, 3 * this.#drawnScreenPixel, COLORS.edge, 0.12);
    trace(forecastGraphics, this.#forecastTrails, this.#drawnScreenPixel, COLORS.actual, 0.35);
    const tokens = canvas.scene ? tokenBoxes(canvas.scene) : [];
    for (const drawing of this.#drawings) {
      const pin = drawJourney(layer, drawing, tokens);
      pin.on("pointerdown", (event) => {
        if (event.button !== 0) return;
        event.stopPropagation();
        const { x, y } = event.getLocalPosition(layer);
        this.#drag = { pin, x: pin.x - x, y: pin.y - y };
      });
      const drop = (): void => void this.#drop(drawing).catch((error) => warn(this.#session, error));
      pin.on("pointerup", drop).on("pointerupoutside", drop);
    }
    canvas.stage?.on("globalpointermove", this.#pointerMoveListener);
  }

  /** Escape calls off a drag of the pin. */
  #onKey(event: KeyboardEvent): void {
    if (!this.#drag || event.key !== "Escape") return;
    // Otherwise Foundry would also close the open windows.
    event.stopPropagation();
    this.#drag = undefined;
    this.#draw();
  }

  async #drop({ actual, linked: { ledger, link } }: JourneyDrawing): Promise<void> {
    if (!this.#drag) return;
    const { x, y } = this.#drag.pin;
    const moved = pixelsBetween({ x, y }, actual) >= MIN_DRAG_PIXELS * screenPixel();
    this.#drag = undefined;
    try {
      if (moved) await moveActual(this.#session, ledger.id, toPoint(link, { x, y }));
    } finally {
      this.#draw();
    }
  }

  /** Moves the pin that is being dragged, or otherwise shows a tooltip for the tick under the pointer. */
  #onPointerMove(event: PIXI.FederatedPointerEvent): void {
    if (!this.#layer) return;
    const mouse = event.getLocalPosition(this.#layer);
    if (this.#drag) {
      this.#drag.pin.position.set(mouse.x + this.#drag.x, mouse.y + this.#drag.y);
      return;
    }
    const [tick] = this.#drawings
      .flatMap(({ ticks }) =>
        ticks.filter((each) => pixelsBetween(each, mouse) < HOVER_PIXELS * this.#drawnScreenPixel),
      )
      .sort((a, b) => Number(b.lost) - Number(a.lost) || pixelsBetween(a, mouse) - pixelsBetween(b, mouse));
    if (tick === this.#tooltip?.tick) return;
    this.#tooltip?.label.destroy();
    this.#tooltip = undefined;
    if (!tick) return;
    const { time, party } = tick.entry;
    const formatter = withCells(this.#session.formatter(), party, this.#session.readWorld());
    const lines = [
      dateAndTime(formatter, time),
      formatter.t(`State.${party.navigation.state}`),
      ...describeEntry(formatter, tick.entry),
    ];
    this.#tooltip = { tick, label: addLabel(this.#layer, lines.join("\n"), tick) };
    keepInView(this.#tooltip.label);
  }
}
