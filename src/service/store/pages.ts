import { migrateLine } from "../../core/format/migrations";
import type { Line } from "../../core/ledger/lines";
import { fromColumns, toColumns, type Columns } from "./columns";
import { keyedHash, seal, sealedHeading, unseal, type Key } from "./envelope";
import type { KeyRing } from "./key-ring";
import type { PageLayout } from "./padding";
import type { SettingsStore } from "./ports";
import { pageName, readName, settingNamesOf, spareIndexOf, spareName } from "./setting-names";

/** A journey's head and its full pages have the same shape: some lines, and the hash of the page before them. */
export interface Page {
  after: string | null;
  lines: Line[];
  /** Only a head has this. It lets the journey go on with the same dice if its first page is ever damaged. */
  spareHeader?: Line;
}

/** A page as it is sealed. Format 1 has `lines` in place of `table`. */
type PageContent = { after: string | null; spareHeader?: unknown } & ({ table: Columns } | { lines: unknown[] });

export function contentOf({ lines, ...rest }: Page): PageContent {
  return { ...rest, table: toColumns(lines) };
}

/** Returns a copy of a journey's header that names the rules by their id, since a GM's own set can be very long. */
export function spareHeaderOf([header]: readonly Line[]): Line | undefined {
  if (header?.kind !== "header") return undefined;
  return { ...header, rules: typeof header.rules === "string" ? header.rules : header.rules.id };
}

/** The most that is stored in one setting. */
const SETTING_CHARACTERS = 16_000;
/** The least room for a spare line. Its size may show, since players can read the rules and the calendar anyway. */
const SPARE_BYTES = 512;

/** Seals and opens the journeys' full pages. A full page never changes, so each is opened once and then cached. */
export class Pages {
  readonly #settings: SettingsStore;
  readonly #ring: KeyRing;
  readonly #opened = new Map<string, { sealed: string; page: Page }>();

  constructor(settings: SettingsStore, ring: KeyRing) {
    this.#settings = settings;
    this.#ring = ring;
  }

  /** Opens a page or a head, and migrates its lines to the current format. Throws `Unreadable`. */
  open(name: string, sealed: string): Page {
    const content = unseal<PageContent>((label) => this.#ring.find(label), name, sealed);
    const { format } = sealedHeading(sealed);
    // Astray wrote these lines, and the fixtures test that migrating such lines gives valid ones.
    const migrate = (line: unknown): Line => migrateLine(line, format) as Line;
    const lines = ("table" in content ? fromColumns(content.table) : content.lines).map(migrate);
    return { after: content.after, lines, spareHeader: content.spareHeader ? migrate(content.spareHeader) : undefined };
  }

  /** Returns all of a journey's lines, oldest first, by following the pages back from its head. Throws `Unreadable`. */
  linesUpTo(id: string, head: Page): Line[] {
    const chain = [head];
    let page = head;
    while (page.after !== null) {
      const name = pageName(id, page.after);
      page = this.#opened.get(name)?.page ?? this.#load(name);
      chain.push(page);
    }
    return chain.reverse().flatMap((page) => page.lines);
  }

  /**
   * Opens and caches a page, and returns whether it is readable. Pages are opened as they arrive, so that those of a
   * long catch-up aren't all opened at once.
   */
  check(name: string): boolean {
    const { id = "", page = "" } = readName(name);
    try {
      this.#load(pageName(id, page));
      return true;
    } catch {
      this.#opened.delete(pageName(id, page));
      return false;
    }
  }

  /** Returns every stored page of a journey that can be read, by hash, whether or not its head leads to it. */
  readablePages(id: string): Map<string, Page> {
    const pages = new Map<string, Page>();
    for (const name of settingNamesOf(id, this.#settings.names())) {
      const hash = readName(name).page;
      const opened = hash && this.check(name) && this.#opened.get(pageName(id, hash));
      if (opened) pages.set(hash, opened.page);
    }
    return pages;
  }

  /**
   * Seals a page, and returns its hash and the settings to store, as names and texts. The hash comes from the content,
   * so a retry, or a second tab doing the same work, leaves no extra pages behind.
   */
  make(key: Key, id: string, after: string | null, layout: PageLayout): { hash: string; parts: [string, string][] } {
    const page = { after, lines: layout.lines };
    const hash = keyedHash(key, JSON.stringify(page));
    const name = pageName(id, hash);
    const sealed = seal(key, name, contentOf(page), layout.bytes);
    this.#opened.set(name, { sealed, page });
    return { hash, parts: splitIntoSettings(name, sealed) };
  }

  /** Seals the spare copy of a line as a page of its own, and returns the settings to store. */
  makeSpare(key: Key, id: string, index: number, line: Line): [string, string][] {
    const name = spareName(id, index);
    const parts = splitIntoSettings(name, seal(key, name, contentOf({ after: null, lines: [line] }), SPARE_BYTES));
    // A failed write may have left a longer text under this name. An empty part marks the end of the new one.
    const nextPart = partName(name, parts.length);
    return this.#settings.get(nextPart) ? [...parts, [nextPart, ""]] : parts;
  }

  /** Returns a journey's spare lines that can be read, oldest first. */
  readableSpares(id: string): Line[] {
    const indexes = new Set(settingNamesOf(id, this.#settings.names()).flatMap((name) => spareIndexOf(name) ?? []));
    return [...indexes]
      .sort((a, b) => a - b)
      .flatMap((index) => {
        try {
          return this.#load(spareName(id, index)).lines;
        } catch {
          return [];
        }
      });
  }

  #load(name: string): Page {
    let sealed = "";
    for (let part = 0; ; part++) {
      const text = this.#settings.get(partName(name, part));
      if (!text) break;
      sealed += text;
    }
    const cached = this.#opened.get(name);
    if (cached?.sealed === sealed) return cached.page;
    const page = this.open(name, sealed);
    this.#opened.set(name, { sealed, page });
    return page;
  }
}

/** A page takes more than one setting only if it has a very large line, such as a long set of rules. */
function partName(name: string, part: number): string {
  return part === 0 ? name : `${name}.${part}`;
}

/** Splits a sealed text into settings, as names and texts. */
function splitIntoSettings(name: string, sealed: string): [string, string][] {
  return Array.from({ length: Math.ceil(sealed.length / SETTING_CHARACTERS) }, (_, part) => [
    partName(name, part),
    sealed.slice(part * SETTING_CHARACTERS, (part + 1) * SETTING_CHARACTERS),
  ]);
}
