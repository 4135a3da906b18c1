import { walk } from "../../core/geometry";
import { goalCourseOf } from "../../core/journey/goal";
import { actualHeading, positionsMatch } from "../../core/journey/headings";
import type { Party } from "../../core/journey/party";
import { entryAt, recordUpTo, type Entry } from "../../core/ledger/ledger";
import { toPixel, type Pixel } from "../../core/map/frame";
import { pathAhead } from "../../core/map/token-path";
import { linesOf, segmentsOf } from "../../core/map/trail";
import { groundOf } from "../../foundry/map/ground-cache";
import type { MappedJourney } from "../../foundry/map/mapped-journey";
import { projectionOf } from "../../foundry/map/read-scene";
import { cellNames, distanceOff } from "../text/cell-text";
import { headingFromTo, turningWay } from "../text/directions";
import type { Formatter } from "../text/formatter";
import { addGraphics, addLabel, COLORS, drawTrails, screenPixel, stroke } from "./drawing";
import { PIN_HEAD_RADIUS, pinLength, placeLabel, type Box } from "./pin-layout";

/** One journey as the overlay shows it, in pixels of the scene's picture. */
export interface JourneyDrawing {
  linked: MappedJourney;
  trails: Record<"believed" | "actual", Pixel[][]>;
  /** A mark on the actual trail at the start of each reported leg. `lost` is set where a check lost the party. */
  ticks: (Pixel & { entry: Entry; lost: boolean })[];
  believed: Pixel;
  actual: Pixel;
  /** The path that the party intends to walk from its believed position. */
  ahead: Pixel[];
  /** The goal, even if a step has put it aside. */
  goal: Pixel | null;
  /** The actual heading on the screen, in degrees clockwise from up. */
  angle: number | null;
  /** The label that gives the distance and heading from the actual position to the believed one, if they differ. */
  back: string | null;
  /** The label of the actual cell, and of the believed one if it differs. */
  cells: string | null;
}

/**
 * The trail shows at most one tick in each square of this many screen pixels. Ticks for checks that lost the party are
 * counted separately, so that an ordinary tick never hides one.
 */
const TICK_GAP_PIXELS = 14;
/** The size of the label beside the pin, as a share of a tooltip's. */
const LABEL_SCALE = 0.88;

function describeWayBack(formatter: Formatter, party: Party): string {
  const way = turningWay(formatter, party.actual, party.believed);
  if (way) return formatter.t("Map.backWithTurn", { distance: distanceOff(formatter, party), way });
  return formatter.t("Map.back", {
    distance: distanceOff(formatter, party),
    heading: headingFromTo(formatter, party.actual, party.believed),
  });
}

export function journeyDrawingOf(linked: MappedJourney, now: number, plain: Formatter): JourneyDrawing {
  const { ledger, party, link } = linked;
  const formatter = { ...plain, cells: groundOf(link)?.cells, byCells: party.plan.byCells };
  const entries = recordUpTo(ledger, now);
  const project = projectionOf(link);
  const segments = segmentsOf(entries, now, "actual", project);
  const degrees = actualHeading(entryAt(ledger, now).party);
  const goal = goalCourseOf(party);
  return {
    linked,
    trails: { believed: linesOf(segmentsOf(entries, now, "believed", project)), actual: linesOf(segments) },
    ticks: segments
      .filter(({ entry }) => entry.kind === "leg" && entry.reported)
      .map(({ entry, from }) => ({
        ...from,
        entry,
        lost: entry.events.some((event) => event.kind === "check" && event.lost),
      })),
    believed: toPixel(link, party.believed),
    actual: toPixel(link, party.actual),
    ahead: pathAhead(party).map((point) => toPixel(link, point)),
    goal: goal && toPixel(link, goal.at),
    angle: degrees === null ? null : degrees + link.northDegrees,
    cells: cellNames(formatter, party),
    back: positionsMatch(party) ? null : describeWayBack(formatter, party),
  };
}

function drawPin(layer: PIXI.Container, { actual, angle }: JourneyDrawing, length: number): PIXI.Graphics {
  const pin = Object.assign(layer.addChild(new PIXI.Graphics()), { name: "pin", cursor: "grab" });
  pin.lineStyle(1.5, COLORS.edge).beginFill(COLORS.actual).drawPolygon([0, 0, -5, -length, 5, -length]);
  pin.drawCircle(0, -length, 13).lineStyle(0).beginFill(COLORS.edge);
  const corner = (turn: number, radius: number): number[] => {
    const { east, north } = walk({ east: 0, north: length }, (angle ?? 0) + turn, radius);
    return [east, -north];
  };
  if (angle === null) pin.drawCircle(0, -length, 4);
  else pin.drawPolygon([corner(0, 11), corner(140, 10), corner(180, 3), corner(220, 10)].flat());
  pin.eventMode = "static";
  pin.hitArea = new PIXI.Circle(0, -length, PIN_HEAD_RADIUS);
  pin.position.set(actual.x, actual.y);
  pin.scale.set(screenPixel());
  return pin.endFill();
}

function drawGoal(layer: PIXI.Container, { x, y }: Pixel): void {
  const flag = Object.assign(addGraphics(layer), { name: "goal" });
  flag.lineStyle(1.5, COLORS.edge).beginFill(COLORS.plain);
  flag.drawPolygon([-2, 0, -2, -30, 20, -22, 2, -15, 2, 0]).endFill();
  flag.position.set(x, y);
  flag.scale.set(screenPixel());
}

/** Names the cells and the way back, on the side of the pin where the text hides least of the journey. */
function drawLabel(
  layer: PIXI.Container,
  { cells, back, trails, actual, believed, ahead }: JourneyDrawing,
  length: number,
): void {
  const text = [cells, back].filter(Boolean).join("\n");
  if (!text) return;
  const [label, unit] = [addLabel(layer, text, actual), screenPixel()];
  // By default, the thickness of the text's dark edge is added between its lines.
  label.style.lineHeight = 30;
  label.scale.set(LABEL_SCALE * label.scale.x);
  const lines = [...trails.actual, ...trails.believed, [actual, believed, ...ahead]].map((line) =>
    line.map(({ x, y }) => ({ x: (x - actual.x) / unit, y: (y - actual.y) / unit })),
  );
  const { x, y } = placeLabel({ width: label.width / unit, height: label.height / unit }, length, lines);
  label.anchor.set(0);
  label.position.set(actual.x + x * unit, actual.y + y * unit);
}

/** Draws a journey, and returns the pin that marks its actual position. `tokens` are in pixels of the picture. */
export function drawJourney(layer: PIXI.Container, drawing: JourneyDrawing, tokens: Box[]): PIXI.Graphics {
  const { believed, actual, ahead, goal, back } = drawing;
  const unit = screenPixel();
  const graphics = addGraphics(layer);
  stroke(graphics, [[believed, ...ahead]], COLORS.believed, 1);
  drawTrails(graphics, drawing.trails);
  stroke(graphics, [[actual, believed]], COLORS.plain, 2, 7);
  const drawShape = ({ x, y }: Pixel, color: number, corners: number[]): void => {
    const points = corners.map((pixels, index) => (index % 2 ? y : x) + pixels * unit);
    graphics
      .lineStyle(1.5 * unit, COLORS.edge)
      .beginFill(color)
      .drawPolygon(points)
      .endFill();
  };
  const usedSquares = new Set<string>();
  for (const tick of drawing.ticks) {
    const squareKey = `${tick.lost}${[tick.x, tick.y].map((pixels) => Math.floor(pixels / unit / TICK_GAP_PIXELS))}`;
    if (usedSquares.has(squareKey)) continue;
    usedSquares.add(squareKey);
    if (tick.lost) drawShape(tick, COLORS.actual, [0, -9, 9, 0, 0, 9, -9, 0]);
    else drawShape(tick, COLORS.plain, [-3.5, -3.5, 3.5, -3.5, 3.5, 3.5, -3.5, 3.5]);
  }
  if (goal) drawGoal(layer, goal);
  if (back) {
    graphics.lineStyle(5.5 * unit, COLORS.edge).drawCircle(believed.x, believed.y, 8 * unit);
    graphics.lineStyle(3 * unit, COLORS.believed).drawCircle(believed.x, believed.y, 8 * unit);
  }
  const fromPin = ({ x, y }: Pixel): Pixel => ({ x: (x - actual.x) / unit, y: (y - actual.y) / unit });
  const length = pinLength(tokens.map(({ min, max }) => ({ min: fromPin(min), max: fromPin(max) })));
  drawLabel(layer, drawing, length);
  return drawPin(layer, drawing, length);
}
