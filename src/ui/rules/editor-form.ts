import { misleadingNumber, toNumber } from "../../core/input/values";
import { Refusal } from "../../core/refusal";
import { isPercentile } from "../../core/rules/odds";
import type { Rules } from "../../core/rules/rules";
import { explainError } from "../errors";
import type { Formatter } from "../text/formatter";
import { numberTyped } from "../text/typed-text";
import type { AddButton, Control, Group, Item } from "./controls";
import { repairReferences } from "./draft";
import type { Editing } from "./effect-controls";
import { rulesControls } from "./rules-controls";

/** What templates/rules-items.hbs draws for one item. */
export type ItemContext = { field: Control } | { button: AddButton } | { group: GroupContext };

interface GroupContext extends Pick<Group, "id" | "title" | "layout" | "line" | "note"> {
  open: boolean;
  folds: boolean;
  removable: boolean;
  items: ItemContext[];
}

interface ItemWithParents {
  item: Exclude<Item, false | undefined>;
  /** The groups that it is in, outermost first. */
  parents: Group[];
}

function isCollapsible({ layout, isLineOnly }: Group): boolean {
  return layout === "fold" || (layout === "row" && !isLineOnly);
}

/** Lists the items of the tree in order, each with its parents. It skips the body of a group that is not open. */
function flatten(items: Item[], isOpen: (group: Group) => boolean, parents: Group[] = []): ItemWithParents[] {
  return items.flatMap((item) => {
    if (!item) return [];
    const inside = "body" in item ? [...(item.line ?? []), ...(isOpen(item) ? item.body() : [])] : [];
    return [{ item, parents }, ...("body" in item ? flatten(inside, isOpen, [...parents, item]) : [])];
  });
}

/** The state of the rules editor: a draft, and which of its groups are open. It does not touch the DOM. */
export class EditorForm {
  readonly draft: Rules;
  readonly #formatter: Formatter;
  readonly #kinds: Editing["kinds"];
  /** Whether each group that the GM has opened or closed is open, by its id. */
  readonly #openGroups = new Map<string, boolean>();
  /** What the GM typed in each numeric input that does not hold a plain number, by the input's name. */
  readonly #typed = new Map<string, string>();

  constructor(formatter: Formatter, draft: Rules, kinds?: Editing["kinds"]) {
    this.#formatter = formatter;
    this.#kinds = kinds;
    this.draft = draft;
  }

  readonly #isOpen = (group: Group): boolean =>
    !isCollapsible(group) || (this.#openGroups.get(group.id) ?? group.startsOpen ?? false);

  #items(): Item[] {
    return rulesControls({ formatter: this.#formatter, draft: this.draft, kinds: this.#kinds });
  }

  #visibleItems(): ItemWithParents["item"][] {
    return flatten(this.#items(), this.#isOpen).map(({ item }) => item);
  }

  /** Returns every control with its parents, including those in collapsed groups. */
  #allControls(): { item: Control; parents: Group[] }[] {
    return flatten(this.#items(), () => true).flatMap(({ item, parents }) =>
      "set" in item ? [{ item, parents }] : [],
    );
  }

  /** Keeps text that is not a number in its input, so that the GM can correct it. */
  readonly #withTypedText = (control: Control): Control =>
    control.value === "" ? { ...control, value: this.#typed.get(control.name) ?? "" } : control;

  controls(): Control[] {
    return this.#visibleItems().filter((item) => "set" in item);
  }

  context(items = this.#items()): ItemContext[] {
    return items.flatMap((item): ItemContext[] => {
      if (!item) return [];
      if (!("body" in item)) return ["set" in item ? { field: this.#withTypedText(item) } : { button: item }];
      const open = this.#isOpen(item);
      const { id, title, layout, line, note } = item;
      const group = {
        id,
        title,
        layout,
        line: line?.map(this.#withTypedText),
        note,
        open,
        folds: isCollapsible(item),
        removable: Boolean(item.remove),
      };
      return [{ group: { ...group, items: open ? this.context(item.body()) : [] } }];
    });
  }

  set(name: string, typed: string): void {
    const found = flatten(this.#items(), this.#isOpen).find(({ item }) => "set" in item && item.name === name);
    const control = found && "set" in found.item ? found.item : undefined;
    // A row that is open because it has a note must not close when the GM empties the note.
    for (const group of found?.parents ?? [])
      if (group.startsOpen && this.#isOpen(group)) this.#openGroups.set(group.id, true);
    if (control) this.#apply(control, typed);
    repairReferences(this.draft);
    const isNumeric = control?.short || control?.isOnDice;
    if (isNumeric && Number.isNaN(toNumber(numberTyped(this.#formatter, typed)))) this.#typed.set(name, typed);
    else this.#typed.delete(name);
    if (this.#typed.size > 0) this.#rereadTyped();
  }

  /** Reads percentages again, because a change of dice decides whether they are valid. Forgets inputs that are gone. */
  #rereadTyped(): void {
    const controls = new Map(this.#allControls().map(({ item }) => [item.name, item]));
    for (const [name, typed] of this.#typed) {
      const control = controls.get(name);
      if (!control) this.#typed.delete(name);
      else if (control.isOnDice) this.#apply(control, typed);
    }
  }

  #apply(control: Control, typed: string): void {
    control.set(control.isOnDice && isPercentile(this.draft.check) ? typed.replace(/(?<=\d)\s*%/g, "") : typed);
  }

  /** Handles a button that adds, removes, opens or closes an item. Returns the name of the input to focus, if any. */
  press(command: string, id: string): string | undefined {
    const item = this.#visibleItems().find((each) => "id" in each && each.id === id);
    if (command === "fold" && item && "body" in item) this.#openGroups.set(id, !this.#isOpen(item));
    if (command === "remove" && item && "body" in item) {
      item.remove?.();
      // The names of inputs hold their rows' positions, which have just changed.
      this.#typed.clear();
    }
    const name = item && "add" in item ? item.add() : undefined;
    repairReferences(this.draft);
    // A new choice or number has only its name on its line, so open its row to show the rest.
    const added = flatten(this.#items(), this.#isOpen).find(({ item }) => "set" in item && item.name === name);
    const row = added?.parents.at(-1);
    if (row?.note) this.#openGroups.set(row.id, true);
    return name;
  }

  /**
   * Returns a sentence for an error, which names the control at fault by its label. `reveal` opens the groups around
   * that control and returns its name.
   */
  explain(error: unknown): { text: string; reveal(): string | undefined } {
    const formatter = this.#formatter;
    const path = `${error instanceof Refusal ? error.details.field : ""}.`;
    const controls = this.#allControls();
    const atFault =
      controls.find(({ item }) => [item.name, item.refusedAs].some((name) => `${name}.` === path)) ??
      controls.findLast(({ item }) => !item.isTick && path.startsWith(`${item.name}.`));
    if (!atFault) return { text: explainError(formatter, error, formatter.t("Editor.whole")), reveal: () => undefined };
    const { item, parents } = atFault;
    const owners = parents.filter(({ layout }) => layout === "row" || layout === "part");
    // This is a path, so it must not get the "and" that lists have in some languages.
    const field = [...owners.map(({ title }) => title), item.label].join(", ");
    const isNotANumber = error instanceof Refusal && error.code === "rules.blank";
    const cause = (isNotANumber && misleadingNumber(item.name, this.#typed.get(item.name))) || error;
    return {
      text: item.showHintOnError
        ? formatter.t("Editor.explained", { field, hint: item.hint ?? "" })
        : explainError(formatter, cause, field),
      reveal: () => {
        for (const group of parents) if (!group.line?.includes(item)) this.#openGroups.set(group.id, true);
        return item.name;
      },
    };
  }
}
