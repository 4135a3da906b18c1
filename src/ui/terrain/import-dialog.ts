import { hasManyRivers } from "../../core/map-files/place-map";
import { unshiftedCorner } from "../../core/map-files/placement";
import { openQuestion, planImport, type ImportPlan } from "../../core/map-files/plan-import";
import type { CellOffset } from "../../core/map/cell-grid";
import { Refusal } from "../../core/refusal";
import { NAME_CHARACTERS } from "../../core/terrain/kinds";
import type { CellChange } from "../../core/terrain/painted-cells";
import { readGrid } from "../../foundry/map/read-grid";
import { importTarget, saveImport } from "../../foundry/terrain/import-plan";
import { readMapFile, type ReadingChoices } from "../../foundry/terrain/read-map-file";
import { logUnexpected } from "../errors";
import type { FieldContext, Values } from "../forms/fields";
import { FormWindow } from "../forms/form-window";
import { overSidebar } from "../over-sidebar";
import type { Session } from "../session";
import { templatePath } from "../templates";
import { counted } from "../text/formatter";
import type { NoContext, Parts, RenderOptions, WindowOptions } from "../window";
import {
  choicesIn,
  placingFields,
  readingMenus,
  routeTicks,
  wordField,
  type ImportSource,
  type WordContext,
} from "./import-context";
import { dragPreview } from "./import-drag";
import { columnsText, planContext, type PlanContext } from "./import-summary";
import { KindForm } from "./kind-form";
import { sceneToPaint } from "./palette-context";
import type { TerrainDisplay } from "./terrain-view";

/** The GM is asked about this many of the commonest unknown words. */
const MAX_ASKED = 60;

interface Contexts {
  choices: {
    name?: string;
    columns?: string;
    menus?: FieldContext[];
    words?: WordContext[];
    placing?: FieldContext[];
    shifts?: FieldContext[];
  };
  /** The checkboxes for routes are in this part because their counts change with the plan. */
  plan: Partial<PlanContext> & { routes?: FieldContext[] };
  footer: NoContext;
}

/** The palette comes to the front whenever it is clicked, so the dialog must not share its place. */
function besidePalette(): ReturnType<typeof overSidebar> {
  const position = overSidebar();
  const palette = foundry.applications.instances.get("astray-palette")?.element?.getBoundingClientRect();
  if (!palette) return position;
  return { ...position, left: palette.left >= position.width ? palette.left - position.width : palette.right };
}

/** A kind that is not yet stored has no look, so it is shown as what it counts as. */
function cellsToShow({ cells, newKinds }: ImportPlan): CellChange[] {
  const standIns = new Map(newKinds.map(({ key, countsAs }) => [key, countsAs]));
  return cells.map((cell) => ({ ...cell, terrain: standIns.get(cell.terrain ?? "") ?? cell.terrain }));
}

/** Reads a map file, asks about what is unclear in it, and shows the result on the map until the GM saves it. */
export class ImportDialog extends FormWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "astray-import",
    classes: ["astray-import"],
    window: { title: "ASTRAY.Terrain.import.title", icon: "fa-solid fa-file-import" },
    actions: { choose: ImportDialog.#choose, addKind: ImportDialog.#addKind },
  };

  static override PARTS: Parts<Contexts> = {
    choices: { template: templatePath("import-choices"), scrollable: [""] },
    plan: { template: templatePath("import-plan"), scrollable: [""] },
    footer: { template: templatePath("import-footer") },
  };

  readonly #view: TerrainDisplay;
  readonly #onSaved: (report: string) => void;
  #source: ImportSource | undefined;
  /** What the inputs hold, by their names. One that is not on show keeps its last value. */
  #values: Values = {};
  #plan: ImportPlan | undefined;
  #contexts: Contexts = { choices: {}, plan: {}, footer: {} };
  #isOpen = false;
  #endDragging: (() => void) | undefined;

  constructor(session: Session, view: TerrainDisplay, onSaved: (report: string) => void) {
    super(session, { position: besidePalette() });
    this.#view = view;
    this.#onSaved = onSaved;
  }

  protected contexts(): Contexts {
    return this.#contexts;
  }

  protected override takeFocus(): void {
    this.focusUnlessTyping("[data-action=choose]");
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#isOpen = true;
    this.onFileChosen((upload) => this.#read(upload));
    this.element.addEventListener("input", ({ target }) => {
      if (target instanceof Element && target.matches("[name]")) this.#onInput(target.getAttribute("name") ?? "");
    });
    // Foundry draws the canvas again after a change of the scene or of its grid.
    const readyHook = Hooks.on("canvasReady", () => void this.#preview({}, ["choices", "plan"]));
    // Another GM may paint or number the scene meanwhile.
    const updateHook = Hooks.on("updateScene", (scene) => {
      if (scene === this.#source?.scene) void this.#preview({}, ["choices", "plan"]);
    });
    const tearDownHook = Hooks.on("canvasTearDown", () => this.#setDraggable(false));
    this.onClosing(() => {
      this.#isOpen = false;
      Hooks.off("canvasReady", readyHook);
      Hooks.off("updateScene", updateHook);
      Hooks.off("canvasTearDown", tearDownHook);
      this.#setDraggable(false);
      this.#view.preview(this, null);
    });
  }

  #onInput(name: string): void {
    const [source, value] = [this.#source, this.values()[name]];
    if (source && (name === "terrainColumn" || name === "encoding")) {
      this.#read(source.upload, { ...source.reading, [name]: value || undefined });
    } else if (name === "axial") void this.#preview({ axial: value, byLabel: undefined }, ["choices", "plan"]);
    // The other inputs are drawn again only when some of them come or go, so as not to disturb the GM's typing.
    else void this.#preview({ [name]: value }, name === "byLabel" ? ["choices", "plan"] : ["plan"]);
  }

  /** A file that is refused leaves the one before it, with the GM's answers. `reading` is given to read it again. */
  #read(upload: File, reading?: ReadingChoices): void {
    const read = async (): Promise<void> => {
      const scene = (reading && this.#source?.scene) ?? sceneToPaint();
      const [file, target] = [await readMapFile(upload, reading), importTarget(scene)];
      // The words and the rivers are much the same wherever the map lands.
      const anywhere = { axial: false, byLabel: false };
      const plan = openQuestion(file, target, anywhere) ? undefined : planImport(file, target, anywhere);
      this.#source = { scene, upload, reading: reading ?? {}, file, asked: plan?.unknown.slice(0, MAX_ASKED) ?? [] };
      const kept = Object.entries(reading ? this.#values : {}).filter(([name]) => !name.startsWith("word-"));
      const rivers = plan && { rivers: !hasManyRivers(file, target.grid, plan) };
      this.#values = { numbering: true, roads: true, ...rivers, ...Object.fromEntries(kept) };
      await this.#preview({}, ["choices", "plan"]);
    };
    void this.attempt(read, { busyText: this.session.formatter().t("Terrain.import.reading") });
  }

  /** Shows what the inputs would do with these changes, on the map and in words. */
  async #preview(changes: Values, parts: (keyof Contexts)[]): Promise<void> {
    const source = this.#source;
    if (!source || !this.#isOpen) return;
    this.#values = { ...this.#values, ...changes };
    this.#plan = undefined;
    try {
      this.#contexts.choices = this.#choicesContext(source);
      const [formatter, values] = [this.session.formatterOn(source.scene), this.#values];
      const [target, plan] = [importTarget(source.scene), this.#planFor(source)];
      this.#contexts.plan = {
        ...planContext(formatter, source, target, plan),
        routes: routeTicks(formatter, plan, values),
      };
      this.#plan = plan;
    } catch (error) {
      logUnexpected(error);
      this.#contexts.plan = { warnings: [this.explain(error)] };
    }
    const isInView = canvas.ready === true && canvas.scene === source.scene;
    this.#view.preview(this, this.#plan && isInView ? cellsToShow(this.#plan) : null);
    this.#setDraggable(isInView);
    await this.render({ parts });
  }

  #choicesContext(source: ImportSource): Contexts["choices"] {
    const [formatter, values] = [this.session.formatterOn(source.scene), this.#values];
    const { fields, canShift } = placingFields(formatter, source, importTarget(source.scene), values);
    return {
      name: source.upload.name,
      columns: columnsText(formatter, source),
      menus: readingMenus(formatter, source),
      words: source.asked.map((word, index) => wordField(formatter, word, index, values[`word-${index}`])),
      placing: fields,
      shifts: (canShift ? ["right", "down"] : []).map((name) => ({
        name,
        label: formatter.t(`Terrain.import.shift.${name}`),
        value: String(values[name] ?? 0),
      })),
    };
  }

  #planFor(source: ImportSource): ImportPlan {
    const [target, choices] = [importTarget(source.scene), choicesIn(this.#values, source)];
    // The planner's own refusal names an option of the API.
    if (openQuestion(source.file, target, choices)) throw new Refusal("mapFileQuestionOpen");
    return planImport(source.file, target, choices);
  }

  #setDraggable(isDraggable: boolean): void {
    const grid = isDraggable && this.#source && readGrid(this.#source.scene);
    if (grid) {
      this.#endDragging ??= dragPreview(grid, { corner: () => this.#plan?.corner, moveTo: (to) => this.#moveTo(to) });
      return;
    }
    this.#endDragging?.();
    this.#endDragging = undefined;
  }

  #moveTo({ column, row }: CellOffset): void {
    if (!this.#source) return;
    const corner = unshiftedCorner(this.#source.file);
    // A map that went by its hexes' numbers no longer does. The scene's labels then change only if the GM asks.
    const placing = this.#plan?.byLabel && { byLabel: false, numbering: false };
    void this.#preview({ ...placing, right: column - corner.column, down: row - corner.row }, ["choices", "plan"]);
  }

  protected async accept(): Promise<void> {
    const [formatter, source] = [this.session.formatterOn(this.#source?.scene ?? null), this.#source];
    await this.attempt(async () => {
      if (!source) throw new Refusal("noMapFileChosen");
      if (this.#planFor(source).cells.length === 0) throw new Refusal("nothingToImport");
      const { cells, leftOut } = await saveImport(source.scene, source.file, choicesIn(this.#values, source));
      await this.close();
      const report = [
        counted(formatter, "Terrain.done.imported", cells.length),
        leftOut.length > 0 && counted(formatter, "Terrain.import.wasLeftOut", leftOut.length),
      ];
      this.#onSaved(report.filter(Boolean).join(" "));
    });
  }

  static #choose(this: ImportDialog): void {
    this.chooseFile();
  }

  static #addKind(this: ImportDialog, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const source = this.#source;
    const name = source?.asked[Number(dataset.index)]?.word.replace(/[-_]/g, " ").slice(0, NAME_CHARACTERS);
    const answer = (key: string): void => {
      if (source === this.#source) void this.#preview({ [`word-${dataset.index}`]: key }, ["choices", "plan"]);
    };
    return new KindForm(this.session, undefined, answer, name).show();
  }
}
