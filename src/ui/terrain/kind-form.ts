import { digest } from "../../core/dice";
import { TERRAIN_MARKS } from "../../core/map/marks";
import { SYMBOLS, type TerrainKind } from "../../core/terrain/kinds";
import { freshColor } from "../../core/terrain/read-kind";
import { allKinds } from "../../foundry/terrain/own-kinds";
import { deleteKind, saveKind } from "../../foundry/terrain/save-kinds";
import { confirm } from "../commands/confirm";
import { menu, type FieldContext, type Values } from "../forms/fields";
import { FormWindow } from "../forms/form-window";
import type { Session } from "../session";
import { templatePath } from "../templates";
import type { Parts, WindowOptions } from "../window";
import { DARK } from "./looks";
import { markChoices } from "./mark-choices";
import { symbolIcon, type SwatchIcon } from "./swatches";

interface Contexts {
  form: {
    fields: FieldContext[];
    color: string;
    symbols: { id: string; label: string; icon: SwatchIcon; checked: boolean }[];
    canDelete: boolean;
  };
}

/** Adds one of the GM's own kinds of terrain, or changes or deletes one. */
export class KindForm extends FormWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["astray-kind"],
    window: { title: "ASTRAY.Terrain.kind.title", icon: "fa-solid fa-mountain-sun" },
    position: { width: 400 },
    actions: { remove: KindForm.#remove },
  };

  static override PARTS: Parts<Contexts> = { form: { template: templatePath("terrain-kind") } };

  readonly #kind: TerrainKind | undefined;
  readonly #newName: string;
  readonly #onSaved: (key: string) => void;

  /** `key` is undefined for a new kind. `name` is then what its name starts out as. */
  constructor(session: Session, key: string | undefined, onSaved: (key: string) => void, name = "") {
    const id = key ?? (name && `new-${digest(name)}`);
    super(session, { id: id ? `astray-kind-${id}` : "astray-kind" });
    this.#newName = name;
    this.#kind = allKinds().find((kind) => kind.key === key);
    this.#onSaved = onSaved;
  }

  protected contexts(): Contexts {
    const { t } = this.session.formatter();
    const {
      name = this.#newName,
      color = freshColor(allKinds()),
      countsAs = "plains",
      impassable = false,
    } = this.#kind ?? {};
    const unused = SYMBOLS.slice(TERRAIN_MARKS.length).find((id) => allKinds().every(({ symbol }) => symbol !== id));
    const symbol = this.#kind?.symbol ?? unused ?? "star";
    const marks = markChoices(this.session.formatter(), TERRAIN_MARKS);
    const symbols = [...SYMBOLS.slice(TERRAIN_MARKS.length), ...TERRAIN_MARKS].map((id) => ({
      id,
      label: TERRAIN_MARKS.some((mark) => mark === id) ? t(`Mark.${id}`) : t(`Terrain.symbol.${id}`),
      icon: symbolIcon(id, "#f2efe8", DARK),
      checked: id === symbol,
    }));
    const fields = [
      { name: "name", label: t("Terrain.kind.name"), value: name },
      { name: "countsAs", label: t("Terrain.kind.countsAs"), options: menu(marks, countsAs) },
      { name: "impassable", label: t("Region.impassable"), isTick: true, checked: impassable },
    ];
    return { form: { fields, color, symbols, canDelete: this.#kind !== undefined } };
  }

  protected async accept(values: Values): Promise<void> {
    // Only what this GM changed is sent, so that another GM's change to the same kind is kept.
    const before: Values = { ...this.#kind };
    const changes = Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== before[name]));
    await this.attempt(async () => {
      this.#onSaved(await saveKind({ ...changes, key: this.#kind?.key }));
      await this.close();
    });
  }

  static async #remove(this: KindForm): Promise<void> {
    const { t } = this.session.formatter();
    const kind = this.#kind;
    await this.attempt(async () => {
      if (!kind || !(await confirm(t("Terrain.kind.remove"), t("Terrain.kind.removeWarning", { name: kind.name }))))
        return;
      await deleteKind(kind.key);
      await this.close();
    });
  }
}
