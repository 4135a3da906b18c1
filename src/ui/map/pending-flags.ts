import { isBlank } from "../../core/input/values";
import { flagAt } from "../../foundry/read-flags";

/**
 * The changes to Astray's flags that wait in one of Foundry's forms, each in a hidden input. A flag that the GM has not
 * changed has no input, so saving the form leaves it as it is, or absent.
 */
export class PendingFlags<Key extends string> {
  readonly #inputs = new Map<Key, HTMLInputElement>();
  readonly #owner: { flags: object };
  readonly #container: HTMLElement;
  readonly #savesOnChange: boolean;

  constructor(owner: { flags: object }, container: HTMLElement, savesOnChange: boolean) {
    [this.#owner, this.#container, this.#savesOnChange] = [owner, container, savesOnChange];
  }

  /** Returns a flag as it is stored, or null if it is empty or absent. */
  stored(key: Key): unknown {
    const value = flagAt(this.#owner, `astray.${key}`);
    return isBlank(value) ? null : value;
  }

  has(key: Key): boolean {
    return this.#inputs.has(key);
  }

  /** Has the form save a value. Null empties the flag, since a form can't delete one, and undefined leaves it alone. */
  set(key: Key, value: string | number | null | undefined): void {
    // A form that saves on every change may already have sent the earlier value, which must then be overwritten.
    const mayBeOnItsWay = this.#savesOnChange && this.has(key);
    this.#inputs.get(key)?.remove();
    this.#inputs.delete(key);
    if (value === undefined || (value === this.stored(key) && !mayBeOnItsWay)) return;
    const input = document.createElement("input");
    Object.assign(input, { type: "hidden", name: `flags.astray.${key}`, value: JSON.stringify(value) });
    input.dataset.dtype = "JSON";
    this.#inputs.set(key, this.#container.appendChild(input));
  }

  /** Forgets a change if it has been stored, and returns whether it has. */
  settle(key: Key): boolean {
    const isSaved = this.#inputs.get(key)?.value === JSON.stringify(this.stored(key));
    if (isSaved) this.set(key, undefined);
    return isSaved;
  }
}
