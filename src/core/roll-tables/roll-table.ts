import { sumOf } from "../arithmetic";
import type { Dice } from "../dice";
import type { RollDie } from "./formula";
import { documentTypeOf } from "./links";
import { OutcomeBuilder } from "./outcome-builder";
import { joinParts, linkPart, readRowText } from "./row-text";
import { shorten, TABLE_LIMITS, type TableData, type TableRow } from "./table-data";
import { plainText, type ResultPart, type TableOutcome } from "./table-outcome";

/** Gives null for a table that can't be read. */
export type ReadTable = (uuid: string) => Promise<TableData | null>;

/** Markup is longer than the text that it stands for, so more is read than an outcome has room for. */
const MARKUP_CHARACTERS = 3 * TABLE_LIMITS.characters;

/** How often the formula is rolled in search of a row that is not drawn, before the weights decide. */
const TRIES = 20;
/** With the limit on rows, this keeps the sum of the weights within the sides that a die can have. */
const MAX_WEIGHT = 100_000;

function weightOf({ weight }: TableRow): number {
  return weight >= 1 ? Math.min(Math.floor(weight), MAX_WEIGHT) : 1;
}

function byWeight(rows: readonly TableRow[], rollDie: RollDie): TableRow[] {
  let left = rollDie(sumOf(rows.map(weightOf)));
  const chosen = rows.find((row) => (left -= weightOf(row)) <= 0);
  return chosen ? [chosen] : [];
}

function covers({ range: [low, high] }: TableRow, total: number): boolean {
  return low !== undefined && high !== undefined && low <= total && total <= high;
}

/** Rolls a table once, and returns every row that comes up. If none does, it reports why. */
function chooseRows({ name, formula, rows }: TableData, outcome: OutcomeBuilder): TableRow[] {
  if (rows.length === 0 || rows.length > TABLE_LIMITS.rows) {
    outcome.report(rows.length === 0 ? "empty" : "tooManyRows", name);
    return [];
  }
  const areAllDrawn = rows.every(({ drawn }) => drawn);
  const isAvailable = ({ drawn }: TableRow): boolean => areAllDrawn || !drawn;
  const tries = formula.trim() ? TRIES : 0;
  for (let attempt = 0; attempt < tries; attempt++) {
    const total = outcome.roll(formula, name, "formula");
    if (total === null) return [];
    const matching = rows.filter((row) => covers(row, total));
    if (matching.length === 0) {
      outcome.report("gap", name, String(total));
      return [];
    }
    if (matching.some(isAvailable)) return matching.filter(isAvailable);
  }
  return byWeight(rows.filter(isAvailable), outcome.rollDie);
}

function nestedUuid({ documentUuid }: TableRow): string | null {
  return documentUuid && documentTypeOf(documentUuid) === "RollTable" ? documentUuid : null;
}

class TableRoller {
  readonly #readTable: ReadTable;
  readonly #outcome: OutcomeBuilder;
  readonly #tables = new Map<string, Promise<TableData | null>>();

  constructor(readTable: ReadTable, outcome: OutcomeBuilder) {
    this.#readTable = readTable;
    this.#outcome = outcome;
  }

  /** Asks for each table only once, since one that doesn't answer takes seconds. */
  read(uuid: string): Promise<TableData | null> {
    const table =
      this.#tables.get(uuid) ??
      Promise.resolve(uuid)
        .then(this.#readTable)
        .catch(() => null);
    this.#tables.set(uuid, table);
    return table;
  }

  /** `path` has the uuids from the first table down to this one. */
  async roll(table: TableData, path: readonly string[]): Promise<void> {
    const rows = chooseRows(table, this.#outcome);
    // The nested tables are asked for together, and rolled in order.
    for (const uuid of rows.slice(0, TABLE_LIMITS.rowsUsed).map(nestedUuid)) if (uuid) void this.read(uuid);
    for (const row of rows) {
      if (!this.#outcome.admitRow(table.name)) return;
      const uuid = nestedUuid(row);
      if (uuid) await this.#rollNested(row, uuid, table, path);
      else if (!this.#addText(row, table)) this.#outcome.report("blankRow", table.name);
    }
  }

  async #rollNested(row: TableRow, uuid: string, parent: TableData, path: readonly string[]): Promise<void> {
    const table = await this.read(uuid);
    // Foundry names such a row after its table, which says nothing of what is met.
    const name = table && row.name.trim() !== table.name.trim() ? row.name : "";
    this.#addText({ name, description: row.description }, parent);
    if (!table) this.#outcome.report("missing", row.name.trim() || uuid);
    else if (path.includes(uuid)) this.#outcome.report("loop", table.name);
    else if (path.length > TABLE_LIMITS.depth) this.#outcome.report("tooDeep", table.name);
    else await this.roll(table, [...path, uuid]);
  }

  /** Adds a row's name, and its description on the next line. Returns false if it has neither. */
  #addText(row: Pick<TableRow, "name" | "description" | "documentUuid">, table: TableData): boolean {
    const [name, description] = [row.name.trim(), row.description.trim()];
    const nameParts = this.#partsOf(name, table);
    const heading = row.documentUuid ? [linkPart(row.documentUuid, plainText(nameParts))] : nameParts;
    const body = description === name ? [] : this.#partsOf(description, table);
    const parts = joinParts([...heading, { text: heading.length > 0 && body.length > 0 ? "\n" : "" }, ...body]);
    this.#outcome.add(parts, table.name);
    return parts.length > 0;
  }

  #partsOf(text: string, { name }: TableData): ResultPart[] {
    if (text.length > MARKUP_CHARACTERS) this.#outcome.report("tooLong", name);
    const roll = (formula: string): number | null => this.#outcome.roll(formula, name, "inlineFormula");
    return readRowText(shorten(text, MARKUP_CHARACTERS), roll);
  }
}

/**
 * Rolls a table, its nested tables and the inline rolls in their rows. A fault in a table never throws: it becomes one
 * of the outcome's problems, and whatever else could be rolled is kept.
 */
export async function rollTable(uuid: string, readTable: ReadTable, dice: Dice): Promise<TableOutcome> {
  const outcome = new OutcomeBuilder(dice);
  const roller = new TableRoller(readTable, outcome);
  const table = await roller.read(uuid);
  if (table) await roller.roll(table, [uuid]);
  else outcome.report("missing", uuid);
  const { results, problems } = outcome;
  return { ...(table && { name: shorten(table.name, TABLE_LIMITS.nameCharacters) }), results, problems };
}
