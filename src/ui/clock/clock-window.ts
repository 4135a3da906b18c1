import { clockFacts, setOffset } from "../../foundry/clock/local-time";
import type { FieldContext, Values } from "../forms/fields";
import { FormWindow } from "../forms/form-window";
import { templatePath } from "../templates";
import type { Parts, RenderOptions, WindowOptions } from "../window";
import { clockContext, type ClockContext } from "./clock-context";
import { readClockOffset, typedOffset } from "./offset";

interface Contexts {
  reading: ClockContext;
  offset: { field: FieldContext };
}

/**
 * Shows the time as Astray reads it, and lets the GM set an offset. It stays open when the offset is saved, so that the
 * GM can see the effect on the time.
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

  protected contexts(): Contexts {
    const facts = clockFacts();
    const formatter = this.session.formatter();
    const field: FieldContext = {
      name: "offset",
      label: formatter.t("Clock.offset"),
      value: typedOffset(formatter.calendar, facts.offsetSeconds),
      placeholder: "+00:00",
    };
    return { reading: clockContext(formatter, facts), offset: { field } };
  }

  /** Renders only the part that shows the time, so that the offset that the GM is typing is not lost. */
  protected override refresh(): void {
    void this.render({ parts: ["reading"] });
  }

  /** `FormWindow` clears its error on every render. Here the error must stay when the time is redrawn each minute. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    if (options.isFirstRender) await super._onRender(context, options);
  }

  protected async accept({ offset }: Values): Promise<void> {
    await this.attempt(() => setOffset(readClockOffset(this.session.clock.calendar(), offset)));
  }
}
