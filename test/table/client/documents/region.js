/* global PIXI */
import { outline, pairs, signedArea } from "../../shared/shapes.js";
import { RegionConfig } from "../apps/region-config.js";
import { withMissing } from "../missing.js";
import { WorldDocument } from "./world-document.js";

const outlines = new WeakMap();

export class RegionDocument extends WorldDocument {
  static documentName = "Region";

  #sheet;

  get sheet() {
    return (this.#sheet ??= new RegionConfig({ document: this }));
  }

  reset() {
    super.reset();
    outlines.delete(this);
    this.shapes = this.shapes.map((shape) => ({ hole: false, ...shape }));
    this.elevation = { bottom: this.elevation.bottom ?? -Infinity, top: this.elevation.top ?? Infinity };
    // Foundry's is a Color, which is a Number and not a string.
    const css = this._source.color;
    this.color = Object.assign(new Number(parseInt(css.slice(1), 16)), { css, toString: () => css, toJSON: () => css });
    if (this.levels) this.levels = new Set(this.levels);
  }

  /** One for each shape, with a hole's corners running the other way. Foundry also merges those that overlap. */
  get polygons() {
    if (!outlines.has(this)) outlines.set(this, this.shapes.map(toPolygon));
    return outlines.get(this);
  }

  /** Later shapes lie over earlier ones, so a hole cuts only what comes before it. */
  get polygonTree() {
    const testPoint = ({ x, y }) =>
      this.shapes[this.polygons.findLastIndex((polygon) => polygon.contains(x, y))]?.hole === false;
    return withMissing("polygonTree", { testPoint }, "bounds children isHole points polygon testCircle");
  }

  get bounds() {
    const corners = this.polygons.filter(({ isPositive }) => isPositive).flatMap(({ points }) => pairs(points));
    if (!corners.length) return new PIXI.Rectangle();
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return new PIXI.Rectangle(x, y, Math.max(...xs) - x, Math.max(...ys) - y);
  }

  /** A point with no elevation is in no region. */
  testPoint(point) {
    const { bottom, top } = this.elevation;
    return bottom <= point.elevation && point.elevation <= top && this.polygonTree.testPoint(point);
  }
}

withMissing(
  "Region",
  RegionDocument.prototype,
  "clipperPaths segmentizeMovementPath teleportToken tokens triangulation",
);

function toPolygon(shape) {
  const points = outline(shape, game.release.generation);
  const corners = signedArea(points) > 0 === shape.hole ? pairs(points).reverse().flat() : points;
  return Object.assign(new PIXI.Polygon(corners), { isPositive: !shape.hole });
}
