export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 };
export const GRID_SNAPPING_MODES = { CENTER: 0x1, VERTEX: 0xf0 };

export const pixelsBetween = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** Coordinates are a point `{ x, y }` or an offset `{ i, j }`, in which `i` is the row and `j` the column. */
export class BaseGrid {
  constructor({ size, distance = 1, units = "", style = "solidLines", thickness = 1, color = "#000000", alpha = 1 }) {
    Object.assign(this, { size, sizeX: size, sizeY: size, distance, units, style, thickness, color, alpha });
  }

  get isGridless() {
    return this.type === GRID_TYPES.GRIDLESS;
  }

  get isSquare() {
    return this.type === GRID_TYPES.SQUARE;
  }

  get isHexagonal() {
    return this.type >= GRID_TYPES.HEXODDR;
  }

  /** The padding is rounded up to whole cells. */
  calculateDimensions(sceneWidth, sceneHeight, padding) {
    const [x, y] = [sceneWidth, sceneHeight].map((side) => Math.ceil((side * padding) / this.size) * this.size);
    const [width, height] = [sceneWidth + 2 * x, sceneHeight + 2 * y];
    return { width, height, x, y, rows: Math.ceil(height / this.size), columns: Math.ceil(width / this.size) };
  }

  getTopLeftPoint(coords) {
    const { x, y } = this.getCenterPoint(coords);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getVertices(coords) {
    const center = this.getCenterPoint(coords);
    return this.getShape().map(({ x, y }) => ({ x: center.x + x, y: center.y + y }));
  }

  getSnappedPoint(point, { mode }) {
    if (mode & ~(GRID_SNAPPING_MODES.CENTER | GRID_SNAPPING_MODES.VERTEX)) {
      throw new Error("The practice table snaps only to centres and vertices.");
    }
    const centers = mode & GRID_SNAPPING_MODES.CENTER ? [this.getCenterPoint(point)] : [];
    const choices = [...centers, ...(mode & GRID_SNAPPING_MODES.VERTEX ? this.getVertices(point) : [])];
    return choices.sort((a, b) => pixelsBetween(a, point) - pixelsBetween(b, point))[0] ?? { x: point.x, y: point.y };
  }

  testAdjacency(a, b) {
    return this.stepsBetween(this.getOffset(a), this.getOffset(b)) === 1;
  }

  getAdjacentOffsets(coords) {
    const { i, j } = this.getOffset(coords);
    const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ i: i + down, j: j + across })));
    return around.filter((offset) => this.testAdjacency({ i, j }, offset));
  }

  getDirectPath(waypoints) {
    const offsets = waypoints.map((waypoint) => this.getOffset(waypoint));
    const rest = offsets.slice(1).flatMap((to, index) => {
      const steps = this.stepsBetween(offsets[index], to);
      const [a, b] = [offsets[index], to].map((offset) => this.getCenterPoint(offset));
      // The nudge settles a line that runs exactly along an edge.
      const at = (part) => ({ x: a.x + (b.x - a.x) * part + 1e-4, y: a.y + (b.y - a.y) * part + 2e-4 });
      return Array.from({ length: steps }, (_, step) => this.getOffset(at((step + 1) / steps)));
    });
    return [...offsets.slice(0, 1), ...rest];
  }

  /** `distance` is by the grid's own rule, and `euclidean` as the crow flies. */
  measurePath(given) {
    const points = given.map((coords) => ("x" in coords ? coords : this.getCenterPoint(coords)));
    const total = { distance: 0, cost: 0, spaces: 0, diagonals: 0, euclidean: 0 };
    const waypoints = points.slice(0, 1).map(() => ({ ...total }));
    const segments = points.slice(1).map((to, index) => {
      const from = points[index];
      const [a, b] = [this.getOffset(from), this.getOffset(to)];
      const distance = this.cellsAcross(to.x - from.x, to.y - from.y) * this.distance;
      const spaces = this.stepsBetween(a, b);
      const segment = {
        distance,
        spaces,
        cost: this.isGridless ? distance : spaces * this.distance,
        diagonals: this.isSquare ? Math.min(Math.abs(a.i - b.i), Math.abs(a.j - b.j)) : 0,
        euclidean: (pixelsBetween(from, to) / this.size) * this.distance,
      };
      for (const key in total) total[key] += segment[key];
      waypoints.push({ ...total });
      return segment;
    });
    return { ...total, waypoints, segments };
  }

  stepsBetween(a, b) {
    const [from, to] = [this.getCenterPoint(a), this.getCenterPoint(b)];
    return Math.round(this.cellsAcross(to.x - from.x, to.y - from.y));
  }
}
