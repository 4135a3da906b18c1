import { isBlank } from "../../core/input/values";
import { cellKey, type CellGrid } from "../../core/map/cell-grid";
import type { Pixel } from "../../core/map/frame";
import { cellLabel, isSameScale, type Numbering } from "../../core/map/numbering";
import { isSameData } from "../../core/records";
import { Refusal } from "../../core/refusal";
import { readScene } from "../../foundry/map/api-input";
import { numberingInUse, numberingOf, storeCellFlags } from "../../foundry/map/cell-flags";
import { sceneCellsOf } from "../../foundry/map/ground-cache";
import { readJournalKeys } from "../../foundry/map/journal-keys";
import { readGrid } from "../../foundry/map/read-grid";
import { withSettingsLock } from "../../foundry/settings-lock";
import { confirm } from "../commands/confirm";
import { logUnexpected } from "../errors";
import type { FieldContext, Values } from "../forms/fields";
import { FormWindow } from "../forms/form-window";
import { inputNamed } from "../forms/inputs";
import { overSidebar } from "../over-sidebar";
import type { Session } from "../session";
import { templatePath } from "../templates";
import { counted, type Formatter } from "../text/formatter";
import type { Parts, RenderOptions, WindowOptions } from "../window";
import { cornerCells } from "./corner-cells";
import { LabelLayer } from "./label-layer";
import { chosenCell, defaultArrangement, initialValues, numberingFields, numberingFrom } from "./numbering-form";

interface Contexts {
  form: { scene: string; fields: FieldContext[] };
}

/** How many of the titles that were passed over are named. */
const TITLES_SHOWN = 3;

/** Says how many cells the chosen journal or folder keys, and which titles with a number were not taken for keys. */
function describeKeys(formatter: Formatter, values: Values, grid: CellGrid, numbering: Numbering): string[] {
  if (!values.journal) return [];
  const { keys, passedOver } = readJournalKeys(String(values.journal), grid, numbering);
  const cells = new Set(keys.map(({ cell }) => cellKey(cell))).size;
  const keyed = counted(formatter, `Numbering.keyed.${grid.layout.shape === "squares" ? "squares" : "hexes"}`, cells);
  if (passedOver.length === 0) return [keyed];
  const titles = formatter.list(
    passedOver.slice(0, TITLES_SHOWN).map((title) => formatter.t("Numbering.quoted", { title })),
  );
  return [keyed, counted(formatter, "Numbering.passedOver", passedOver.length, { titles })];
}

/** Lets the GM number a scene's cells as their book does, and choose the journal or folder that is about them. */
export class NumberingWindow extends FormWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["astray-numbering"],
    window: { title: "ASTRAY.Numbering.title", icon: "fa-solid fa-hashtag" },
  };

  static override PARTS: Parts<Contexts> = { form: { template: templatePath("numbering") } };

  readonly #scene: Scene;
  readonly #initialValues: Values;
  /** The names of the inputs that the GM has changed. */
  readonly #changed = new Set<string | null>();
  #layer: LabelLayer | undefined;

  constructor(session: Session, scene: Scene) {
    super(session, { id: `astray-numbering-${scene.id}`, position: overSidebar() });
    this.#scene = scene;
    this.#initialValues = initialValues(scene, this.#grid());
  }

  /** Opens the window for the scene in view. */
  static async show(session: Session): Promise<void> {
    const scene = game.scenes.current;
    if (!scene) throw new Refusal("noSceneInView");
    await new NumberingWindow(session, scene).show();
  }

  /** The grid is read each time, because a GM can change it while this window is open. */
  #grid(): CellGrid {
    return sceneCellsOf(readScene(this.#scene)).grid;
  }

  protected contexts(): Contexts {
    const fields = numberingFields(this.session.formatterOn(this.#scene), this.#grid(), this.#initialValues);
    return { form: { scene: this.#scene.name, fields } };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#layer = new LabelLayer(this.#scene, (pixel) => this.#choose(pixel));
    this.element.addEventListener("input", ({ target }) => {
      if (target instanceof Element) this.#changed.add(target.getAttribute("name"));
      this.#preview();
    });
    // Another GM may number the scene, or change its grid.
    const hook = Hooks.on("updateScene", (scene) => {
      if (scene === this.#scene) this.#preview();
    });
    this.onClosing(() => Hooks.off("updateScene", hook));
    this.#preview();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#layer?.destroy();
  }

  #choose(pixel: Pixel): void {
    const cell = readGrid(this.#scene)?.cellAt(pixel);
    if (!cell) return;
    for (const name of ["column", "row"] as const) {
      const input = inputNamed(this.element, name);
      if (input) input.value = String(cell[name]);
    }
    this.#preview();
    // The browser moves the focus to the map once the press has been handled.
    setTimeout(() => this.rendered && this.takeFocus());
  }

  /** Keeps the order and the stagger at their defaults until the GM sets them. */
  #showDefaults(grid: CellGrid): void {
    const { rowFirst, stagger } = defaultArrangement(numberingOf(this.#scene), grid, this.values().label);
    const [tick, menu] = ["rowFirst", "stagger"].map(
      (name) => !this.#changed.has(name) && inputNamed(this.element, name),
    );
    if (tick instanceof HTMLInputElement) tick.checked = rowFirst;
    if (menu) menu.value = stagger;
  }

  /** Shows what the inputs stand for, on the map and in words. */
  #preview(): void {
    const summary = this.element.querySelector("[data-summary]");
    const [scene, formatter] = [this.#scene, this.session.formatterOn(this.#scene)];
    try {
      const grid = this.#grid();
      this.#showDefaults(grid);
      const values = this.values();
      const chosen = chosenCell(scene, values);
      // The chosen cell is marked even while its label is only half typed.
      this.#layer?.show({ grid, numbering: numberingFrom(scene, grid, { ...values, label: "" }), chosen });
      const numbering = numberingFrom(scene, grid, values);
      this.#layer?.show({ grid, numbering, chosen });
      const { first, last } = cornerCells(grid);
      const labels = {
        chosen: cellLabel(grid, numbering, chosen),
        first: cellLabel(grid, numbering, first),
        last: cellLabel(grid, numbering, last),
      };
      const sentences = [
        formatter.t("Numbering.summary", labels),
        ...(isSameScale(numbering.layout ?? grid.layout, grid.layout) ? [] : [formatter.t("Numbering.otherGrid")]),
        ...describeKeys(formatter, values, grid, numbering),
      ];
      summary?.replaceChildren(sentences.join(" "));
    } catch (error) {
      logUnexpected(error);
      summary?.replaceChildren(this.explain(error));
    }
  }

  /** Stores only what this GM changed, so that another GM's change to the rest stands. */
  protected async accept(values: Values, choice: string | undefined): Promise<void> {
    await this.attempt(async () => {
      const [scene, initial, { t }] = [this.#scene, this.#initialValues, this.session.formatterOn(this.#scene)];
      const seen = numberingOf(scene);
      const isReset = choice === "clear";
      if (isReset && !(await confirm(t("Numbering.clear"), t("Numbering.clearWarning")))) return;
      const grid = this.#grid();
      const numbering = isReset ? null : numberingFrom(scene, grid, values);
      const isUnchanged = isBlank(values.label) && isSameData(numbering, numberingInUse(scene, grid));
      await withSettingsLock(async () => {
        if (!isUnchanged && !isSameData(numberingOf(scene), seen)) throw new Refusal("numberingChanged");
        await storeCellFlags(scene, grid, {
          ...(!isUnchanged && { numbering }),
          ...(values.journal !== initial.journal && { keyJournal: String(values.journal) || null }),
        });
      });
      await this.close();
    });
  }
}
