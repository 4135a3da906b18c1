/* global PIXI */
import { createGrid } from "../../shared/grids/grids.js";
import { expandObject } from "../../shared/objects.js";
import { Collection } from "./collection.js";
import { WorldDocument } from "./world-document.js";

export class Level extends WorldDocument {
  static documentName = "Level";
}

export class Scene extends WorldDocument {
  static documentName = "Scene";

  static get collection() {
    return game.scenes;
  }

  static clean(fields) {
    const { grid } = expandObject(fields);
    if (grid?.size < 20) throw new Error("Scene validation errors:\n  grid.size: must be at least 20");
    if (grid?.distance <= 0) throw new Error("Scene validation errors:\n  grid.distance: must be a positive number");
    return fields;
  }

  /** A world's first scene becomes the active one. */
  static async createDocuments(list, options) {
    const activate = (data, index) => (index || game.scenes.active ? data : { active: true, ...data });
    return super.createDocuments(list.map(activate), options);
  }

  reset() {
    super.reset();
    this.grid = createGrid(this._source.grid);
    if (!this._source.levels) return;
    const get = () => this.levels.get(this._source.initialLevel) ?? this.levels.contents[0];
    Object.defineProperty(this, "initialLevel", { configurable: true, get, set() {} });
  }

  get dimensions() {
    const { width, height, x, y, rows, columns } = this.grid.calculateDimensions(this.width, this.height, this.padding);
    const { size, distance, units } = this.grid;
    return {
      ...{ width, height, size, rows, columns, distance, units },
      ...{ sceneX: x, sceneY: y, sceneWidth: this.width, sceneHeight: this.height },
      rect: new PIXI.Rectangle(0, 0, width, height),
      sceneRect: new PIXI.Rectangle(x, y, this.width, this.height),
      distancePixels: size / distance,
      ratio: this.width / this.height,
      maxR: Math.hypot(width, height),
    };
  }

  getDimensions() {
    return this.dimensions;
  }

  get isView() {
    return game.scenes.viewed === this;
  }

  async view() {
    await canvas.draw(this);
    return this;
  }

  async activate() {
    return this.active ? this : this.update({ active: true });
  }
}

export class Scenes extends Collection {
  get active() {
    return this.find((scene) => scene.active);
  }

  /** Nothing is viewed while the canvas is off. */
  get viewed() {
    return canvas.scene ?? undefined;
  }

  get current() {
    return canvas.ready ? this.viewed : this.active;
  }
}
