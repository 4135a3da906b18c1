import type { Finding } from "../../foundry/setup/finding";
import { counted, number, type Formatter } from "../text/formatter";
import type { Findings } from "./check";
import { installReport, withoutSecrets } from "./startup";

export interface ReportRow {
  verdict: Finding["verdict"];
  /** The verdict's label. */
  mark: string;
  name: string;
  text: string;
  /** Names from the world, for the window alone. */
  documents: string[];
}

/** An import can spoil every page of a key, and the other rows must stay in sight. */
const MOST_NAMED = 20;

function namesOf(formatter: Formatter, documents: Finding["documents"] = []): string[] {
  const names = documents
    .slice(0, MOST_NAMED)
    .map(({ kind, name, parent }) => formatter.t(`Setup.marks.${kind}`, { name, parent }));
  const others = documents.length - names.length;
  return others > 0 ? [...names, counted(formatter, "Setup.marks.others", others)] : names;
}

function formatData(formatter: Formatter, data: Finding["data"] = {}): Record<string, string> {
  const text = (name: string, value: string | number): string => {
    if (typeof value === "number") return number(formatter, value);
    return name === "error" ? withoutSecrets(value) : value;
  };
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, text(name, value)]));
}

export function rowsOf(formatter: Formatter, findings: Findings): ReportRow[] {
  const { t } = formatter;
  return Object.entries(findings).map(([test, { verdict, text, data, documents }]) => ({
    verdict,
    mark: t(`Setup.verdict.${verdict}`),
    name: t(`Setup.${test}.name`),
    text:
      typeof data?.count === "number"
        ? counted(formatter, `Setup.${text}`, data.count)
        : t(`Setup.${text}`, formatData(formatter, data)),
    documents: namesOf(formatter, documents),
  }));
}

/** Returns the results and the versions in use as plain text, for pasting into a bug report. */
export function reportOf(rows: ReportRow[]): string {
  return installReport(rows.map(({ mark, name, text }) => `- [${mark}] ${name}: ${text}`));
}
