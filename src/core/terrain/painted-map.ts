import type { Place } from "../ground";
import type { CellGrid, CellOffset } from "../map/cell-grid";
import { terrainMarksOf } from "../map/marks";
import { connectedCells, isWaterway, sideNeighbours } from "./areas";
import type { TerrainKind } from "./kinds";
import { indexOf, offsetOf, paintedAt, type PaintedCells } from "./painted-cells";

/** The words for painted places, which have no names of their own. */
export interface PlaceNames {
  mark(mark: string): string;
  /** Names impassable ground by the terrain that most of it has, if it has any. */
  obstacle(terrain: Place | undefined): string;
}

/**
 * A scene's painted cells as places. All the cells of one terrain are one place, and so are all those of one route, and
 * all the impassable cells that touch each other. All the journeys on a scene share one of these.
 */
export class PaintedMap {
  readonly grid: CellGrid;
  readonly cells: PaintedCells;
  /** Changes whenever a cell or the meaning of a kind does. */
  readonly digest: string;
  readonly #kinds: readonly TerrainKind[];
  readonly #names: PlaceNames;
  readonly #placesById = new Map<string, Place>();
  /** The rest are by the index of a cell, and are filled in as cells are asked about. */
  readonly #placesByCell = new Map<number, Place[]>();
  readonly #obstacles = new Map<number, Place>();
  #bends: Set<number> | undefined;

  constructor(grid: CellGrid, cells: PaintedCells, digest: string, kinds: readonly TerrainKind[], names: PlaceNames) {
    this.grid = grid;
    this.cells = cells;
    this.digest = digest;
    this.#kinds = kinds;
    this.#names = names;
  }

  /** Returns what is painted on a cell: its terrain, its obstacle and its route, in that order. */
  placesIn(cell: CellOffset): Place[] {
    const index = indexOf(cell);
    if (!this.cells.has(index) || !this.grid.contains(cell)) return [];
    let places = this.#placesByCell.get(index);
    if (!places) {
      places = [this.#terrainIn(cell), this.#obstacleIn(cell), this.#routeIn(cell)].filter((place) => !!place);
      this.#placesByCell.set(index, places);
    }
    return places;
  }

  /** Returns a cell's route, unless it is a river in an impassable cell. */
  openRouteIn(cell: CellOffset): Place | undefined {
    return this.placesIn(cell).find((place) => place.route && !place.impassable);
  }

  /**
   * Whether a route bends round a cell that is not on it, so that at least half of the cell's sides touch the route.
   */
  isInBend(cell: CellOffset): boolean {
    return (this.#bends ??= this.#findBends()).has(indexOf(cell));
  }

  /** Whether a square is open, and has a corner at which two impassable squares touch with no third beside them. */
  isAtGap({ column, row }: CellOffset): boolean {
    if (this.grid.layout.shape !== "squares" || this.#isImpassable({ column, row })) return false;
    return [column - 1, column + 1].some(
      (beside) =>
        this.#isImpassable({ column: beside, row }) &&
        [row - 1, row + 1].some((other) => this.obstacleAcross({ column, row }, { column: beside, row: other })),
    );
  }

  /** Returns the obstacle that closes the corner between two open squares that are diagonal neighbours, if one does. */
  obstacleAcross(from: CellOffset, to: CellOffset): Place | undefined {
    const sides = [
      { ...from, row: to.row },
      { ...to, row: from.row },
    ];
    const isClosed = sides.every((side) => this.#isImpassable(side) && !this.openRouteIn(side));
    if (!isClosed || this.#isImpassable(from) || this.#isImpassable(to)) return undefined;
    return this.#obstacleIn({ ...from, row: to.row });
  }

  #findBends(): Set<number> {
    const sidesOnRoute = new Map<number, number>();
    for (const [index, { route }] of this.cells) {
      const beside = route ? sideNeighbours(this.grid, offsetOf(index)).map(indexOf) : [];
      for (const other of beside) sidesOnRoute.set(other, (sidesOnRoute.get(other) ?? 0) + 1);
    }
    const half = this.grid.layout.shape === "squares" ? 2 : 3;
    const bends = [...sidesOnRoute].filter(([index, sides]) => sides >= half && !this.cells.get(index)?.route);
    return new Set(bends.map(([index]) => index));
  }

  /** Returns the one object for a place, so that places can be compared with `===`. */
  #shared(place: Place): Place {
    if (!this.#placesById.has(place.id)) this.#placesById.set(place.id, place);
    return this.#placesById.get(place.id) ?? place;
  }

  #terrainIn(cell: CellOffset): Place | undefined {
    const { terrain, kind } = terrainMarksOf(paintedAt(this.cells, cell).terrain, this.#kinds);
    if (!terrain) return undefined;
    const name = kind?.name ?? this.#names.mark(terrain);
    return this.#shared({ id: `painted/${kind?.key ?? terrain}`, name, terrain, kind });
  }

  #routeIn(cell: CellOffset): Place | undefined {
    const { route } = paintedAt(this.cells, cell);
    if (!route) return undefined;
    // As with regions, a river that is also impassable can be followed, but not crossed.
    const impassable = isWaterway(route) && this.#isImpassable(cell);
    return this.#shared({ id: `painted/${route}/${impassable}`, name: this.#names.mark(route), route, impassable });
  }

  #isImpassable(cell: CellOffset): boolean {
    const { terrain, impassable } = paintedAt(this.cells, cell);
    return this.grid.contains(cell) && (impassable || terrainMarksOf(terrain, this.#kinds).impassable === true);
  }

  #obstacleIn(cell: CellOffset): Place | undefined {
    if (!this.#isImpassable(cell)) return undefined;
    const known = this.#obstacles.get(indexOf(cell));
    if (known) return known;
    const members = connectedCells(cell, (each) => this.grid.neighbours(each).filter((it) => this.#isImpassable(it)));
    // Sorted, so that neither the id nor the name depends on which cell was asked about first.
    const indexes = members.map(indexOf).sort((a, b) => a - b);
    const counts = new Map<Place | undefined, number>();
    for (const terrain of indexes.map((index) => this.#terrainIn(offsetOf(index))))
      counts.set(terrain, (counts.get(terrain) ?? 0) + 1);
    const [commonest] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
    const obstacle = { id: `cells/${indexes[0]}`, name: this.#names.obstacle(commonest), impassable: true };
    for (const index of indexes) this.#obstacles.set(index, obstacle);
    return obstacle;
  }
}
