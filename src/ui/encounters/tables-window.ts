import type { Halves } from "../../core/encounters/table-choice";
import { changeRegionTable, changeTables } from "../../foundry/encounter-tables/stored-tables";
import { logUnexpected } from "../errors";
import type { Session } from "../session";
import { templatePath } from "../templates";
import { AstrayWindow, type NoContext, type Parts, type RenderOptions, type WindowOptions } from "../window";
import { tablesContext, type TablesContext } from "./tables-context";
import { listenToSlots } from "./tables-slots";

interface Contexts {
  rows: TablesContext;
  messages: NoContext;
}

/** Lets the GM say which roll table serves where: on a scene, or if that is null, for journeys with no map. */
export class TablesWindow extends AstrayWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["astray-tables"],
    window: { title: "ASTRAY.EncounterTables.title", icon: "fa-solid fa-table-list" },
    position: { width: 620 },
  };

  static override PARTS: Parts<Contexts> = {
    rows: { template: templatePath("encounter-tables"), scrollable: [".astray-scroll"] },
    messages: { template: templatePath("encounter-tables-messages") },
  };

  readonly #scene: Scene | null;

  constructor(session: Session, scene: Scene | null) {
    super(session, { id: `astray-tables-${scene?.id ?? "no-map"}` });
    this.#scene = scene;
  }

  protected contexts(): Contexts {
    return { rows: tablesContext(this.session, this.#scene), messages: {} };
  }

  protected override refresh(): void {
    if (this.#scene && !game.scenes.has(this.#scene.id ?? "")) void this.close();
    else super.refresh();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // This does not use `attempt`, which would ignore a quick second drop.
    listenToSlots(this.element, {
      formatter: () => this.session.formatter(),
      change: (row, change) => this.#save(row, change),
      onError: (error) => {
        logUnexpected(error);
        void this.showError(error);
      },
    });
    for (const name of ["createRollTable", "updateRollTable", "deleteRollTable"] as const) {
      const hook = Hooks.on(name, () => this.refresh());
      this.onClosing(() => Hooks.off(name, hook));
    }
  }

  async #save(row: string, change: Partial<Halves>): Promise<void> {
    this.showMessage();
    if (row.startsWith("Scene.")) {
      const region = this.#scene?.regions.find(({ uuid }) => uuid === row);
      // Another GM may have deleted it while its table was being chosen.
      if (!region) return;
      await changeRegionTable(region, change);
    } else await changeTables(this.#scene, [[row, change]]);
    this.showMessage({ status: this.session.formatter().t("EncounterTables.saved") });
  }
}
