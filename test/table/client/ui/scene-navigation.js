function button(text, onclick, more) {
  return Object.assign(document.createElement("button"), { type: "button", textContent: text, onclick, ...more });
}

/** A button for each scene that this user may view, and for GMs a list of the regions of the one in view. */
export class SceneNavigation {
  element = document.querySelector("#scene-navigation");

  #isDue = false;

  /** Once for a whole batch of changes. */
  render() {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => this.#draw());
  }

  #draw() {
    this.#isDue = false;
    const scenes = game.scenes.filter((scene) => scene.active || scene.isView || (scene.navigation && game.user.isGM));
    const view = (scene) => button(scene.name, () => scene.view(), { ariaPressed: String(scene.isView) });
    this.element.querySelector("div").replaceChildren(...scenes.map(view));

    const regions = (game.user.isGM && (canvas.scene ?? game.scenes.active)?.regions.contents) || [];
    const configure = (region) => button(region.name, () => region.sheet.render({ force: true }));
    this.element.querySelector("details").hidden = !regions.length;
    this.element.querySelector("details div").replaceChildren(...regions.map(configure));
  }
}
