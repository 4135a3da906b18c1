import { WorldDocument } from "./world-document.js";

export class Actor extends WorldDocument {
  static documentName = "Actor";

  static get collection() {
    return game.actors;
  }

  /** The actor's own data, not a copy. */
  getRollData() {
    return this.system;
  }
}
