import type { Ledger } from "../../core/ledger/ledger";
import { currentMoment } from "../../core/ledger/travel";
import { onCommandClick, type Button } from "../commands/all-commands";
import type { CommandContext } from "../commands/command";
import { TOOL_COMMANDS } from "../commands/tool-commands";
import { warn } from "../errors";
import type { Scenario } from "../forecast/forecast-context";
import { ForecastPanel } from "../forecast/forecast-panel";
import { listenToKeyLinks } from "../key-links";
import { templatePath } from "../templates";
import { AstrayWindow, type NoContext, type Parts, type RenderOptions, type WindowOptions } from "../window";
import { chooserContext, journeyToOpen, type ChooserContext } from "./chooser-context";
import { sortButtons, type ControlsContext } from "./controls-context";
import { statusContext, type StatusContext } from "./status-context";

/** Lets the journey window show a notice when the backup window needs the GM's attention. */
export interface BackupStatus {
  notice(): string | null;
  /** Whether the world has journeys that this browser can't read. */
  hasUnreadable(): boolean;
}

interface Contexts {
  chooser: ChooserContext & { isEmpty: boolean; hasUnreadable: boolean; isCompact: boolean; notice: string | null };
  status: StatusContext | NoContext;
  controls: Partial<ControlsContext> & { hasNewJourney: boolean };
  more: { buttons: Button[]; idPrefix: string };
  forecast: NoContext;
}

/** In pixels. */
const WIDTHS = { full: 500, compact: 270 };

/** Where the focus goes when the window opens, or when the button that had it is gone. */
const FOCUS_SELECTOR = ".astray-journey-name, .astray-begin";

/**
 * The main window. It shows one journey's state and the few buttons that suit the moment, and has the rest under More.
 * Its compact form leaves the map in view.
 */
export class JourneyWindow extends AstrayWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "astray-journeys",
    classes: ["astray-journeys"],
    window: { title: "ASTRAY.Window.title", icon: "fa-solid fa-compass" },
    position: { top: 60, left: 110 },
    actions: {
      compact: JourneyWindow.#toggleCompact,
      begin: JourneyWindow.#openTool,
      backup: JourneyWindow.#openTool,
      numbering: JourneyWindow.#openTool,
      command: JourneyWindow.#onCommand,
    },
  };

  static override PARTS: Parts<Contexts> = {
    chooser: { template: templatePath("journey-chooser") },
    status: { template: templatePath("journey-status") },
    controls: { template: templatePath("journey-controls") },
    more: { template: templatePath("journey-more") },
    forecast: { template: templatePath("forecast-slot") },
  };

  readonly #commandContext: CommandContext;
  readonly #backups: BackupStatus;
  readonly #forecast = new ForecastPanel(this.session, () => this.#scenario(), `${this.id}-sections`);
  #selectedId: string | undefined;
  #hadFocus = false;
  #isCompact = game.settings.get("astray", "compactWindow");

  constructor(context: CommandContext, backups: BackupStatus) {
    super(context.session, {
      position: { width: game.settings.get("astray", "compactWindow") ? WIDTHS.compact : WIDTHS.full },
    });
    this.#commandContext = context;
    this.#backups = backups;
  }

  override async show(id?: string): Promise<void> {
    const { ledgers } = this.session;
    this.#selectedId =
      id ?? journeyToOpen(ledgers.all(), ledgers.find(this.#selectedId ?? ""), game.scenes.current?.id)?.id;
    await super.show();
  }

  protected override takeFocus(): void {
    this.focusUnlessTyping(FOCUS_SELECTOR);
  }

  protected contexts(): Contexts {
    const { session } = this;
    const selected = this.#selectedLedger();
    const viewOf = session.views();
    const isCompact = this.#isCompact;
    const active = session.ledgers.active().map(viewOf);
    const view = selected && viewOf(selected);
    const sorted = view && sortButtons(view, isCompact, session.ledgers.all());
    const trails = session.forecastTrails?.journey === selected?.id ? session.forecastTrails?.trails : [];
    return {
      chooser: {
        ...chooserContext(active, session.ledgers.ended(), selected, session.formatter()),
        isEmpty: !selected,
        hasUnreadable: this.#backups.hasUnreadable(),
        isCompact,
        notice: this.#backups.notice(),
      },
      status: view ? statusContext(view, isCompact, trails, session.ledgers.all()) : {},
      // While a journey is under way, New journey is in the Journey form.
      controls: { ...sorted?.controls, hasNewJourney: active.length === 0 },
      more: { buttons: sorted?.more ?? [], idPrefix: "more-" },
      forecast: {},
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listenToKeyLinks(this.session, this.element);
    this.element.addEventListener("change", ({ target }) => {
      const menu = this.element.querySelector<HTMLSelectElement>("select.astray-journey-name");
      if (!menu || target !== menu) return;
      this.#selectedId = menu.value;
      this.refresh();
    });
  }

  protected override async _preRender(context: object, options: RenderOptions): Promise<void> {
    await super._preRender(context, options);
    this.#hadFocus = Boolean(this.element?.querySelector("button:focus"));
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    // The render may have removed the button that had the focus. If so, focus the journey's name.
    const { activeElement, body } = this.element.ownerDocument;
    if (this.#hadFocus && activeElement === body) this.element.querySelector<HTMLElement>(FOCUS_SELECTOR)?.focus();
    this.element.classList.toggle("astray-compact", this.#isCompact);
    const slot = this.element.querySelector<HTMLElement>("[data-forecast]");
    if (!this.#isCompact && this.#selectedId) return this.#forecast.update(slot);
    this.#forecast.close();
    slot?.replaceChildren();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#forecast.close();
  }

  #scenario(): Scenario | string {
    const ledger = this.#selectedLedger();
    return ledger
      ? {
          ...currentMoment(ledger, this.session.clock.now(), this.session.readWorld()),
          rules: ledger.rules,
          journey: ledger.id,
        }
      : "";
  }

  /**
   * Returns the selected journey. Until the GM selects one, that is the latest journey that has not ended. The
   * selection is then remembered, so that it can't switch to another journey just as the GM clicks a button.
   */
  #selectedLedger(): Ledger | undefined {
    const { ledgers } = this.session;
    const selected = ledgers.find(this.#selectedId ?? "") ?? ledgers.active().at(-1) ?? ledgers.all().at(-1);
    this.#selectedId = selected?.id;
    return selected;
  }

  static async #toggleCompact(this: JourneyWindow): Promise<void> {
    this.#isCompact = !this.#isCompact;
    await this.render({ position: { width: this.#isCompact ? WIDTHS.compact : WIDTHS.full } });
    await game.settings.set("astray", "compactWindow", this.#isCompact);
  }

  /** These buttons need no journey. */
  static async #openTool(this: JourneyWindow, _click: MouseEvent, button: HTMLElement): Promise<void> {
    const [, tool] = Object.entries(TOOL_COMMANDS).find(([name]) => name === button.dataset.action) ?? [];
    await tool?.run(this.#commandContext).catch((error: unknown) => warn(this.session, error));
  }

  static async #onCommand(this: JourneyWindow, click: MouseEvent, button: HTMLElement): Promise<void> {
    // More closes once it has been used, as a menu does, so that the buttons which gave way to it come back.
    const more = button.closest(".astray-more");
    more?.querySelector("summary")?.focus();
    more?.removeAttribute("open");
    const selected = this.#selectedLedger();
    if (selected) await onCommandClick(this.#commandContext, selected.id, click, button);
  }
}
