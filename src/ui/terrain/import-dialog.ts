import { readNumber } from "../../core/input/values";
import { hasManyRivers } from "../../core/map-files/place-map";
import { Refusal } from "../../core/refusal";
import { NAME_CHARACTERS } from "../../core/terrain/kinds";
import { MAX_LINES } from "../../core/terrain/painted-cells";
import { numberingOf } from "../../foundry/map/cell-flags";
import { planImport, type ImportPlan } from "../../foundry/terrain/import-plan";
import { readMapFile } from "../../foundry/terrain/read-map-file";
import { gridToPaint } from "../../foundry/terrain/read-painting";
import { savePaint } from "../../foundry/terrain/write-painting";
import { logUnexpected } from "../errors";
import type { FieldContext, Values } from "../forms/fields";
import { FormWindow } from "../forms/form-window";
import { inputNamed } from "../forms/inputs";
import { overSidebar } from "../over-sidebar";
import type { Session } from "../session";
import { templatePath } from "../templates";
import { counted } from "../text/formatter";
import type { NoContext, Parts, RenderOptions, WindowOptions } from "../window";
import {
  answersIn,
  placingTicks,
  planContext,
  routeTicks,
  wordField,
  type ImportSource,
  type PlanContext,
  type WordContext,
} from "./import-context";
import { KindForm } from "./kind-form";
import { sceneToPaint } from "./palette-context";
import type { TerrainDisplay } from "./terrain-view";

/** The GM is asked about this many of the commonest unknown words. */
const MAX_ASKED = 60;

interface Contexts {
  choices: { name?: string; words: WordContext[]; shifts: FieldContext[]; ticks: FieldContext[] };
  /** The checkboxes for routes are in this part because their counts change with the plan. */
  plan: Partial<PlanContext> & { routes: FieldContext[] };
  footer: NoContext;
}

/** Reads a map file, asks about its unknown words, and shows the result on the map until the GM saves it. */
export class ImportDialog extends FormWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "astray-import",
    classes: ["astray-import"],
    window: { title: "ASTRAY.Terrain.import.title", icon: "fa-solid fa-file-import" },
    actions: { choose: ImportDialog.#choose, addKind: ImportDialog.#addKind },
  };

  static override PARTS: Parts<Contexts> = {
    choices: { template: templatePath("import-choices"), scrollable: [""] },
    plan: { template: templatePath("import-plan") },
    footer: { template: templatePath("import-footer") },
  };

  readonly #view: TerrainDisplay;
  readonly #onSaved: (report: string) => void;
  #source: ImportSource | undefined;
  /** What the inputs hold, by their names. One that is not on show keeps its last value. */
  #values: Values = {};
  #planContext: Contexts["plan"] = { routes: [] };
  #stopWatching: (() => void) | undefined;

  constructor(session: Session, view: TerrainDisplay, onSaved: (report: string) => void) {
    super(session, { position: overSidebar() });
    this.#view = view;
    this.#onSaved = onSaved;
  }

  protected contexts(): Contexts {
    const [formatter, source, values] = [this.session.formatter(), this.#source, this.#values];
    const words = (source?.asked ?? []).map((word, index) =>
      wordField(formatter, word, index, values[`word-${index}`]),
    );
    const shifts = (values.byLabel ? [] : ["right", "down"]).map((name) => ({
      name,
      label: formatter.t(`Terrain.import.shift.${name}`),
      value: String(values[name] ?? 0),
    }));
    const ticks = source ? placingTicks(formatter, source, values) : [];
    return { choices: { name: source?.name, words, shifts, ticks }, plan: this.#planContext, footer: {} };
  }

  protected override takeFocus(): void {
    this.focusUnlessTyping("[data-action=choose]");
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.onFileChosen((file) => {
      const busyText = this.session.formatter().t("Terrain.import.reading");
      void this.attempt(() => this.#read(file), { busyText });
    });
    this.element.addEventListener("input", ({ target }) => {
      if (target === this.element.querySelector("[type=file]")) return;
      // The other inputs are drawn again only when some of them come or go, so as not to disturb the GM's typing.
      void this.#preview(
        this.values(),
        target === inputNamed(this.element, "byLabel") ? ["choices", "plan"] : ["plan"],
      );
    });
    // Foundry draws the canvas again after a change of the scene or of its grid.
    const hook = Hooks.on("canvasReady", () => void this.#preview(this.values(), ["plan"]));
    this.#stopWatching = () => Hooks.off("canvasReady", hook);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.#view.preview(this, null);
  }

  /** A file that is refused leaves the one before it, with the GM's answers. */
  async #read(chosen: File): Promise<void> {
    const scene = sceneToPaint();
    const file = await readMapFile(chosen);
    const byLabel = file.format === "csv" && numberingOf(scene) !== null;
    const plan = planImport(scene, file, { byLabel });
    this.#source = { scene, file, name: chosen.name, asked: plan.unknown.slice(0, MAX_ASKED) };
    this.#values = {};
    const rivers = !hasManyRivers(file, gridToPaint(scene), plan);
    await this.#preview({ byLabel, numbering: true, roads: true, rivers }, ["choices", "plan"]);
  }

  #plan({ scene, file, asked }: ImportSource, values: Values): ImportPlan {
    const range = { min: -MAX_LINES, max: MAX_LINES, whole: true };
    const shift = {
      column: readNumber("right", values.right || 0, range),
      row: readNumber("down", values.down || 0, range),
    };
    return planImport(scene, file, {
      kinds: answersIn(values, asked),
      shift,
      byLabel: values.byLabel === true,
      numbering: values.numbering === true,
      roads: values.roads === true,
      rivers: values.rivers === true,
    });
  }

  /** Shows what these values would do, on the map and in words. */
  async #preview(values: Values, parts: (keyof Contexts)[]): Promise<void> {
    const source = this.#source;
    if (!source || !this.#stopWatching) return;
    this.#values = { ...this.#values, ...values };
    try {
      const plan = this.#plan(source, this.#values);
      const formatter = this.session.formatter();
      this.#planContext = {
        ...planContext(formatter, source, plan),
        routes: routeTicks(formatter, plan, this.#values),
      };
      this.#view.preview(this, canvas.scene === source.scene ? plan.cells : null);
    } catch (error) {
      logUnexpected(error);
      this.#planContext = { warnings: [this.explain(error)], routes: [] };
      this.#view.preview(this, null);
    }
    await this.render({ parts });
  }

  protected async accept(values: Values): Promise<void> {
    const [formatter, source] = [this.session.formatter(), this.#source];
    await this.attempt(async () => {
      if (!source) throw new Refusal("noMapFileChosen");
      const { cells, numbering } = this.#plan(source, { ...this.#values, ...values });
      if (cells.length === 0) throw new Refusal("nothingToImport");
      await savePaint(source.scene, cells, { numbering });
      await this.close();
      this.#onSaved(counted(formatter, "Terrain.done.imported", cells.length));
    });
  }

  static #choose(this: ImportDialog): void {
    this.chooseFile();
  }

  static #addKind(this: ImportDialog, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const source = this.#source;
    const name = source?.asked[Number(dataset.index)]?.word.replace(/[-_]/g, " ").slice(0, NAME_CHARACTERS);
    const answer = (key: string): void => {
      if (source !== this.#source) return;
      void this.#preview({ ...this.values(), [`word-${dataset.index}`]: key }, ["choices", "plan"]);
    };
    return new KindForm(this.session, undefined, answer, name).show();
  }
}
