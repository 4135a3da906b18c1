import { keepTab } from "../foundry/keep-tab";
import type { Session } from "./session";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const TEXT_INPUTS = "textarea, [contenteditable], input:not([type=checkbox], [type=button])";

export type WindowOptions = typeof ApplicationV2.DEFAULT_OPTIONS;
export type RenderOptions = Parameters<InstanceType<typeof ApplicationV2>["_onRender"]>[1];

/** A window whose parts are each drawn from a plain context, and drawn again only when that changes. */
export abstract class AstrayWindow extends HandlebarsApplicationMixin(ApplicationV2<object>) {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["astray"] };

  protected readonly session: Session;
  #drawn: Record<string, string> = {};
  /** Where the focus was when this opened. It is found again by id, since a redraw replaces the element. */
  #opener: string | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(session: Session, options: WindowOptions = {}) {
    super(options);
    this.session = session;
  }

  /** A context for each entry of `PARTS`. */
  protected abstract contexts(): Record<string, object>;

  /** If another window of this id is open, that one comes forward, with whatever the GM has typed in it. */
  async show(): Promise<void> {
    const twin = foundry.applications.instances.get(this.id);
    if (twin && twin.element !== this.element) return twin.bringToFront();
    this.#opener ??= document.activeElement?.id;
    await this.render({ force: true });
    if (!this.rendered) return;
    this.takeFocus();
    // It was not yet watching while it was first drawn.
    this.refresh();
  }

  protected takeFocus(): void {
    this.focusUnlessTyping(".window-content :is(textarea:read-write, button, [tabindex])");
  }

  /** A macro or a running clock can open a window while the GM is writing something else. */
  protected focusUnlessTyping(selector: string): void {
    if (!this.element.ownerDocument.activeElement?.matches(TEXT_INPUTS))
      this.element.querySelector<HTMLElement>(selector)?.focus();
  }

  /** Leaving the other parts alone keeps the GM's focus, typing and half-made clicks. */
  protected refresh(): void {
    const changed = Object.entries(this.contexts()).filter(
      ([part, context]) => JSON.stringify(context) !== this.#drawn[part],
    );
    if (changed.length > 0) void this.render({ parts: changed.map(([part]) => part) });
  }

  protected override async _prepareContext(): Promise<Record<string, object>> {
    return this.contexts();
  }

  protected override async _preparePartContext(part: string, contexts: Record<string, object>): Promise<object> {
    const context = contexts[part] ?? {};
    this.#drawn[part] = JSON.stringify(context);
    return { ...context, uid: this.id };
  }

  /** Foundry finds the focus again by an id that it may not escape, and a field's id can hold dots. */
  protected override _preSyncPartState(
    part: string,
    next: HTMLElement,
    prior: HTMLElement,
    state: foundry.applications.api.HandlebarsApplicationMixin.PartState,
  ): void {
    super._preSyncPartState(part, next, prior, state);
    const id = prior.querySelector(":focus")?.id;
    if (id) state.focus = `#${CSS.escape(id)}`;
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    keepTab(this.element);
    this.#stopWatching = this.session.watch(() => this.refresh());
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#stopWatching?.();
    if (this.#opener && document.activeElement === document.body) document.getElementById(this.#opener)?.focus();
    this.#opener = undefined;
  }
}
