import { readSightMiles, type CellScale } from "../../core/input/sight-distance";
import { toNumber } from "../../core/input/values";
import { explainError } from "../errors";
import { typedDistance } from "../forms/fields";
import { distance, type Formatter } from "../text/formatter";
import { distanceTyped, numberTyped } from "../text/typed-text";
import type { NumberReader } from "./checked-input";

export function sightLabel({ t, unit }: Formatter): string {
  return t("Region.sightMiles", { unit: t(`Unit.${unit}`) });
}

/** Reads a landmark's sight distance into miles. `scaleOf` is asked each time, as the window may stay open for long. */
export function sightReader(formatter: Formatter, scaleOf: () => CellScale | null): NumberReader {
  return {
    read: (text) => readSightMiles(sightLabel(formatter), distanceTyped(formatter, text), formatter.unit, scaleOf()),
    write: (miles) => typedDistance(formatter, miles),
    explain: (error) => explainError(formatter, error),
    remark(text, miles) {
      const written = distance(formatter, miles);
      const isPlain = !Number.isNaN(toNumber(numberTyped(formatter, text))) || text.trim() === written;
      return isPlain ? "" : formatter.t("FindMarks.thatIs", { distance: written });
    },
  };
}
