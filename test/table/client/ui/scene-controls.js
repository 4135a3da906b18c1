function coreControl(name, order, title, icon) {
  const select = { name: "select", order: 1, title: "Select", icon: "fa-solid fa-expand" };
  return { name, order, title, icon, activeTool: "select", tools: { select } };
}

export class SceneControls {
  element = document.querySelector("#scene-controls");
  controls;
  #current = "tokens";
  #dead;

  /** `dead` controls ignore clicks, as Foundry's may when there is no scene. */
  constructor({ dead }) {
    this.#dead = dead;
  }

  get control() {
    return this.controls[this.#current];
  }

  get tools() {
    return this.control.tools;
  }

  /** Modules are asked for their buttons once, and again only on a `reset`. */
  async render({ reset = false } = {}) {
    if (reset || !this.controls) {
      this.controls = {
        tokens: coreControl("tokens", 1, "Token Controls", "fa-solid fa-user"),
        notes: coreControl("notes", 9, "Journal Notes", "fa-solid fa-bookmark"),
      };
      Hooks.callAll("getSceneControlButtons", this.controls);
    }
    this.#fill("layers", "control", this.controls, (control) => control === this.control, this.#chooseControl);
    const isOn = (tool) => (tool.toggle ? Boolean(tool.active) : tool.name === this.control.activeTool);
    this.#fill("tools", "tool", this.tools, isOn, this.#chooseTool);
    return this;
  }

  #chooseControl(control, event) {
    this.#current = control.name;
    control.onChange?.(event, true);
  }

  #chooseTool(tool, event) {
    if (tool.toggle) tool.active = !tool.active;
    else if (!tool.button) this.control.activeTool = tool.name;
    if (tool.button && !tool.onChange) throw new TypeError(`The button "${tool.name}" has no onChange.`);
    tool.onChange?.(event, tool.toggle ? tool.active : true);
  }

  #fill(menu, kind, entries, isOn, choose) {
    const shown = Object.values(entries).filter(({ visible }) => visible !== false);
    const items = shown
      .sort((a, b) => a.order - b.order)
      .map((entry) => {
        const button = Object.assign(document.createElement("button"), {
          type: "button",
          className: `control ui-control icon ${kind} ${entry.icon}`,
          ariaLabel: game.i18n.localize(entry.title),
          ariaPressed: String(isOn(entry)),
        });
        Object.assign(button.dataset, { action: kind, [kind]: entry.name, tooltip: "" });
        button.addEventListener("click", (event) => {
          if (this.#dead) return;
          choose.call(this, entry, event);
          if (!entry.button) this.render();
        });
        const item = document.createElement("li");
        item.append(button);
        return item;
      });
    this.element.querySelector(`#scene-controls-${menu}`).replaceChildren(...items);
  }
}
