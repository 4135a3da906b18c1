import { offeredKinds } from "../../foundry/terrain/own-kinds";
import type { Session } from "../session";
import { TOOLS, type Tool } from "./brush";
import { swatchGroups, type Swatch } from "./swatches";

/** The tool and the swatch that the GM has chosen in the palette. */
export class PaletteSelection {
  tool: Tool = "brush";
  readonly #session: Session;
  #swatchId = "";

  constructor(session: Session) {
    this.#session = session;
  }

  /** Returns the chosen swatch, or the first if the chosen kind has been deleted. */
  swatch(): Swatch | undefined {
    const swatches = swatchGroups(this.#session.formatter(), offeredKinds()).flatMap((group) => group.swatches);
    return swatches.find(({ id }) => id === this.#swatchId) ?? swatches[0];
  }

  /** Takes the values of the palette's radio buttons. */
  choose(toolName: string | undefined, swatchId = ""): void {
    const tool = TOOLS.find((each) => each === toolName) ?? "brush";
    // A GM who picks another swatch means to paint with it, so the eraser is put down.
    this.tool = tool === "erase" && swatchId !== this.swatch()?.id ? "brush" : tool;
    this.#swatchId = swatchId;
  }

  /** Chooses one of the GM's own kinds, ready to paint with. */
  chooseKind(key: string): void {
    this.#swatchId = `terrain-${key}`;
    if (this.tool === "erase") this.tool = "brush";
  }
}
