import { isTermsLine, type Line } from "../../core/ledger/lines";
import type { Page } from "./pages";

/** What can still be read of a damaged journey. */
export interface ReadableLines {
  /** Unbroken runs of lines, oldest first. Lines are missing between one run and the next. */
  runs: Line[][];
  /** The journey's header, from its first page or from its spare lines. */
  header?: Line;
  /** The head's copy of the header, which names the rules only by their id. */
  spareHeader?: Line;
}

/** A chain of readable pages. `after` is the hash of the unreadable page before it, or null if it is the beginning. */
type Chain = Pick<Page, "after" | "lines">;

function chainEndingAt(last: Page, pages: ReadonlyMap<string, Page>): Chain {
  const chain: Page[] = [];
  for (let page: Page | undefined = last; page; page = pages.get(page.after ?? "")) chain.unshift(page);
  return { after: chain[0]?.after ?? null, lines: chain.flatMap(({ lines }) => lines) };
}

function startTime({ after, lines }: Chain): number {
  return after === null ? -Infinity : (lines.find((line) => "party" in line)?.time ?? Infinity);
}

/**
 * Puts a journey's readable pages in order. A damaged page takes with it the hash of the page before it, so the chains
 * on either side are ordered by their times. A failed write can leave a page that branches off a chain. Of the chains
 * that begin at the same place, the one that leads to the head counts, or else the longest.
 */
export function findReadableLines(
  pages: ReadonlyMap<string, Page>,
  spares: readonly Line[],
  head: Page | undefined,
): ReadableLines {
  const followed = new Set([...pages.values()].map(({ after }) => after));
  const chains = [...pages].flatMap(([hash, page]) => (followed.has(hash) ? [] : [chainEndingAt(page, pages)]));
  const longest = new Map(chains.sort((a, b) => a.lines.length - b.lines.length).map((chain) => [chain.after, chain]));
  const latest = head && chainEndingAt(head, pages);
  if (latest) longest.delete(latest.after);
  const earlier = [...longest.values()].sort((a, b) => startTime(a) - startTime(b));
  const runs = [...earlier, ...(latest ? [latest] : [])].map(({ lines }) => lines);
  return {
    runs: withSpareLines(runs, spares),
    header: [...(runs[0] ?? []), ...spares].find(({ kind }) => kind === "header"),
    spareHeader: head?.spareHeader,
  };
}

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
function withSpareLines(runs: readonly Line[][], spares: readonly Line[]): Line[][] {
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
