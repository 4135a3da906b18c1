import type { CellChange } from "../../core/terrain/painted-cells";
import { unpaintedAnswers } from "../../foundry/terrain/kept-cells";
import { offeredKinds } from "../../foundry/terrain/own-kinds";
import { gridToPaint } from "../../foundry/terrain/read-painting";
import { repairPainting, savePaint, undoPaint } from "../../foundry/terrain/write-painting";
import { confirm } from "../commands/confirm";
import { logUnexpected } from "../errors";
import type { Session } from "../session";
import { templatePath } from "../templates";
import { counted } from "../text/formatter";
import { AstrayWindow, type NoContext, type Parts, type RenderOptions, type WindowOptions } from "../window";
import { Brush, TOOLS } from "./brush";
import { KindForm } from "./kind-form";
import {
  fillContext,
  sceneContext,
  sceneToPaint,
  swatchesContext,
  type FillContext,
  type SceneContext,
  type SwatchesContext,
} from "./palette-context";
import { listenToKeys } from "./palette-keys";
import { needsAnotherPicture, PictureFiller } from "./picture-filler";
import { swatchGroups, type Swatch } from "./swatches";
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
    position: { width: 372, top: 60, left: 110 },
    actions: {
      undo: PaletteWindow.#onUndo,
      useAtCursor: PaletteWindow.#useAtCursor,
      addKind: PaletteWindow.#addKind,
      editKind: PaletteWindow.#editKind,
      paintKept: PaletteWindow.#paintKept,
      repair: PaletteWindow.#repair,
      fill: PaletteWindow.#onFill,
      choosePicture: PaletteWindow.#choosePicture,
      finishCorrecting: PaletteWindow.#finishCorrecting,
      importFile: PaletteWindow.#importFile,
    },
  };

  static override PARTS: Parts<Contexts> = {
    swatches: { template: templatePath("palette-swatches"), scrollable: [".astray-scroll"] },
    fill: { template: templatePath("palette-fill") },
    scene: { template: templatePath("palette-scene") },
    messages: { template: templatePath("palette-messages") },
  };

  readonly #view: TerrainDisplay;
  readonly #filler = new PictureFiller({
    outline: (cells) => this.#view.outline(cells),
    onProgress: (done) => this.#showProgress(done),
    onChange: () => {
      this.#showProgress(0);
      if (this.element) this.refresh();
    },
  });
  #tool: (typeof TOOLS)[number] = "brush";
  #swatchId = "";
  #brush: Brush | undefined;
  /** Aborted when the palette closes. */
  #painting: AbortController | undefined;

  constructor(session: Session, view: TerrainDisplay) {
    super(session);
    this.#view = view;
  }

  protected contexts(): Contexts {
    const [formatter, scene] = [this.session.formatter(), sceneContext(this.session)];
    return {
      swatches: swatchesContext(formatter, this.#tool, this.#swatch()),
      fill: fillContext(formatter, this.#filler, scene.notice === null),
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
        brush: () => this.#brush,
        close: () => this.#endPainting(),
        undo: () => void this.#undo(),
        onCursorMoved: ({ column, row }) =>
          this.showMessage({ status: this.session.formatter().t("Map.cell", { column: `${column}`, row: `${row}` }) }),
      },
      signal,
    );
    this.onFileChosen((file) => void this.#fill(file));
    const stopWatching = this.session.watch(() => this.#filler.drawOutlines());
    const tearDownHook = Hooks.on("canvasTearDown", () => this.#endPainting());
    const readyHook = Hooks.on("canvasReady", () => this.refresh());
    signal.addEventListener("abort", () => {
      Hooks.off("canvasTearDown", tearDownHook);
      Hooks.off("canvasReady", readyHook);
      stopWatching();
      this.#filler.finish();
      this.#setBrush(false);
      this.#view.setPaletteOpen(false);
    });
    this.#view.setPaletteOpen(true);
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#setBrush(this.#painting?.signal.aborted === false && sceneContext(this.session).notice === null);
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

  #setBrush(isWanted: boolean): void {
    if (!isWanted) {
      this.#brush?.destroy();
      this.#brush = undefined;
    } else if (!this.#brush) {
      const scene = sceneToPaint();
      this.#brush = new Brush(scene, gridToPaint(scene), this.#view, {
        tool: () => this.#tool,
        paint: () => this.#swatch()?.paint ?? {},
        save: (changes) => this.#save(scene, changes),
      });
    }
  }

  /** Returns the chosen swatch, or the first if the chosen kind has been deleted. */
  #swatch(): Swatch | undefined {
    const swatches = swatchGroups(this.session.formatter(), offeredKinds()).flatMap((group) => group.swatches);
    return swatches.find(({ id }) => id === this.#swatchId) ?? swatches[0];
  }

  #readInputs(): void {
    const checked = (name: string): string | undefined =>
      this.element.querySelector<HTMLInputElement>(`[name=${name}]:checked`)?.value;
    const swatchId = checked("swatch") ?? "";
    const tool = TOOLS.find((each) => each === checked("tool")) ?? "brush";
    // A GM who picks a swatch means to paint with it.
    this.#tool = tool === "erase" && swatchId !== this.#swatch()?.id ? "brush" : tool;
    this.#swatchId = swatchId;
    const staysShown = checked("staysShown") !== undefined;
    if (staysShown !== game.settings.get("astray", "showTerrain"))
      void game.settings.set("astray", "showTerrain", staysShown);
    this.refresh();
  }

  /**
   * Unlike `attempt`, this ignores nothing while other work is under way, since a quick second stroke must be kept. The
   * work returns a count of cells, or null if it has nothing to report. This returns whether it had something.
   */
  async #report(
    outcome: "painted" | "undone" | "filled" | "refilled",
    work: () => Promise<number | null>,
  ): Promise<boolean> {
    const formatter = this.session.formatter();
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

  async #save(scene: Scene, changes: CellChange[]): Promise<void> {
    const isSaved = await this.#report("painted", () => savePaint(scene, changes));
    if (isSaved) void this.#report("refilled", () => this.#filler.afterStroke());
  }

  async #undo(): Promise<void> {
    // The first undo during a fill only stops it, since the GM can't mean the stroke before.
    if (this.#filler.isFilling) return this.#cancelFill();
    this.#filler.cancel();
    const isUndone = await this.#report("undone", () => undoPaint(sceneToPaint()));
    if (isUndone) await this.#report("undone", () => this.#filler.afterUndo());
  }

  async #fill(file?: File): Promise<void> {
    this.showMessage({ status: this.session.formatter().t("Terrain.fill.working") });
    await this.#report("filled", () => this.#filler.fill(sceneToPaint(), file));
  }

  #cancelFill(): void {
    this.#filler.cancel();
    this.showMessage({ status: this.session.formatter().t("Terrain.fill.cancelled") });
  }

  #showProgress(value: number): void {
    const bar = this.element?.querySelector("progress");
    if (bar) Object.assign(bar, { value, hidden: !this.#filler.isWorking });
  }

  #openKindForm(key?: string): Promise<void> {
    const choose = (saved: string): void => {
      this.#swatchId = `terrain-${saved}`;
      if (this.#tool === "erase") this.#tool = "brush";
      if (this.element) this.refresh();
    };
    return new KindForm(this.session, key, choose).show();
  }

  static #onUndo(this: PaletteWindow): Promise<void> {
    return this.#undo();
  }

  static #useAtCursor(this: PaletteWindow, event: MouseEvent): void {
    const cell = this.#brush?.moveCursor(0, 0);
    // A click with the mouse only gives the button the focus.
    if (cell && event.detail === 0) this.#brush?.useOn(cell);
    else this.showMessage({ status: this.session.formatter().t("Terrain.keyboard.hint") });
  }

  static async #onFill(this: PaletteWindow, event: MouseEvent): Promise<void> {
    // The second half of a double click must not cancel what the first began.
    if (event.detail > 1) return;
    if (this.#filler.isFilling) this.#cancelFill();
    else await this.#fill();
  }

  static #choosePicture(this: PaletteWindow): void {
    this.chooseFile();
  }

  static #finishCorrecting(this: PaletteWindow): void {
    this.focusUnlessTyping("[data-action=fill]");
    this.#filler.finish();
  }

  static async #importFile(this: PaletteWindow): Promise<void> {
    await this.attempt(async () => {
      const { ImportDialog } = await import("./import-dialog");
      await new ImportDialog(this.session, this.#view, (status) => this.showMessage({ status })).show();
    });
  }

  static #addKind(this: PaletteWindow): Promise<void> {
    return this.#openKindForm();
  }

  static #editKind(this: PaletteWindow): Promise<void> {
    return this.#openKindForm(this.#swatch()?.kind);
  }

  static async #paintKept(this: PaletteWindow): Promise<void> {
    const { t } = this.session.formatter();
    await this.attempt(async () => {
      const scene = sceneToPaint();
      // An answer that is kept while the GM reads the warning is not painted unseen.
      const changes = unpaintedAnswers(scene, this.session.ledgers.all());
      if (await confirm(t("Terrain.kept.title"), t("Terrain.kept.warning"))) await savePaint(scene, changes);
    });
  }

  static async #repair(this: PaletteWindow): Promise<void> {
    const { t } = this.session.formatter();
    const { scene } = canvas;
    await this.attempt(async () => {
      if (scene && (await confirm(t("Terrain.repair.label"), t("Terrain.repair.warning")))) await repairPainting(scene);
    });
  }
}
