import { repairPainting } from "../../foundry/terrain/unreadable-paint";
import { confirm } from "../commands/confirm";
import { openTablesWindow } from "../encounters/open-tables-window";
import { logUnexpected, warn } from "../errors";
import { overSidebar } from "../over-sidebar";
import type { Session } from "../session";
import { openSketchWindow } from "../sketch/open-sketch-window";
import { templatePath } from "../templates";
import { counted } from "../text/formatter";
import { AstrayWindow, type NoContext, type Parts, type RenderOptions, type WindowOptions } from "../window";
import { KindForm } from "./kind-form";
import { Painter, type PaintOutcome } from "./painter";
import {
  describeCursor,
  fillContext,
  sceneContext,
  sceneToPaint,
  swatchesContext,
  type FillContext,
  type SceneContext,
  type SwatchesContext,
} from "./palette-context";
import { listenToKeys } from "./palette-keys";
import { PaletteSelection } from "./palette-selection";
import { needsAnotherPicture } from "./picture-filler";
import type { TerrainDisplay } from "./terrain-view";

interface Contexts {
  swatches: SwatchesContext;
  fill: FillContext;
  scene: SceneContext;
  messages: NoContext;
}

/** The palette. While it is open, the painted cells show and the left mouse button paints. */
export class PaletteWindow extends AstrayWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "astray-palette",
    classes: ["astray-palette"],
    window: { title: "ASTRAY.Terrain.title", icon: "fa-solid fa-paintbrush" },
    actions: {
      undo: PaletteWindow.#onUndo,
      useAtCursor: PaletteWindow.#useAtCursor,
      addKind: PaletteWindow.#addKind,
      editKind: PaletteWindow.#editKind,
      repair: PaletteWindow.#repair,
      openSketch: PaletteWindow.#openSketch,
      openTables: PaletteWindow.#openTables,
      fill: PaletteWindow.#onFill,
      choosePicture: PaletteWindow.#choosePicture,
      finishCorrecting: PaletteWindow.#finishCorrecting,
      importFile: PaletteWindow.#importFile,
      exportMap: PaletteWindow.#exportMap,
    },
  };

  static override PARTS: Parts<Contexts> = {
    swatches: { template: templatePath("palette-swatches"), scrollable: [".astray-scroll"] },
    fill: { template: templatePath("palette-fill") },
    scene: { template: templatePath("palette-scene") },
    messages: { template: templatePath("palette-messages") },
  };

  readonly #view: TerrainDisplay;
  readonly #selection = new PaletteSelection(this.session);
  readonly #painter: Painter;
  /** Aborted when the palette closes. */
  #painting: AbortController | undefined;

  constructor(session: Session, view: TerrainDisplay) {
    super(session, { position: overSidebar() });
    this.#view = view;
    this.#painter = new Painter(view, this.#selection, {
      report: (outcome, work) => this.#report(outcome, work),
      showFillStatus: (status) => this.showMessage({ status: session.formatter().t(`Terrain.fill.${status}`) }),
      showStillImpassable: (names) => {
        const { t, list } = session.formatter();
        this.showMessage({ status: t("Terrain.stillImpassable", { names: list(names) }) });
      },
      onProgress: (done) => this.#showProgress(done),
      onChange: () => {
        this.#showProgress(0);
        if (this.element) this.refresh();
      },
    });
  }

  protected contexts(): Contexts {
    const [formatter, scene] = [this.session.formatterOn(canvas.scene), sceneContext(this.session)];
    return {
      swatches: swatchesContext(formatter, this.#selection.tool, this.#selection.swatch()),
      fill: fillContext(formatter, this.#painter.filler, {
        isShown: scene.notice === null,
        isPeeking: this.#view.isPeeking,
      }),
      scene,
      messages: {},
    };
  }

  protected override takeFocus(): void {
    this.focusUnlessTyping("[name=swatch]:checked");
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { signal } = (this.#painting = new AbortController());
    this.element.addEventListener("change", () => this.#readInputs(), { signal });
    listenToKeys(
      this.element,
      {
        brush: () => this.#painter.brush,
        close: () => this.#endPainting(),
        undo: () => void this.#painter.undo(),
        togglePeek: () => this.element.querySelector<HTMLElement>("[name=peek]")?.click(),
        onCursorMoved: (cell) => this.showMessage({ status: describeCursor(this.session.formatter(), cell) }),
      },
      signal,
    );
    this.onFileChosen((file) => void this.#painter.fill(file));
    const stopWatching = this.session.watch(() => this.#painter.filler.drawOutlines());
    const tearDownHook = Hooks.on("canvasTearDown", () => this.#endPainting());
    const readyHook = Hooks.on("canvasReady", () => this.refresh());
    signal.addEventListener("abort", () => {
      Hooks.off("canvasTearDown", tearDownHook);
      Hooks.off("canvasReady", readyHook);
      stopWatching();
      this.#painter.filler.finish();
      this.#painter.removeBrush();
      this.#view.setPaletteOpen(false);
    });
    this.#view.setPaletteOpen(true);
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (this.#painting?.signal.aborted === false && sceneContext(this.session).notice === null)
      this.#painter.addBrush();
    else this.#painter.removeBrush();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#painting?.abort();
  }

  /** The brush goes at once, without waiting for the window to close. */
  #endPainting(): void {
    this.#painting?.abort();
    void this.close();
  }

  #readInputs(): void {
    const checked = (name: string): string | undefined =>
      this.element.querySelector<HTMLInputElement>(`[name=${name}]:checked`)?.value;
    this.#selection.choose(checked("tool"), checked("swatch"));
    this.#view.peek(checked("peek") !== undefined);
    const staysShown = checked("staysShown") !== undefined;
    if (staysShown !== game.settings.get("astray", "showTerrain"))
      void game.settings.set("astray", "showTerrain", staysShown);
    this.refresh();
  }

  /** Unlike `attempt`, this also runs while other work is under way, since a quick second stroke must be kept. */
  async #report(outcome: PaintOutcome, work: () => Promise<number | null>): Promise<boolean> {
    const formatter = this.session.formatterOn(canvas.scene);
    try {
      const count = await work();
      if (this.element && count !== null)
        this.showMessage({ status: counted(formatter, `Terrain.done.${outcome}`, count) });
      return count !== null;
    } catch (error) {
      logUnexpected(error);
      await this.showError(error);
      if (needsAnotherPicture(error) && this.element) this.focusUnlessTyping("[data-action=choosePicture]");
      return false;
    } finally {
      if (this.element) this.refresh();
    }
  }

  #showProgress(value: number): void {
    const bar = this.element?.querySelector("progress");
    if (bar) Object.assign(bar, { value, hidden: !this.#painter.filler.isWorking });
  }

  #openKindForm(key?: string): Promise<void> {
    const choose = (saved: string): void => {
      this.#selection.chooseKind(saved);
      if (this.element) this.refresh();
    };
    return new KindForm(this.session, key, choose).show();
  }

  static #onUndo(this: PaletteWindow): Promise<void> {
    return this.#painter.undo();
  }

  static #useAtCursor(this: PaletteWindow, event: MouseEvent): void {
    const cell = this.#painter.brush?.moveCursor(0, 0);
    // A click with the mouse only gives the button the focus.
    if (cell && event.detail === 0) this.#painter.brush?.useOn(cell);
    else this.showMessage({ status: this.session.formatter().t("Terrain.keyboard.hint") });
  }

  static async #onFill(this: PaletteWindow, event: MouseEvent): Promise<void> {
    // The second half of a double click must not cancel what the first began.
    if (event.detail > 1) return;
    if (this.#painter.filler.isFilling) this.#painter.cancelFill();
    else await this.#painter.fill();
  }

  static #choosePicture(this: PaletteWindow): void {
    this.chooseFile();
  }

  static #finishCorrecting(this: PaletteWindow): void {
    this.focusUnlessTyping("[data-action=fill]");
    this.#painter.filler.finish();
  }

  static async #importFile(this: PaletteWindow): Promise<void> {
    await this.attempt(async () => {
      const { ImportDialog } = await import("./import-dialog");
      await new ImportDialog(this.session, this.#view, (status) => this.showMessage({ status })).show();
    });
  }

  static async #exportMap(this: PaletteWindow): Promise<void> {
    await this.attempt(async () => (await import("../../foundry/terrain/export-map")).saveMapCsv(sceneToPaint()));
  }

  static #addKind(this: PaletteWindow): Promise<void> {
    return this.#openKindForm();
  }

  static #editKind(this: PaletteWindow): Promise<void> {
    return this.#openKindForm(this.#selection.swatch()?.kind);
  }

  /** That window has a brush of its own, and takes the palette's place. */
  static async #openSketch(this: PaletteWindow): Promise<void> {
    if (await this.attempt(() => openSketchWindow(this.session, sceneToPaint()))) this.#endPainting();
  }

  /** The palette closes, because it covers the sidebar that the tables are dragged from. */
  static async #openTables(this: PaletteWindow): Promise<void> {
    if (await this.attempt(() => openTablesWindow(this.session, sceneToPaint().id))) this.#endPainting();
  }

  /** Asks the GM, and then keeps what can be read of the damaged paint of the scene in view. */
  static async #repair(this: PaletteWindow): Promise<void> {
    const [{ t }, { scene }] = [this.session.formatter(), canvas];
    await this.attempt(async () => {
      if (scene && (await confirm(t("Terrain.repair.label"), t("Terrain.repair.warning"))))
        await repairPainting(scene, (error) => warn(this.session, error));
    });
  }
}
