import { clockFacts, setOffset } from "../../foundry/clock/local-time";
import { Refusal } from "../../core/refusal";
import { withSettingsLock } from "../../foundry/settings-lock";
import type { FieldContext, Values } from "../forms/fields";
import { FormWindow } from "../forms/form-window";
import { templatePath } from "../templates";
import { hoursTyped } from "../text/typed-text";
import type { Parts, RenderOptions, WindowOptions } from "../window";
import { clockContext, type ClockContext } from "./clock-context";
import { addToOffset, readClockOffset } from "./offset";

interface Contexts {
  reading: ClockContext;
  offset: { field: FieldContext };
}

/**
 * Shows the time as Astray reads it, and lets the GM add to its offset. It stays open when the offset is saved, so
 * that the GM can see the effect on the time.
 */
export class ClockWindow extends FormWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "astray-clock",
    window: { title: "ASTRAY.Clock.title", icon: "fa-solid fa-clock" },
    position: { width: 400 },
  };

  static override PARTS: Parts<Contexts> = {
    reading: { template: templatePath("clock-reading") },
    offset: { template: templatePath("clock-offset") },
  };

  /** The offset that the window showed when the GM last typed. */
  #seenOffset = 0;

  protected contexts(): Contexts {
    const formatter = this.session.formatter();
    const field: FieldContext = {
      name: "offset",
      label: formatter.t("Clock.offset"),
      value: "",
      placeholder: "+00:00",
    };
    return { reading: clockContext(formatter, clockFacts()), offset: { field } };
  }

  /** Renders only the part that shows the time, so that the offset that the GM is typing is not lost. */
  protected override refresh(): void {
    void this.render({ parts: ["reading"] });
  }

  /** `FormWindow` clears its error on every render. Here the error must stay when the time is redrawn each minute. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    if (options.isFirstRender) await super._onRender(context, options);
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => (this.#seenOffset = clockFacts().offsetSeconds));
  }

  protected async accept({ offset }: Values): Promise<void> {
    await this.attempt(async () => {
      const added = readClockOffset(this.session.clock.calendar(), hoursTyped(this.session.formatter(), offset));
      if (added !== 0) await withSettingsLock(() => this.#add(added));
      this.form?.reset();
    });
  }

  /** Two GMs who see the same wrong time must not both correct it, so the second is told of the first. */
  async #add(seconds: number): Promise<void> {
    const [seen, { offsetSeconds }] = [this.#seenOffset, clockFacts()];
    this.#seenOffset = offsetSeconds;
    if (offsetSeconds !== seen) throw new Refusal("offsetChanged");
    await setOffset(addToOffset(this.session.clock.calendar(), offsetSeconds, seconds));
  }
}
