/* global PIXI */
import { isInSight } from "./vision.js";

const ICON_SIZE = 40;
const DOUBLE_CLICK_MS = 500;

/** Map notes, each drawn as the same icon. The classes are made here because `PIXI` is loaded late. */
export function createNoteLayer(scene) {
  class Note extends PIXI.Graphics {
    eventMode = "static";
    hitArea = new PIXI.Rectangle(-ICON_SIZE / 2, -ICON_SIZE / 2, ICON_SIZE, ICON_SIZE);
    #lastPress = null;

    constructor(document) {
      super();
      Object.assign(this, { document, id: document.id });
      this.lineStyle(2, 0x5a4630).beginFill(0xe8d9b0).drawRoundedRect(-11, -14, 22, 28, 3).endFill();
      for (const y of [-7, 7]) this.moveTo(-6, y).lineTo(6, y);
      this.on("pointerdown", (event) => this.#onPress(event));
    }

    /** A double click opens the note's journal, and with the right button a GM's opens its window. */
    #onPress({ button, nativeEvent: { timeStamp } }) {
      const isDouble = button === this.#lastPress?.button && timeStamp - this.#lastPress.timeStamp < DOUBLE_CLICK_MS;
      this.#lastPress = isDouble ? null : { button, timeStamp };
      if (!isDouble) return;
      const { entry, page, pageId, sheet } = this.document;
      if (button === 2 && game.user.isGM) sheet.render({ force: true });
      if (button === 0 && (page ?? entry)?.testUserPermission(game.user, "OBSERVER"))
        entry.sheet.render({ force: true, pageId });
    }

    get isVisible() {
      const { page, entry, global } = this.document;
      const mayRead = (page ?? entry)?.testUserPermission(game.user, "LIMITED") ?? true;
      return mayRead && (global || isInSight(this.document));
    }

    refresh() {
      this.position.copyFrom(this.document);
      this.visible = this.isVisible;
    }
  }

  class NotesLayer extends PIXI.Container {
    #notes = new Map();

    get placeables() {
      return [...this.children];
    }

    get(id) {
      return this.#notes.get(id);
    }

    /** Draws a note as it now is, or takes it away if it has been deleted. */
    redraw(document) {
      this.get(document.id)?.destroy();
      this.#notes.delete(document.id);
      if (!scene.notes.has(document.id)) return;
      this.#notes.set(document.id, this.addChild(new Note(document)));
      this.get(document.id).refresh();
    }
  }

  const layer = Object.assign(new NotesLayer(), { zIndex: 800 });
  for (const document of scene.notes) layer.redraw(document);
  return layer;
}
