import { ROUTE_MARKS, TERRAIN_MARKS } from "../../core/map/marks";
import { SENSES, type ChoiceField, type Field, type FieldOfKind } from "../../core/rules/rules";
import { menu } from "../forms/fields";
import { markChoices } from "../terrain/mark-choices";
import { Controls, type AddButton, type Choices, type Group, type Item } from "./controls";
import { provisionalKey } from "./draft";
import { choicesOf, effectControls, effectLine, fieldChoices, itemName, type Editing } from "./effect-controls";
import { removeWithGround } from "./encounter-ground";
import { blankTable, tableControls } from "./table-controls";

// The rules editor's controls for conditions: ticks (checkboxes), choices and numbers.

/** Returns a button that appends a new item to `items`. `textKey` names its label in the language file. */
function addButton<Added>(
  { formatter }: Editing,
  textKey: string,
  items: Added[],
  path: string,
  create: () => Added,
): AddButton {
  const add = (): string => `${path}.${items.push(create()) - 1}.label`;
  return { id: `${path}.${textKey}`, label: formatter.t(`Editor.new.${textKey}`), add };
}

/** Returns the GM's own kinds of terrain, and any that an option lists though this world lacks them. */
function kindChoices({ kinds = [] }: Editing, listed: string[] = []): Choices {
  const known: string[] = [...TERRAIN_MARKS, ...ROUTE_MARKS, ...kinds.map(({ key }) => key)];
  const unknown = listed.filter((key) => !known.includes(key)).map((key) => ({ key, name: key }));
  return [...kinds, ...unknown].map(({ key, name }) => [key, name]);
}

/**
 * Returns a row for each option of a choice, and a button to add one. With `isTerrain`, each option's number is
 * labelled as the number to roll against, rather than as a modifier.
 */
export function optionControls(editing: Editing, field: ChoiceField, path: string, isTerrain = false): Item[] {
  const { options } = field;
  // A mark on the map can select only one option, so giving it to one takes it from the others.
  const removeMarkFromAll = (mark: string): void => {
    for (const other of options) other.marks &&= other.marks.filter((each) => each !== mark);
  };
  const rows = options.map((option, index): Group => {
    const optionPath = `${path}.options.${index}`;
    const controls = new Controls(editing.formatter, option, optionPath);
    const { table } = option;
    return {
      id: `${field.key}.${option.key}`,
      title: itemName(editing, option),
      layout: "row",
      line: [controls.text("label"), ...effectLine(editing, option, optionPath, isTerrain ? "number" : "add")],
      remove: options.length > 1 ? () => removeWithGround(editing, () => options.splice(index, 1)) : undefined,
      body: () => [
        ...effectControls(editing, option, optionPath, field),
        controls.tick("table", blankTable()),
        table && {
          id: `${optionPath}.table`,
          title: editing.formatter.t("Editor.table.title"),
          layout: "part",
          body: () => tableControls(editing, table, `${optionPath}.table`),
        },
        controls.ticks(
          "marks",
          [
            ...markChoices(editing.formatter, [...TERRAIN_MARKS, ...ROUTE_MARKS]),
            ...kindChoices(editing, option.marks),
          ],
          "marks",
          removeMarkFromAll,
        ),
      ],
    };
  });
  const blank = (): (typeof options)[number] => ({ key: provisionalKey(), label: "" });
  return [...rows, addButton(editing, isTerrain ? "terrain" : "option", options, `${path}.options`, blank)];
}

function tickControls(editing: Editing, field: FieldOfKind<"tick">, path: string): Item[] {
  const controls = new Controls(editing.formatter, field, path);
  const others = fieldChoices(editing, "tick", field);
  // Exclusion is set on both ticks. Otherwise ticking one would clear the other in a form, but not the reverse.
  const setExcludes = (key: string): void => {
    for (const tick of editing.draft.fields.filter((each) => each.kind === "tick")) {
      if (tick.excludes === field.key || tick.excludes === key) delete tick.excludes;
      if (tick.key === key) tick.excludes = field.key;
    }
    field.excludes = key || undefined;
  };
  return [
    ...effectControls(editing, field, path, field),
    others.length > 0 && {
      ...controls.menu("excludes", [...controls.labelledChoices("excludes", [""]), ...others]),
      set: setExcludes,
    },
    controls.tick("oneDay", true),
    controls.custom("choosable", "choosable", {
      options: menu(controls.labelledChoices("choosable", ["", "true", "false"]), String(field.choosable ?? "")),
      set: (typed) => (field.choosable = typed ? typed === "true" : undefined),
    }),
    controls.ticks("follows", controls.labelledChoices("senses", SENSES), "senses"),
  ];
}

function numberControls(editing: Editing, field: FieldOfKind<"number">, path: string): Item[] {
  const controls = new Controls(editing.formatter, field, path);
  const { shownWith } = field;
  const options = editing.draft.fields.flatMap((choice): Choices => {
    const choices = "options" in choice ? choicesOf(editing, choice.options) : [];
    return choices.map(([key, label]) => [`${choice.key}.${key}`, label]);
  });
  return [
    controls.menu("counts", controls.labelledChoices("counts", ["plus", "minus", "roll", ""])),
    controls.number("initial", "initial", null),
    controls.number("min"),
    controls.number("max"),
    controls.optional("usualPaceAt"),
    controls.numbers("quickChoices"),
    controls.menu("follows", controls.labelledChoices("follows", ["", "navigator", "landmark"])),
    controls.custom("shownWith", "shownWith", {
      options: menu(
        [...controls.labelledChoices("shownWith", [""]), ...options],
        `${shownWith?.field}.${shownWith?.option}`,
      ),
      set(typed) {
        const [choice, option] = typed.split(".");
        field.shownWith = choice && option ? { field: choice, option } : undefined;
      },
    }),
    controls.tick("miles", true),
  ];
}

/**
 * Returns a row for every condition, and buttons to add more. The options of `terrain` are left out, because they have
 * a section of their own.
 */
export function conditionControls(editing: Editing, terrain: Field | undefined): Item[] {
  const { fields } = editing.draft;
  const rows = fields.map((field, index): Group => {
    const path = `fields.${index}`;
    const controls = new Controls(editing.formatter, field, path);
    const body = (): Item[] => {
      if (field.kind === "tick") return tickControls(editing, field, path);
      if (field.kind === "number") return numberControls(editing, field, path);
      const initial = new Controls(editing.formatter, field, path).menu("initial", choicesOf(editing, field.options));
      return [initial, ...(field === terrain ? [] : optionControls(editing, field, path))];
    };
    return {
      id: field.key,
      title: itemName(editing, field),
      layout: "row",
      line: [controls.text("label"), ...(field.kind === "tick" ? effectLine(editing, field, path) : [])],
      note: field.kind === "tick" ? undefined : editing.formatter.t(`Editor.kind.${field.kind}`),
      remove: () => removeWithGround(editing, () => fields.splice(index, 1)),
      body: () => [controls.text("hint"), ...body()],
    };
  });
  const blankKeyAndLabel = (): { key: string; label: string } => ({ key: provisionalKey(), label: "" });
  const add = (kind: Field["kind"], create: () => Field): AddButton =>
    addButton(editing, kind, fields, "fields", create);
  return [
    // Ticks, which are the rows without a note, go first, so that the first row's labels can head the columns.
    ...rows.toSorted((a, b) => Number(Boolean(a.note)) - Number(Boolean(b.note))),
    add("tick", () => ({ kind: "tick", ...blankKeyAndLabel() })),
    add("choice", () => {
      const option = { key: provisionalKey(), label: editing.formatter.t("Editor.usual") };
      return { kind: "choice", ...blankKeyAndLabel(), initial: option.key, options: [option] };
    }),
    add("number", () => ({ kind: "number", ...blankKeyAndLabel(), initial: 0, min: -100, max: 100, counts: "roll" })),
  ];
}
