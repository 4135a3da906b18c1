import { diceName } from "../../core/dice";
import { isBlank, toDegrees, toNumber } from "../../core/input/values";
import { menu, milesTyped, typedDistance, type FieldContext } from "../forms/fields";
import { diceText, typedNumber, type Formatter } from "../text/formatter";
import { degreesTyped, diceTyped, numberTyped } from "../text/typed-text";

// The rules editor is described as a tree of controls, add buttons and groups. Each has a callback that changes the
// draft directly.

/**
 * One input. Its name is the path to its value in the rules, which is how a refusal is matched to it. For a tick, `set`
 * is given "on" or "".
 */
export interface Control extends FieldContext {
  set(typed: string): void;
  /** Whether to show the hint in place of a refusal's own message, because it better explains what to type. */
  showHintOnError?: boolean;
  /** Whether it holds a number on the check's dice. On a d100, such a number may be typed as a percentage. */
  isOnDice?: boolean;
}

export interface AddButton {
  id: string;
  label: string;
  /** Adds the item, and returns the name of the input to focus. */
  add(): string;
}

export interface Group {
  id: string;
  title: string;
  /** A "fold" and a "row" can be collapsed. A row also has a `line` of controls that stays visible. */
  layout: "section" | "fold" | "row" | "ticks" | "part";
  line?: Control[];
  /** Text that is shown after the line. */
  note?: string;
  /** Whether the group is open until the GM closes it. */
  startsOpen?: boolean;
  /** Whether a row has no body, and so no button to open it. */
  isLineOnly?: boolean;
  remove?: () => void;
  body(): Item[];
}

/** An item that is false or undefined is left out, so that a list can hold `condition && item`. */
export type Item = Control | AddButton | Group | false | undefined;
export type Choices = [value: string, label: string][];

/** The properties that hold a number on the check's dice. */
const ON_DICE_KEYS = ["add", "bonus", "floor", "hiddenAt", "hopelessAt", "initial", "min", "max"];

function shownNumber(formatter: Formatter, value: unknown): string {
  return typeof value === "number" && !Number.isNaN(value) ? typedNumber(formatter, value, 3) : "";
}

/**
 * Makes the controls that edit one object in the draft. In each method, `key` is the property to edit, and `textKey`
 * names the control's texts under `ASTRAY.Editor` in the language file. It defaults to `key`.
 */
export class Controls<Target extends object> {
  readonly #formatter: Formatter;
  readonly #target: Target;
  readonly #path: string;

  constructor(formatter: Formatter, target: Target, path = "") {
    this.#formatter = formatter;
    this.#target = target;
    this.#path = path && `${path}.`;
  }

  #get(key: keyof Target): unknown {
    return this.#target[key];
  }

  #set(key: keyof Target, value: unknown): void {
    if (value === undefined) Reflect.deleteProperty(this.#target, key);
    else Reflect.set(this.#target, key, value);
  }

  /** Makes a control with its name, label and hint. The caller supplies everything else. */
  custom(key: string, textKey: string, rest: Partial<Control> & Pick<Control, "set">): Control {
    const [label, hint] = [this.#formatter.t(`Editor.${textKey}.label`), this.#formatter.t(`Editor.${textKey}.hint`)];
    return { name: this.#path + key, label, hint, ...rest };
  }

  text(key: keyof Target & string, textKey: string = key): Control {
    const set = (typed: string): void => this.#set(key, typed.trim() || (key === "label" ? "" : undefined));
    return this.custom(key, textKey, { value: String(this.#get(key) ?? ""), set });
  }

  /** Makes a text that sums up a property which other controls edit. A refusal of that property names it. */
  readOnly(key: keyof Target & string, textKey: string, text: string): Control {
    return this.custom(key, textKey, { fixed: text, set: () => undefined });
  }

  /** If `empty` is given, the input may be left empty, and that value is then stored. */
  number(key: keyof Target & string, textKey: string = key, ...empty: [] | [null | undefined]): Control {
    const set = (typed: string): void =>
      this.#set(key, isBlank(typed) && empty.length ? empty[0] : toNumber(numberTyped(this.#formatter, typed)));
    return this.custom(key, textKey, {
      value: shownNumber(this.#formatter, this.#get(key)),
      short: true,
      isOnDice: ON_DICE_KEYS.includes(key),
      set,
    });
  }

  /** Makes a number input for an angle, which may be typed with a degree sign. */
  degrees(key: keyof Target & string, textKey: string = key): Control {
    return {
      ...this.number(key, textKey),
      set: (typed) => this.#set(key, toDegrees(degreesTyped(this.#formatter, typed))),
    };
  }

  /** Makes one input for the `die` and the `count` of an object, which is typed as in "2d6". */
  dice(this: Controls<{ die: number; count?: number }>, textKey: string): Control {
    const { die, count } = this.#target;
    return this.custom("die", textKey, {
      value: Number.isNaN(die) ? "" : diceText(this.#formatter, diceName(die, count)),
      refusedAs: `${this.#path}count`,
      short: true,
      showHintOnError: true,
      set: (typed) => {
        const dice = String(diceTyped(this.#formatter, typed)).replace(/\s/g, "");
        const [, count, sides] = /^(?:(\d*)d)?(\d+|%)$/i.exec(dice) ?? [];
        this.#set("die", sides === "%" ? 100 : Number(sides));
        this.#set("count", count ? Number(count) : undefined);
      },
    });
  }

  /** Makes a number input for a distance, which is shown in the GM's unit. Left empty, it removes an optional one. */
  miles(key: keyof Target & string, isOptional = false): Control {
    const [formatter, miles] = [this.#formatter, this.#get(key)];
    return {
      ...this.number(key),
      aside: formatter.t(`Unit.${formatter.unit}`),
      value: typeof miles === "number" && !Number.isNaN(miles) ? typedDistance(formatter, miles) : "",
      set: (typed) => this.#set(key, isOptional && isBlank(typed) ? undefined : toNumber(milesTyped(formatter, typed))),
    };
  }

  /** Makes a number input that removes its property when it is left empty. */
  optional(key: keyof Target & string, textKey: string = key): Control {
    return this.number(key, textKey, undefined);
  }

  /** Makes a checkbox that removes the property, and brings it back. The first tick stores `tickedValue`. */
  tick<Key extends keyof Target & string>(key: Key, tickedValue: Target[Key]): Control {
    const set = (typed: string): void => {
      const value = switchPart(this.#target, key, [this.#get(key) ? "on" : "", typed && "on"], tickedValue);
      this.#set(key, typed ? value : undefined);
    };
    return this.custom(key, key, { isTick: true, checked: Boolean(this.#get(key)), set });
  }

  /** Pairs each value with its label, which is under `ASTRAY.Editor.<textKey>` in the language file. */
  labelledChoices(textKey: string, values: readonly string[]): Choices {
    return values.map((value) => [value, this.#formatter.t(`Editor.${textKey}.${value || "none"}`)]);
  }

  /** Makes a menu. Choosing "" removes the property. */
  menu(key: keyof Target & string, choices: Choices, textKey: string = key): Control {
    const set = (typed: string): void => this.#set(key, typed || undefined);
    return this.custom(key, textKey, { options: menu(choices, this.#get(key) ?? ""), set });
  }

  /** Makes a checkbox for each value that a list can hold. `beforeAdd` is called just before a value is added. */
  ticks(
    key: keyof Target & string,
    choices: Choices,
    textKey: string = key,
    beforeAdd?: (value: string) => void,
  ): Group {
    const currentValues = (): unknown[] => [this.#get(key) ?? []].flat();
    const tick = ([value, label]: Choices[number]): Control => ({
      name: `${this.#path}${key}.${value}`,
      label,
      isTick: true,
      checked: currentValues().includes(value),
      set: (typed) => {
        if (typed) beforeAdd?.(value);
        this.#set(key, [...currentValues().filter((other) => other !== value), ...(typed ? [value] : [])]);
      },
    });
    const title = this.#formatter.t(`Editor.${textKey}.label`);
    return { id: this.#path + key, title, layout: "ticks", body: () => choices.map(tick) };
  }

  /** Makes one text input for a list of numbers. Commas part them, so a fraction has a point in every language. */
  numbers(key: keyof Target & string, textKey: string = key, read: (typed: string) => number = toNumber): Control {
    const set = (typed: string): void => this.#set(key, typed.match(/[^\s,;]+/g)?.map(read));
    return this.custom(key, textKey, {
      value: [this.#get(key) ?? []]
        .flat()
        .map((value) => shownNumber(this.#formatter, value).replace(",", "."))
        .join(", "),
      isOnDice: true,
      set,
    });
  }
}

/** By the object that held them: the parts that were replaced, each under the name of the choice that it stood for. */
const remembered = new WeakMap<object, object>();

/**
 * A menu or a tick can replace a whole part of a draft, such as a table, which must come back if the GM chooses it again.
 * This remembers `owner[key]` under the choice `from`, and returns what was remembered under `to`, or else `fresh`.
 */
export function switchPart<Owner extends object, Key extends keyof Owner & string>(
  owner: Owner,
  key: Key,
  [from, to]: [from: string, to: string],
  fresh: Owner[Key],
): Owner[Key] {
  const parts = { ...remembered.get(owner), [`${key}/${from}`]: owner[key] };
  remembered.set(owner, parts);
  return `${key}/${to}` in parts ? Reflect.get(parts, `${key}/${to}`) : fresh;
}
