import * as v from "valibot";
import { lineSchema, type Line } from "../../core/ledger/lines";
import { isRecord } from "../../core/records";

// Compares two copies of one journey, such as this world's and a backup's.

/** Every copy of a journey has its seed, and the random id of its start order. */
export function journeyIdentity([header, start]: readonly Line[]): string {
  return `${header?.kind === "header" ? header.seed : ""}/${start?.kind === "order" ? start.id : ""}`;
}

/** A replacer for `JSON.stringify` that makes the order of fields irrelevant, since an editor may have sorted them. */
function withSortedKeys(_name: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The id and the name of a set of rules are left out, because an import may have changed them. */
function comparableText(stored: Line | undefined): string {
  const line = v.parse(lineSchema, stored);
  const renamed = "rules" in line && typeof line.rules !== "string" && { rules: { ...line.rules, id: "", label: "" } };
  return JSON.stringify({ ...line, ...renamed }, withSortedKeys);
}

export function startsWithLines(lines: readonly Line[], start: readonly Line[]): boolean {
  return (
    start.length <= lines.length && start.every((line, index) => comparableText(line) === comparableText(lines[index]))
  );
}

/** Returns a copy's lines, without any at the end that an import adds. Nothing that was played is lost with those. */
export function playedLines(lines: readonly Line[]): readonly Line[] {
  return lines.slice(0, lines.findLastIndex(({ kind }) => !["calendar", "reschedule", "imported"].includes(kind)) + 1);
}
