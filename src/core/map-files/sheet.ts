import { toLetters } from "../map/numbering";
import { normalise } from "./vocabulary";

const MAX_COLUMNS = 100;

/** Drops the number that tells a repeated heading apart, as in "Hex 2". */
export const plainHeading = (heading = ""): string => normalise(heading).replace(/(?<=\D) ?\d+$/, "");

/** The rows below a header, seen by their columns. */
export class Sheet {
  readonly #header: string[];
  readonly body: string[][];

  constructor(header: string[], body: string[][]) {
    this.#header = header.map(plainHeading);
    this.body = body.filter((row) => row.some(Boolean));
  }

  headed(heading: RegExp): number[] {
    return this.#header.flatMap((each, index) => (heading.test(each) ? [index] : []));
  }

  /** Returns the first column with each of these headings, or none unless all are there. */
  allHeaded(...headings: RegExp[]): number[] {
    const found = headings.flatMap((heading) => this.headed(heading).slice(0, 1));
    return found.length === headings.length ? found : [];
  }

  valuesIn(index: number): string[] {
    return this.body.map((row) => row[index] ?? "");
  }

  countIn(index: number, test: (value: string) => boolean): number {
    return this.valuesIn(index).filter(test).length;
  }

  /** Lists the columns in which any value passes a test, the one with the most first. */
  ranked(test: (value: string) => boolean, taken: number[] = []): number[] {
    const length = Math.min(
      MAX_COLUMNS,
      this.body.reduce((most, row) => Math.max(most, row.length), 0),
    );
    return Array.from({ length }, (_, index) => ({
      index,
      count: taken.includes(index) ? 0 : this.countIn(index, test),
    }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count)
      .map(({ index }) => index);
  }
}

/** Returns the name that a spreadsheet gives a column: A for 0, and AA for 26. */
export function letterOf(index: number): string {
  return toLetters(index + 1);
}
