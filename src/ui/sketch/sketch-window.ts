import { isBlank } from "../../core/input/values";
import { cellKey, type CellOffset } from "../../core/map/cell-grid";
import { isSameData } from "../../core/records";
import { refuseUnless } from "../../core/refusal";
import { readPlace } from "../../foundry/map/api-input";
import { readCorrections } from "../../foundry/sketch/corrections";
import { changeSites, readSiteName } from "../../foundry/sketch/sites";
import { gridToPaint } from "../../foundry/terrain/read-painting";
import { createQueue } from "../../service/queue";
import { confirm } from "../commands/confirm";
import type { Values } from "../forms/fields";
import { FormWindow } from "../forms/form-window";
import { addGraphics, addLayer } from "../map/drawing";
import { assertInView } from "../map/pointer";
import { overSidebar } from "../over-sidebar";
import type { Session, Sketches } from "../session";
import { templatePath } from "../templates";
import { Brush } from "../terrain/brush";
import { outlineCells } from "../terrain/terrain-view";
import { counted } from "../text/formatter";
import type { NoContext, Parts, RenderOptions, WindowOptions } from "../window";
import { traceSheet } from "./show-sketch";
import {
  CLEAR,
  drawContext,
  GIVE,
  optionsContext,
  RESET,
  SITE,
  sitesContext,
  type DrawContext,
  type OptionsContext,
  type SitesContext,
} from "./sketch-context";

interface Contexts {
  options: OptionsContext;
  draw: DrawContext;
  sites: SitesContext;
  messages: NoContext;
}

/** Sets how a scene's players' map is shown, and gives, corrects and names its cells. Each change is saved at once. */
export class SketchWindow extends FormWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["astray-sketch"],
    window: { title: "ASTRAY.Command.sketch.title", icon: "fa-solid fa-pen-nib" },
    actions: { brush: SketchWindow.#toggleBrush, removeSite: SketchWindow.#removeSite },
  };

  static override PARTS: Parts<Contexts> = {
    options: { template: templatePath("sketch-options") },
    draw: { template: templatePath("sketch-draw") },
    sites: { template: templatePath("sketch-sites"), scrollable: [""] },
    messages: { template: templatePath("palette-messages") },
  };

  readonly #scene: Scene;
  readonly #sketches: Sketches;
  /** Unlike `attempt`, this keeps a quick second stroke. */
  readonly #enqueue = createQueue();
  /** The corrections as this GM last saw or saved them. */
  #known: ReturnType<typeof readCorrections>;
  /** Set while the left mouse button draws. */
  #putBrushDown: (() => void) | undefined;

  constructor(session: Session, scene: Scene, sketches: Sketches) {
    super(session, { id: `astray-sketch-${scene.id}`, position: overSidebar() });
    this.#scene = scene;
    this.#sketches = sketches;
    this.#known = readCorrections(scene);
  }

  protected contexts(): Contexts {
    const formatter = this.session.formatterOn(this.#scene);
    const sites = sitesContext(formatter, this.#scene, this.#sketches);
    return { options: optionsContext(formatter, this.#scene), draw: drawContext(formatter), sites, messages: {} };
  }

  /** A part is drawn again only if it has changed, so the GM's typing in another is kept. */
  protected override refresh(): void {
    if (this.rendered) this.renderChangedParts();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      const input = [...this.element.querySelectorAll("input")].find((each) => each === target);
      if (input) void this.#run(() => this.#saveInput(input));
    });
    const tornDown = Hooks.on("canvasTearDown", () => this.#putBrushDown?.());
    this.onClosing(() => {
      Hooks.off("canvasTearDown", tornDown);
      this.#putBrushDown?.();
    });
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#showBrush();
  }

  protected async accept({ cell }: Values): Promise<void> {
    // Enter in a site's name has saved that name, and must not also draw.
    if (this.element.querySelector("[data-site]:focus")) return;
    await this.#run(async () => {
      refuseUnless(!isBlank(cell), "empty", "place");
      return this.#drawOn([readPlace(this.#scene, { label: cell })]);
    });
  }

  #run(work: () => Promise<unknown>): Promise<unknown> {
    return this.#enqueue(() => this.attempt(work));
  }

  async #saveInput({ name, checked, value, dataset }: HTMLInputElement): Promise<void> {
    if (name === "show") await game.settings.set("astray", "showSketch", checked);
    if (name === "hidePicture" || name === "numbers")
      await this.session.api.setPlayersMap(this.#scene, { [name]: checked });
    if (dataset.site) await changeSites(this.#scene, [dataset.site], readSiteName(value));
  }

  /** Asks before it replaces what another GM has put in some cells since this window opened. */
  async #mayReplace(cells: CellOffset[]): Promise<boolean> {
    const { t } = this.session.formatter();
    const [then, now] = [this.#known, readCorrections(this.#scene)].map(
      (all) => new Map(all.map((each) => [cellKey(each), each])),
    );
    const changed = cells.filter((cell) => !isSameData(then?.get(cellKey(cell)), now?.get(cellKey(cell))));
    const labels = changed.map((cell) => readPlace(this.#scene, cell).label);
    return changed.length === 0 || confirm(t("Conflict.title"), t("Conflict.text"), labels);
  }

  /** Does what the menu says to some cells. Returns a sentence about that. */
  async #drawOn(given: readonly CellOffset[]): Promise<string> {
    const [{ api }, scene, { terrain, name, found }] = [this.session, this.#scene, this.values()];
    const cells = given.slice(0, terrain === SITE ? 1 : undefined).map(({ column, row }) => ({ column, row }));
    if (terrain !== SITE && !(await this.#mayReplace(cells))) return "";
    if (terrain === SITE) await api.setMapSite(scene, cells[0], readSiteName(name), { found });
    else if (terrain === GIVE) await api.giveMap(scene, cells);
    else if (terrain === RESET) await api.resetPlayersMap(scene, cells);
    else await api.correctPlayersMap(scene, cells, terrain === CLEAR ? null : terrain);
    const saved = new Set(cells.map(cellKey));
    this.#known = [
      ...this.#known.filter((each) => !saved.has(cellKey(each))),
      ...readCorrections(scene).filter((each) => saved.has(cellKey(each))),
    ];
    return counted(this.session.formatterOn(this.#scene), "Terrain.done.painted", cells.length);
  }

  #pickBrushUp(): void {
    assertInView(this.#scene, "noSceneInView");
    const [grid, layer] = [gridToPaint(this.#scene), addLayer("astray-stroke")];
    const outlines = addGraphics(layer);
    const preview = (_owner: object, cells: readonly CellOffset[] | null): void => {
      if (!outlines.destroyed) outlineCells(outlines.clear(), grid, cells ?? []);
    };
    const save = async (cells: CellOffset[]): Promise<void> => void (await this.#run(() => this.#drawOn(cells)));
    const brush = new Brush(this.#scene, grid, { preview }, { tool: () => "brush", paint: () => ({}), save });
    traceSheet(true);
    this.#putBrushDown = () => {
      this.#putBrushDown = undefined;
      brush.destroy();
      layer.destroy({ children: true });
      traceSheet(false);
      this.#showBrush();
    };
  }

  #showBrush(): void {
    this.element?.querySelector("[data-action=brush]")?.setAttribute("aria-pressed", String(!!this.#putBrushDown));
  }

  static async #toggleBrush(this: SketchWindow): Promise<void> {
    if (this.#putBrushDown) return this.#putBrushDown();
    await this.#run(async () => {
      if (!this.#putBrushDown) this.#pickBrushUp();
      this.#showBrush();
      return this.session.formatter().t("Sketch.form.brushing");
    });
  }

  static async #removeSite(this: SketchWindow, _event: Event, button: HTMLElement): Promise<void> {
    await this.#run(() => changeSites(this.#scene, [button.dataset.site ?? ""], null));
  }
}
