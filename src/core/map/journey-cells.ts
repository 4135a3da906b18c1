import { milesBetween, ORIGIN, roundOff, toHeading, toOffset, walk, type Point } from "../geometry";
import type { CellGrid, CellOffset } from "./cell-grid";
import { toPixel, toPoint, type Frame } from "./frame";

/** A cell on the picture, with the number that the GM's book gives it. */
export interface Cell extends CellOffset {
  label: string;
}

/** A map note, a journal entry or a page that is about a cell. For a heading, it is the page. */
export interface KeyDocument {
  uuid: string;
  /** Its name, without the cell's label. */
  name: string;
  /** The uuid of the journal entry or page that it leads to, with "#" and a slug for a heading. A note may have none. */
  opens: string | null;
  /** Set for a site that only a search finds. */
  isHidden?: boolean;
}

/** Identifies a site. All the headings of a page have its uuid, so a heading goes by its link. */
export function keyIdOf({ uuid, opens }: KeyDocument): string {
  return opens?.includes("#") ? opens : uuid;
}

/** What makes a cell keyed: the map notes in it, and the parts of the scene's key that are about it. */
export interface CellKey {
  /** The name of the first of them that is not hidden, or else of the first. */
  name: string;
  /** Whether players can see one of the notes, and so expect to find something there. */
  isVisible: boolean;
  /** Set if all of them are hidden. */
  isHidden?: boolean;
  documents: KeyDocument[];
}

/** What a scene says about its cells. */
export interface SceneCells {
  grid: CellGrid;
  labelOf(cell: CellOffset): string;
  /** Returns each cell on the picture that a typed text may be the label of. */
  cellsLabelled(text: string): CellOffset[];
  keyOf(cell: CellOffset): CellKey | undefined;
  /** Returns a text that changes whenever `keyOf` may answer differently. */
  keysDigest(): string;
  hasHiddenSites(): boolean;
}

/** A scene's cells as one journey sees them: in its miles, and with its north. */
export class JourneyCells {
  readonly scene: SceneCells;
  /** The distance between the centres of two cells that share a side. */
  readonly miles: number;
  /** The headings of a cell's neighbours, beginning with the first at or clockwise from north. */
  readonly headings: readonly number[];
  readonly #frame: Frame;

  constructor(scene: SceneCells, frame: Frame) {
    this.scene = scene;
    this.#frame = frame;
    this.miles = scene.grid.layout.size / frame.pixelsPerMile;
    this.headings = scene.grid.directions
      .map((degrees) => toHeading(degrees - frame.northDegrees))
      .sort((a, b) => a - b);
  }

  /** Returns the cell that a point is in, even beyond the picture. */
  offsetAt(point: Point): CellOffset {
    return this.scene.grid.offsetAt(toPixel(this.#frame, point));
  }

  /** Returns the cell that a point is in, or null beyond the picture. */
  cellAt(point: Point): Cell | null {
    const cell = this.scene.grid.cellAt(toPixel(this.#frame, point));
    return cell && { ...cell, label: this.scene.labelOf(cell) };
  }

  centreOf(cell: CellOffset): Point {
    return toPoint(this.#frame, this.scene.grid.centreOf(cell));
  }

  /** Returns the neighbour on one of `headings`. */
  neighbour(cell: CellOffset, heading: number): CellOffset {
    return this.scene.grid.neighbour(cell, heading + this.#frame.northDegrees);
  }

  /** Returns the grid's own headings, those nearest to a heading first. */
  headingsNear(heading: number): number[] {
    return this.headings.toSorted((a, b) => Math.abs(toOffset(a - heading)) - Math.abs(toOffset(b - heading)));
  }

  stepsBetween(from: Point, to: Point): number {
    return this.scene.grid.stepsBetween(this.offsetAt(from), this.offsetAt(to));
  }

  /** Returns the miles in a straight line that come to one move, on a heading. A diagonal move on squares is longer. */
  milesPerStep(heading: number): number {
    // Measured over a long way, so that it does not matter where in its cell the line ends.
    const length = 1e7;
    return this.miles * roundOff(length / this.stepsBetween(ORIGIN, walk(ORIGIN, heading, length * this.miles)), 5);
  }

  /** Returns the cells that a straight walk enters, with the miles walked by then. */
  cellsEntered(from: Point, to: Point): { cell: CellOffset; miles: number }[] {
    const miles = milesBetween(from, to);
    return this.scene.grid
      .cellsEntered(toPixel(this.#frame, from), toPixel(this.#frame, to))
      .map(({ cell, share }) => ({ cell, miles: share * miles }));
  }
}
