import { expandObject } from "../../shared/objects.js";
import { ApplicationV2 } from "./application.js";
import { HandlebarsApplicationMixin } from "./handlebars-application.js";

const TABS = { 13: ["identity", "shapes", "behaviors"], 14: ["appearance", "shapes", "placement", "behaviors"] };
const template = (name) => ({ template: `table/templates/region-${name}.hbs` });

/** Only the first tab has fields. Any named field in the form is saved, whoever put it there. */
export class RegionConfig extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["sheet", "region-config"],
    window: { contentClasses: ["standard-form"], icon: "fa-solid fa-draw-polygon" },
    position: { width: 480 },
    form: { handler: RegionConfig.#save, closeOnSubmit: true },
    actions: { showTab: RegionConfig.#showTab },
  };

  #tabs = TABS[game.release.generation];
  #hooks = [];
  tabGroups = { sheet: this.#tabs[0] };

  constructor({ document, ...options }) {
    super({ id: `RegionConfig-${document.uuid.replaceAll(".", "-")}`, ...options });
    this.document = document;
  }

  get title() {
    return `Region: ${this.document.name}`;
  }

  get isEditable() {
    return this.document.isOwner;
  }

  _canRender() {
    if (!this.isEditable) throw new Error("You do not have permission to view this Region sheet.");
  }

  _configureRenderParts() {
    const tabs = this.#tabs.map((id) => [id, template("tab")]);
    return { tabs: template("tabs"), ...Object.fromEntries(tabs), footer: template("footer") };
  }

  async _preparePartContext(partId, context) {
    const describe = (id, index) => ({ id, isFirst: !index, active: id === this.tabGroups.sheet });
    const tabs = this.#tabs.map(describe);
    const tab = tabs.find(({ id }) => id === partId);
    return Object.assign(context, { document: this.document, source: this.document._source, tabs, tab });
  }

  /** A change of shape redraws one tab, so a module's render hook meets what it added before. */
  async _onFirstRender() {
    const follow = (hook, react) => [
      hook,
      Hooks.on(hook, (region, changes) => region === this.document && react(changes)),
    ];
    this.#hooks = [
      follow("updateRegion", (changes) => this.render("shapes" in changes ? { parts: ["shapes"] } : {})),
      follow("deleteRegion", () => this.close()),
    ];
  }

  _onClose() {
    for (const hook of this.#hooks) Hooks.off(...hook);
  }

  static #showTab(event, { dataset }) {
    this.tabGroups.sheet = dataset.tab;
    for (const element of this.element.querySelectorAll("[data-group=sheet]")) {
      element.classList.toggle("active", element.dataset.tab === dataset.tab);
    }
  }

  static async #save(event, form, formData) {
    await this.document.update(expandObject(formData.object));
  }
}
