import type { RollEvent, TestEvent } from "../../core/journey/events";
import { listAdditions } from "../text/describe-additions";
import type { Formatter } from "../text/formatter";

// What a roll puts in the CSV. One entry can have rolls of several kinds, so each kind has its own columns.

export type CsvValue = string | number | null | undefined;

/** Values by the key of their column's heading, which is under `ASTRAY.Csv` in the language file. */
export type Cells = Record<string, CsvValue>;

export function testColumns(kind: string): string[] {
  return ["target", "roll", "bonus", "total", "result"].map((part) => `${kind}.${part}`);
}

export function testCells({ t }: Formatter, event: RollEvent | TestEvent, prefix = `${event.kind}.`): Cells {
  const { target, roll, bonus } = event;
  const passed = "passed" in event ? event.passed : !event.lost;
  const cells = {
    target,
    ...(roll !== null && { roll, bonus, total: roll + bonus }),
    result: passed ? t("Verdict.pass") : t("Verdict.fail"),
  };
  return Object.fromEntries(Object.entries(cells).map(([part, value]) => [prefix + part, value]));
}

export function checkCells(formatter: Formatter, event: RollEvent): Cells {
  return {
    ...testCells(formatter, event, ""),
    attempt: formatter.t(`Csv.attempts.${event.kind}`),
    ...(event.added && { added: listAdditions(formatter, event.added), addedValue: event.added.value }),
  };
}
