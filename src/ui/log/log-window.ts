import { listenToKeyLinks } from "../key-links";
import type { Session } from "../session";
import { templatePath } from "../templates";
import { AstrayWindow, type NoContext, type Parts, type RenderOptions, type WindowOptions } from "../window";
import { logContext, type LogContext } from "./log-context";
import { saveLogCsv } from "./log-csv";

interface Contexts {
  log: LogContext | NoContext;
}

export class LogWindow extends AstrayWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["astray-log"],
    window: { title: "ASTRAY.Log.title", icon: "fa-solid fa-scroll", resizable: true },
    position: { width: 720, height: 480 },
    actions: { turn: LogWindow.#turnPage, save: LogWindow.#save },
  };

  static override PARTS: Parts<Contexts> = { log: { template: templatePath("log"), scrollable: [".astray-log-rows"] } };

  readonly #journeyId: string;
  #page = 0;

  constructor(session: Session, journey: string) {
    super(session, { id: `astray-log-${journey}` });
    this.#journeyId = journey;
  }

  static show(session: Session, journey: string): Promise<void> {
    return new LogWindow(session, journey).show();
  }

  protected contexts(): Contexts {
    const ledger = this.session.ledgers.find(this.#journeyId);
    return { log: ledger ? logContext(this.session.view(ledger), this.#page) : {} };
  }

  /** The log opens at its latest rows. */
  protected override takeFocus(): void {
    super.takeFocus();
    const rows = this.element.querySelector(".astray-log-rows");
    rows?.scrollTo({ top: rows.scrollHeight });
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listenToKeyLinks(this.session, this.element);
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.session.ledgers.find(this.#journeyId)) void this.close();
  }

  static #save(this: LogWindow): void {
    saveLogCsv(this.session.view(this.session.ledgers.get(this.#journeyId)));
  }

  /** The new page shows the rows that adjoin the old one. */
  static async #turnPage(this: LogWindow, _event: Event, { dataset, id }: HTMLElement): Promise<void> {
    this.#page = Number(dataset.page) + Number(dataset.by);
    await this.render();
    const rows = this.element?.querySelector<HTMLElement>(".astray-log-rows");
    rows?.scrollTo({ top: Number(dataset.by) > 0 ? rows.scrollHeight : 0 });
    // On the first or the last page, the button that was pressed can't keep the focus.
    if (this.element?.querySelector(`#${CSS.escape(id)}:disabled`)) rows?.focus();
  }
}
