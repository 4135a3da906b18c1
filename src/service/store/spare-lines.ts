import { isTermsLine, type Line } from "../../core/ledger/lines";

// An order or a leg holds the whole party, so a later line can stand in for a lost one. But a change of the rules or
// the calendar is in one line only. So each such line also has a spare copy, in a setting of its own.

/**
 * Returns the lines that need a spare copy, in order. If there are any changes, the header is the first of them, since
 * it holds the rules and the calendar from before the changes.
 */
export function linesNeedingSpares(lines: readonly Line[]): Line[] {
  const changes = lines.filter(isTermsLine);
  return changes.length > 0 ? [...lines.slice(0, 1), ...changes] : [];
}

/** Counts the changes that were made before a run begins. Both `changes` and the run are oldest first. */
function countBefore(run: readonly Line[], changes: readonly Line[]): number {
  if (run[0]?.kind === "header") return 0;
  const firstInRun = JSON.stringify(run.find(isTermsLine));
  const index = changes.findIndex((line) => JSON.stringify(line) === firstInRun);
  if (index >= 0) return index;
  const start = run.find((line) => "party" in line)?.time ?? Infinity;
  return changes.findLastIndex((line) => isTermsLine(line) && (line.time ?? -Infinity) <= start) + 1;
}

/** Puts back the changes that were in the gaps between runs, or after the last run. */
export function withSpareLines(runs: readonly Line[][], spares: readonly Line[]): Line[][] {
  let unplaced: Line[] = spares.filter(isTermsLine);
  const restored = runs.map((run) => {
    const missing = unplaced.splice(0, countBefore(run, unplaced));
    const inRun = new Set(run.filter(isTermsLine).map((line) => JSON.stringify(line)));
    const next = unplaced.findIndex((line) => !inRun.has(JSON.stringify(line)));
    unplaced = next < 0 ? [] : unplaced.slice(next);
    return [...missing, ...run];
  });
  return unplaced.length > 0 ? [...restored, unplaced] : restored;
}
