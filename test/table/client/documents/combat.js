import { Collection } from "./collection.js";
import { WorldDocument } from "./world-document.js";

export class Combatant extends WorldDocument {
  static documentName = "Combatant";

  get actor() {
    return game.actors.get(this.actorId) ?? this.token?.actor ?? null;
  }

  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
}

export class Combat extends WorldDocument {
  static documentName = "Combat";

  static get collection() {
    return game.combats;
  }

  reset() {
    super.reset();
    this.scene = game.scenes.get(this._source.scene) ?? null;
  }

  get started() {
    return this.round > 0;
  }

  get isActive() {
    return this.active && (!this.scene || this.scene.isView);
  }

  get turns() {
    return this.combatants.contents.sort((a, b) => b.initiative - a.initiative);
  }

  get combatant() {
    return this.turns[this.turn];
  }

  async activate() {
    return this.update({ active: true });
  }

  async startCombat() {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn() {
    if (!this.started || this.turn + 1 >= this.turns.length) return this.nextRound();
    return this.#go("combatTurn", 1, { round: this.round, turn: this.turn + 1 });
  }

  async nextRound() {
    return this.#go("combatRound", 1, { round: this.round + 1, turn: 0 });
  }

  async previousRound() {
    if (!this.started) return this;
    return this.#go("combatRound", -1, { round: this.round - 1, turn: Math.max(0, this.turns.length - 1) });
  }

  /** Foundry asks first. */
  async endCombat() {
    return this.delete();
  }

  /** The hook runs on this tab alone, before the update, and may add to its options. The server moves the clock. */
  async #go(hook, direction, changes) {
    const rounds = Math.max(1, changes.round) - Math.max(1, this.round);
    const turns = rounds * this.turns.length + changes.turn - (this.turn ?? 0);
    const options = { direction, worldTime: { delta: rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
}

export class Combats extends Collection {
  get active() {
    return this.find((combat) => combat.isActive);
  }

  get viewed() {
    return this.active ?? this.find((combat) => !combat.scene || combat.scene.isView) ?? null;
  }
}
