import {
  EFFECT_KEYS,
  type Effect,
  type Field,
  type Option,
  type PaceDie,
  type Rules,
  type Waiver,
} from "../../core/rules/rules";
import { menu } from "../forms/fields";
import type { Formatter } from "../text/formatter";
import { Controls, switchPart, type Choices, type Control, type Group, type Item } from "./controls";

// The rules editor's controls for what a condition does to the check and to the pace.

/** What every function that builds the editor's controls needs. */
export interface Editing {
  formatter: Formatter;
  draft: Rules;
  /** The GM's own kinds of terrain, which an option can list among its marks. */
  kinds?: readonly { key: string; name: string }[];
}

export function itemName({ formatter }: Editing, { label }: { label?: string }): string {
  return label || formatter.t("Editor.unnamed");
}

export function choicesOf(editing: Editing, items: readonly (Field | Option)[]): Choices {
  return items.map((item) => [item.key, itemName(editing, item)]);
}

export function fieldChoices(editing: Editing, kind: Field["kind"], except?: object): Choices {
  const fields = editing.draft.fields.filter((field) => field.kind === kind && field !== except);
  return choicesOf(editing, fields);
}

/** Returns the controls on a condition's always visible line: the two numbers that most conditions need. */
export function effectLine({ formatter }: Editing, effect: Effect, path: string, textKey = "add"): Control[] {
  const controls = new Controls(formatter, effect, path);
  return [controls.optional("add", textKey), { ...controls.optional("cost"), placeholder: "1" }];
}

function waiverControls(editing: Editing, effect: Effect, path: string): Item[] {
  const { waives } = effect;
  const controls = new Controls(editing.formatter, effect, path);
  const numbers = fieldChoices(editing, "number");
  const field = numbers[0]?.[0] ?? "";
  const kinds: Waiver[] = [{ kind: "always" }];
  if (field) kinds.push({ kind: "in-sight", field, hiddenAt: 100 }, { kind: "in-range", field });
  const waiverControlsOf = <Of extends object>(of: Of): Controls<Of> =>
    new Controls(editing.formatter, of, `${path}.waives`);
  return [
    controls.custom("waives", "waives", {
      options: menu(controls.labelledChoices("waives", ["", ...kinds.map(({ kind }) => kind)]), waives?.kind),
      set(typed) {
        const fresh = kinds.find(({ kind }) => kind === typed);
        effect.waives = switchPart(effect, "waives", [waives?.kind ?? "", typed], fresh);
      },
    }),
    waives && "field" in waives && waiverControlsOf(waives).menu("field", numbers, waives.kind),
    waives?.kind === "in-sight" && waiverControlsOf(waives).number("hiddenAt"),
  ];
}

function paceDieControls({ formatter }: Editing, paceDie: PaceDie, path: string): Group {
  const controls = new Controls(formatter, paceDie, path);
  return {
    id: path,
    title: formatter.t("Editor.paceDie.title"),
    layout: "part",
    body: () => [controls.number("die"), controls.number("from"), controls.number("to"), controls.number("cells")],
  };
}

function plainEffectControls(editing: Editing, effect: Effect, path: string, owner: Field): Item[] {
  const controls = new Controls(editing.formatter, effect, path);
  const otherChoices = fieldChoices(editing, "choice", owner);
  return [
    controls.optional("bonus"),
    controls.optional("floor"),
    otherChoices.length > 0 &&
      controls.menu("replaces", [...controls.labelledChoices("replaces", [""]), ...otherChoices]),
    controls.optional("paceFactor"),
    controls.optional("searchHours", "searchHoursHere"),
    ...waiverControls(editing, effect, path),
    controls.tick("advantage", true),
    controls.tick("disadvantage", true),
    controls.tick("ownPace", true),
    controls.tick("steadies", true),
    controls.tick("confines", true),
    controls.tick("hidesSky", true),
    controls.tick("paceDie", { die: 4, from: 3, to: 4, cells: 1 }),
    effect.paceDie && paceDieControls(editing, effect.paceDie, `${path}.paceDie`),
  ];
}

/** Returns a copy of what a tick or an option does, without its name, its marks and the like. */
function copyOfEffect(effect: Effect): Effect {
  return structuredClone(Object.fromEntries(Object.entries(effect).filter(([key]) => EFFECT_KEYS.includes(key))));
}

/** Returns the controls for everything that a tick or an option can do, apart from those of `effectLine`. */
export function effectControls(editing: Editing, effect: Omit<Option, "key">, path: string, owner: Field): Item[] {
  const { instead } = effect;
  const controls = new Controls(editing.formatter, effect, path);
  const ticks = fieldChoices(editing, "tick", effect);
  const insteadPath = `${path}.instead`;
  return [
    ...plainEffectControls(editing, effect, path, owner),
    ticks.length > 0 &&
      controls.custom("instead", "instead", {
        options: menu([...controls.labelledChoices("instead", [""]), ...ticks], instead?.when),
        set(when) {
          const earlier = switchPart(effect, "instead", [instead ? "on" : "", when && "on"], undefined);
          effect.instead = when ? { ...(earlier ?? copyOfEffect(effect)), when } : undefined;
        },
      }),
    instead && {
      id: insteadPath,
      title: editing.formatter.t("Editor.instead.title", { name: new Map(ticks).get(instead.when) ?? "" }),
      layout: "part",
      body: () => [
        ...effectLine(editing, instead, insteadPath),
        ...plainEffectControls(editing, instead, insteadPath, owner),
      ],
    },
  ];
}
