import { withMissing } from "../missing.js";
import { announce, listenToForm, onClick, submitForm } from "./application-events.js";
import { BASE_OPTIONS, mergeOptions } from "./application-options.js";
import { FormDataExtended } from "./form-data.js";
import { createFrame, fitPosition, frameParts, makeMovable } from "./frame.js";

const STATES = Object.freeze({ ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 });
const CLOSING_MS = 100;

export const instances = new Map();
let lastAppId = 0;
let topZ = 100;

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS = BASE_OPTIONS;
  static RENDER_STATES = STATES;

  #id;
  #element = null;
  #state = STATES.NONE;
  #queue = Promise.resolve();

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
  }

  static *inheritanceChain() {
    for (let type = this; type !== EventTarget; type = Object.getPrototypeOf(type)) yield type;
  }

  _initializeApplicationOptions(options) {
    const chain = [...this.constructor.inheritanceChain()].filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"));
    const merged = [...chain.reverse().map((type) => type.DEFAULT_OPTIONS), options].reduce(mergeOptions, {});
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return { ...merged, uniqueId: String(++lastAppId) };
  }

  get id() {
    return this.#id;
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  get element() {
    return this.#element;
  }

  get window() {
    return frameParts(this.#element);
  }

  get form() {
    return this.options.tag === "form" ? this.#element : (this.#element?.querySelector("form.window-content") ?? null);
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get minimized() {
    return false;
  }

  get state() {
    return this.#state;
  }

  /** False in the middle of every render, not only the first. */
  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  /** Renders and closes share one queue, so awaiting either from inside a render never ends. */
  #enqueue(task) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result.then(() => this);
  }

  render(options = {}, legacyOptions = {}) {
    const given = typeof options === "boolean" ? { ...legacyOptions, force: options } : { ...options };
    return this.#enqueue(() => this.#render(given));
  }

  async #render(options) {
    const isFirst = (options.isFirstRender = this.#state <= STATES.NONE);
    try {
      if (this._canRender(options) === false || (isFirst && !options.force)) return;
    } catch (error) {
      return ui.notifications.warn(error.message);
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirst) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    await this.#draw(context, options);
    if (isFirst) {
      instances.set(this.id, this);
      this._insertElement(this.#element);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (options.force) this.bringToFront();

    if (isFirst) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    announce(this, "render", this.#element, context, options);
    await this._postRender(context, options);
  }

  async #draw(context, options) {
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    try {
      this._replaceHTML(await this._renderHTML(context, options), this.window.content ?? this.#element, options);
    } catch (cause) {
      this._tearDown({});
      this.#state = STATES.ERROR;
      throw new Error(`Failed to render Application "${this.id}":\n${cause.message}`, { cause });
    }
  }

  close(options = {}) {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this.#element.inert = true;
      if (options.animate !== false) await new Promise((resolve) => setTimeout(resolve, CLOSING_MS));
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      announce(this, "close");
    });
  }

  /** Unlike a click on the submit button, this neither catches the handler's error nor closes the window. */
  async submit(submitOptions) {
    const event = new SubmitEvent("submit");
    return this.options.form.handler.call(this, event, this.form, new FormDataExtended(this.form), submitOptions);
  }

  setPosition(position) {
    if (!this.options.window.positioned) return undefined;
    if (!this.#element) throw new TypeError(`Application "${this.id}" has no element to position.`);
    Object.assign(this.position, fitPosition(this.#element, { ...this.position, ...position }));
    Object.assign(this.#element.style, { left: `${this.position.left}px`, top: `${this.position.top}px` });
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront() {
    if (this.hasFrame) this.#element.style.zIndex = this.position.zIndex = ++topZ;
  }

  /** The title is read at the first render only. After that it changes by `render({ window: { title } })`. */
  _configureRenderOptions(options) {
    if (options.isFirstRender)
      options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
  }

  _updateFrame({ window: { title, icon } = {} }) {
    if (!this.hasFrame) return;
    if (title !== undefined) this.window.title.textContent = title;
    if (icon !== undefined) this.window.icon.className = `window-icon fa-fw ${icon || "hidden"}`;
  }

  _attachFrameListeners() {
    for (const type of ["click", "auxclick"]) this.#element.addEventListener(type, (event) => onClick(this, event));
    if (this.form) listenToForm(this, this.form, this.options.form);
    if (this.hasFrame) makeMovable(this);
  }

  /** A second window with the same id takes the first one's place in the page, without closing it. */
  _insertElement(element) {
    document.getElementById(element.id)?.remove();
    document.body.append(element);
  }

  _tearDown() {
    this.#element.remove();
    this.#element = null;
    instances.delete(this.id);
  }

  _onSubmitForm(config, event) {
    return submitForm(this, config, event);
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }

  async _renderFrame() {
    return createFrame(this);
  }

  async _prepareContext() {
    return {};
  }

  async _renderHTML() {
    throw new Error(`${this.constructor.name} is not renderable: it has no _renderHTML and _replaceHTML.`);
  }

  async _postRender(context, { isFirstRender }) {
    if (isFirstRender) this.#element.querySelector("[autofocus]")?.focus();
  }

  _canRender() {}
  async _preFirstRender() {}
  async _preRender() {}
  _replaceHTML() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _preClose() {}
  _onClose() {}
  _onPosition() {}
  _onClickAction() {}
}

withMissing("ApplicationV2", ApplicationV2.prototype, "changeTab maximize minimize toggleControls _prepareTabs");
