import { explainError, logUnexpected } from "./errors";
import { rememberFocus } from "./focus";
import { keepOnScreen, revealUnfolded } from "./keep-in-view";
import type { Session } from "./session";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const TEXT_INPUTS = "textarea, [contenteditable], input:not([type=checkbox], [type=button])";

/** The keys with which a browser moves the focus, presses a button or scrolls. */
const CONTROL_KEYS = /^(Tab|Enter| |Arrow\w+|Page\w+|Home|End)$/;

export type WindowOptions = typeof ApplicationV2.DEFAULT_OPTIONS;
export type RenderOptions = Parameters<InstanceType<typeof ApplicationV2>["_onRender"]>[1];

/** A window's `PARTS`: one template for each of its contexts. */
export type Parts<Contexts> = Record<
  keyof Contexts,
  foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart
>;

/** The context of a part that has nothing to fill in, or nothing to show at the moment. */
export type NoContext = Record<string, never>;

export interface AttemptOptions {
  /** The status to show while the work is under way. */
  busyText?: string;
  /** The element in which to look for the input that an error is about. By default, it is the whole window. */
  scope?: Element;
}

/**
 * Keeps the keys that work a focused control from reaching Foundry. Unless a field or a form's button has the focus,
 * Foundry would also cycle through tokens on Tab, pause the game on Space, and move a token on an arrow key.
 */
export function keepControlKeys(element: HTMLElement): void {
  const heldKeys = new Set<string>();
  element.addEventListener("keydown", (event) => {
    if (!CONTROL_KEYS.test(event.key)) return;
    if (!event.repeat) heldKeys.add(event.key);
    event.stopPropagation();
  });
  // If a key went down elsewhere, Foundry must hear its release, or it would take the key to be held for ever.
  element.addEventListener("keyup", (event) => heldKeys.delete(event.key) && event.stopPropagation());
}

/** Brings an open window to the front, even if it is minimised. */
export async function bringBack(window: foundry.applications.api.ApplicationV2.Any): Promise<void> {
  if (window.minimized) await window.maximize();
  if (window.rendered) window.bringToFront();
}

/**
 * The base of Astray's windows. Each part is rendered from a plain context, and is rendered again only when that
 * context changes. `Contexts` gives the type of each part's context.
 */
export abstract class AstrayWindow<
  Contexts extends Record<keyof Contexts, object> = object,
> extends HandlebarsApplicationMixin(ApplicationV2<object>) {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["astray"] };

  protected readonly session: Session;
  /** The JSON of the context that each part was last rendered with. */
  #renderedJson: Record<string, string> = {};
  /** Gives the focus back to the control that had it when this window opened. */
  #restoreFocus: (() => void) | undefined;
  /** Each of these stops something that runs while the window is open. */
  #cleanUps: (() => void)[] = [];
  #isBusy = false;

  constructor(session: Session, options: WindowOptions = {}) {
    super(options);
    this.session = session;
  }

  /** Returns a context for each entry of `PARTS`. */
  protected abstract contexts(): Contexts;

  /**
   * Opens the window. If another with the same id is open, that one is brought to the front instead, and keeps whatever
   * the GM has typed in it.
   */
  async show(): Promise<void> {
    const existing = foundry.applications.instances.get(this.id);
    if (existing && existing.element !== this.element) return bringBack(existing);
    this.#restoreFocus ??= rememberFocus();
    await this.render({ force: true });
    if (!this.rendered) return;
    // A window can be on the screen before its render has finished, so the GM may be in one of its fields already.
    if (!this.element.querySelector(":is(input, select, textarea):focus")) this.takeFocus();
    // The window starts watching the session only after its first render, so it may have missed a change.
    this.refresh();
  }

  /**
   * Runs work that the GM asked for, unless other work is under way. If the work returns a string, that is shown as the
   * status, and if it throws, the error is shown. Returns whether the work ran and succeeded.
   */
  protected async attempt(
    work: () => Promise<unknown>,
    { busyText = "", scope }: AttemptOptions = {},
  ): Promise<boolean> {
    if (this.#isBusy) return false;
    this.#isBusy = true;
    this.showMessage({ status: busyText });
    try {
      const report = await work();
      this.showMessage({ status: typeof report === "string" ? report : "" });
      return true;
    } catch (error) {
      logUnexpected(error);
      await this.showError(error, scope);
      return false;
    } finally {
      this.#isBusy = false;
    }
  }

  /** A form overrides this to point at the input that is at fault. */
  protected async showError(error: unknown, _scope?: Element): Promise<void> {
    this.showMessage({ error: explainError(this.session.formatter(), error) });
  }

  /**
   * Fills the template's `status` and `alert` elements, or clears them. If the window has closed, the message is shown
   * as a notification instead.
   */
  protected showMessage({ status = "", error = "" }: { status?: string; error?: string } = {}): void {
    if (!this.element) {
      if (status) ui.notifications.info(foundry.utils.escapeHTML(status));
      if (error) ui.notifications.warn(foundry.utils.escapeHTML(error), { console: false });
      return;
    }
    this.element.querySelector("[role=status]")?.replaceChildren(status);
    this.element.querySelector("[role=alert]")?.replaceChildren(error);
    for (const input of this.element.querySelectorAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
  }

  /** Opens the browser's file chooser, for a window that has a file input. */
  protected chooseFile(): void {
    this.element.querySelector<HTMLInputElement>("input[type=file]")?.click();
  }

  /** Calls `listener` with each file that the GM chooses. Call this once, on the first render. */
  protected onFileChosen(listener: (file: File) => void): void {
    this.element.addEventListener("change", () => {
      const input = this.element.querySelector<HTMLInputElement>("input[type=file]");
      const file = input?.files?.[0];
      if (!file) return;
      // Otherwise choosing the same file again would not fire a change event.
      input.value = "";
      listener(file);
    });
  }

  /** Called when the window is shown, to move the focus into it. */
  protected takeFocus(): void {
    this.focusUnlessTyping(".window-content :is(textarea:read-write, button, [tabindex])");
  }

  /** Focuses an element, unless the GM is typing: a macro or a running clock can open a window at any time. */
  protected focusUnlessTyping(selector: string): void {
    if (!this.element.ownerDocument.activeElement?.matches(TEXT_INPUTS))
      this.element.querySelector<HTMLElement>(selector)?.focus();
  }

  /** Called when anything that a window may show has changed. */
  protected refresh(): void {
    this.renderChangedParts();
  }

  /**
   * Renders only the parts whose context has changed. Leaving the other parts alone preserves the GM's focus, typing
   * and any click in progress.
   */
  protected renderChangedParts(): void {
    const changed = Object.entries(this.contexts()).filter(
      ([part, context]) => JSON.stringify(context) !== this.#renderedJson[part],
    );
    if (changed.length > 0) void this.render({ parts: changed.map(([part]) => part) });
  }

  protected override async _prepareContext(): Promise<Contexts> {
    return this.contexts();
  }

  protected override async _preparePartContext(part: string, contexts: Record<string, object>): Promise<object> {
    const context = contexts[part] ?? {};
    this.#renderedJson[part] = JSON.stringify(context);
    return { ...context, uid: this.id };
  }

  /**
   * Keeps sections unfolded across a render, and escapes the focused element's id. Foundry restores the focus with a selector made from the id, which it may not
   * escape, and a field's id can contain dots.
   */
  protected override _preSyncPartState(
    part: string,
    next: HTMLElement,
    prior: HTMLElement,
    state: foundry.applications.api.HandlebarsApplicationMixin.PartState,
  ): void {
    super._preSyncPartState(part, next, prior, state);
    for (const { className } of prior.querySelectorAll("details[open][data-stays-open]"))
      next.querySelector(`details.${className}`)?.toggleAttribute("open", true);
    const id = prior.querySelector(":focus")?.id;
    if (id) state.focus = `#${CSS.escape(id)}`;
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    keepControlKeys(this.element);
    this.#cleanUps = [
      this.session.watch(() => this.refresh()),
      keepOnScreen(this.element, (top) => this.setPosition({ top })),
      revealUnfolded(this.element),
    ];
  }

  /** Has `cleanUp` called when the window closes. Call this on the first render, after `super._onFirstRender`. */
  protected onClosing(cleanUp: () => void): void {
    this.#cleanUps.push(cleanUp);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    for (const cleanUp of this.#cleanUps) cleanUp();
    this.#restoreFocus?.();
    this.#restoreFocus = undefined;
  }
}
