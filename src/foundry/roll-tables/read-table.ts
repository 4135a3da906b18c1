import * as v from "valibot";
import { LINK, linkTarget, writeLink } from "../../core/roll-tables/links";
import type { ReadTable } from "../../core/roll-tables/roll-table";
import { shorten, type TableRow } from "../../core/roll-tables/table-data";
import { findDocument, lookUpLink, type LinkedDocument } from "./find-document";
import { htmlToText } from "./html-to-text";

// Foundry's own `roll`, `draw` and `normalize` can write and post, which players would see. So a table is only read.

/** Far more than an outcome has room for, but little enough to parse at once. */
const HTML_CHARACTERS = 100_000;

const text = v.fallback(v.string(), "");
const rowSchema = v.object({
  type: text,
  name: text,
  description: text,
  documentUuid: text,
  weight: v.fallback(v.number(), 1),
  range: v.fallback(v.array(v.number()), []),
  drawn: v.fallback(v.boolean(), false),
});
const tableSchema = v.object({
  documentName: v.literal("RollTable"),
  name: text,
  formula: text,
  results: v.object({ contents: v.array(rowSchema) }),
});

/** Gives each link its present uuid, and its document's name if it has no label. */
function withLinksLookedUp(markup: string): string {
  return markup.replace(LINK, (whole, kind: string, target: string, label: string | undefined) => {
    const { uuid, name } = lookUpLink(linkTarget(kind, target));
    return uuid ? writeLink(uuid, label || name) : whole;
  });
}

function readRow(row: v.InferOutput<typeof rowSchema>): TableRow {
  const linked = (): LinkedDocument | null =>
    row.type === "document" && row.documentUuid ? lookUpLink(row.documentUuid) : null;
  return {
    weight: row.weight,
    range: row.range,
    drawn: row.drawn,
    // The rest are getters, so that only the rows that come up are parsed and looked up.
    get documentUuid() {
      return linked()?.uuid;
    },
    get name() {
      return withLinksLookedUp(shorten(row.name, HTML_CHARACTERS)) || (linked()?.name ?? "");
    },
    get description() {
      return withLinksLookedUp(htmlToText(shorten(row.description, HTML_CHARACTERS)));
    },
  };
}

export const readTable: ReadTable = async (uuid) => {
  const parsed = v.safeParse(tableSchema, await findDocument(uuid));
  if (!parsed.success) return null;
  const { name, formula, results } = parsed.output;
  return { name, formula, rows: results.contents.map(readRow) };
};
