import { FORMAT } from "../../core/format/migrations";
import type { Line } from "../../core/ledger/lines";
import { messageOf, Refusal } from "../../core/refusal";
import type { Sealer, Store } from "../ports";
import { seal, sealedHeading, unseal, type Key } from "./envelope";
import { journeyIdentity } from "./journey-copies";
import { JourneyReader, type StoredJourney, type UnreadableJourney } from "./journey-reader";
import { KeyRing, type KeySources } from "./key-ring";
import { layOut, type PageLayout } from "./padding";
import { contentOf, Pages, spareHeaderOf } from "./pages";
import type { SettingsStore } from "./ports";
import { linesNeedingSpares, type ReadableLines } from "./readable-lines";
import { asideName, headName, postedName, readName, settingNamesOf, spareIndexOf, spareName } from "./setting-names";

export interface StoreParts extends KeySources {
  /** Lets the page respond during long work. */
  yieldToUi: () => Promise<void>;
}

/** A journey that was set aside and can be read again, and the other copy of it that the world has by now. */
export interface RecoveredJourney {
  id: string;
  lines: readonly Line[];
  copy: { id: string; lines: readonly Line[] };
}

/** A head that is ready to be stored, and the hashes of the new pages that lead up to it. */
interface PendingHead {
  after: string | null;
  tail: PageLayout;
  hashes: string[];
}

/** The size that messages between GM tabs are padded to. */
const MESSAGE_BYTES = 2048;
const PAGES_AT_ONCE = 8;

/**
 * Stores the ledgers, sealed, in the world's settings. A write stores any new pages first and then the head, which
 * commits them.
 */
export class SealedStore implements Store, Sealer {
  readonly ring: KeyRing;
  readonly #settings: SettingsStore;
  readonly #pages: Pages;
  readonly #reader: JourneyReader;
  /** The names of the settings of deleted journeys that have yet to be deleted themselves. */
  readonly #leftovers: string[] = [];

  static async open(parts: StoreParts): Promise<SealedStore> {
    const { settings, yieldToUi } = parts;
    const ring = new KeyRing(parts);
    await ring.search();
    const pages = new Pages(settings, ring);
    for (const [index, name] of [...settings.names()].filter((name) => readName(name).page).entries()) {
      pages.check(name);
      if ((index + 1) % PAGES_AT_ONCE === 0) await yieldToUi();
    }
    return new SealedStore(settings, ring, pages);
  }

  private constructor(settings: SettingsStore, ring: KeyRing, pages: Pages) {
    this.ring = ring;
    this.#settings = settings;
    this.#pages = pages;
    this.#reader = new JourneyReader(settings, ring, pages);
  }

  journeys(): ReadonlyMap<string, readonly Line[]> {
    const journeys = new Map([...this.#reader.all()].map(([id, { lines }]) => [id, lines]));
    for (const { id } of this.recovered()) journeys.delete(id);
    return journeys;
  }

  /** These stay out of play until the GM has chosen between the two copies, so that a party does not march twice. */
  recovered(): RecoveredJourney[] {
    const readable = [...this.#reader.all()].map(([id, { lines }]) => ({ id, lines }));
    const isAside = ({ id }: { id: string }): boolean => this.#settings.get(asideName(id)) !== undefined;
    return readable.filter(isAside).flatMap((journey) => {
      const identity = journeyIdentity(journey.lines);
      const copy = readable.find((other) => !isAside(other) && journeyIdentity(other.lines) === identity);
      return copy ? [{ ...journey, copy }] : [];
    });
  }

  /** Forgets that some journeys were set aside, so that they stay in play beside any copy. */
  async clearAside(ids: readonly string[]): Promise<void> {
    const marks = ids.map(asideName).filter((name) => this.#settings.get(name) !== undefined);
    if (marks.length > 0) await this.#settings.delete(marks).catch(throwAsRefusal);
  }

  unreadable(): UnreadableJourney[] {
    return this.#reader.unreadable();
  }

  onChange(listener: () => void): void {
    this.#reader.onChange(listener);
  }

  async write(id: string, lines: readonly Line[]): Promise<void> {
    if (!this.hasKey()) await this.ring.search();
    const key = this.#requireKey();
    const base = this.#baseOf(id, lines);
    const added = lines.slice(base?.lines.length ?? 0);
    if (!survivesJson(added)) throw new Refusal("notStorable");

    const head = await this.#putPages(key, id, base?.head.after ?? null, [...(base?.head.lines ?? []), ...added]);
    // Another tab may have stored the journey while the pages were being written.
    if (this.#baseOf(id, lines)?.lines !== base?.lines) throw new Refusal("overtaken");
    await this.#putHead(key, id, head, lines, added);
    if (this.#leftovers.length > 0) await this.#deleteLeftovers();
  }

  /**
   * The head goes first, by itself. A tab that saw a page go while the head remained would find the journey damaged.
   */
  async remove(id: string): Promise<void> {
    await this.#settings.delete([headName(id)]).catch(throwAsRefusal);
    this.#leftovers.push(...settingNamesOf(id, this.#settings.names()));
    await this.#deleteLeftovers();
  }

  /** A failure is not reported, since the journeys are already gone. The next write tries again. */
  async #deleteLeftovers(): Promise<void> {
    const names = this.#leftovers.splice(0);
    if (names.length > 0) await this.#settings.delete(names).catch(() => this.#leftovers.push(...names));
  }

  /** Returns what can still be read of a damaged journey. */
  readableLinesOf(id: string): ReadableLines {
    return this.#reader.readableLinesOf(id);
  }

  /** Stores `lines` in place of a damaged journey, and then deletes its old pages. Only the GM's choice leads here. */
  async replaceDamaged(id: string, lines: readonly Line[]): Promise<void> {
    const key = this.#requireKey();
    const oldNames = settingNamesOf(id, this.#settings.names());
    const assertStillDamaged = (): void => {
      if (!this.unreadable().some((journey) => journey.id === id && journey.cause === "damaged"))
        throw new Refusal("noLongerDamaged");
    };
    assertStillDamaged();
    const head = await this.#putPages(key, id, null, lines);
    assertStillDamaged();
    await this.#putHead(key, id, head, lines, lines);
    const spareCount = linesNeedingSpares(lines).length;
    const isObsolete = (name: string): boolean => {
      const [{ page }, spareIndex] = [readName(name), spareIndexOf(name)];
      if (spareIndex !== undefined) return spareIndex >= spareCount;
      return page ? !head.hashes.includes(page) : name === asideName(id);
    };
    await this.#settings.delete(oldNames.filter(isObsolete)).catch(throwAsRefusal);
  }

  cardsPosted(id: string): number {
    return Number(/^cards:(\d+)$/.exec(this.#settings.get(postedName(id)) ?? "")?.[1] ?? 0);
  }

  /** The count is not sealed, since every client has already received the messages that it counts. */
  async setCardsPosted(id: string, count: number): Promise<void> {
    await this.#settings.put([[postedName(id), `cards:${count}`]]).catch(throwAsRefusal);
  }

  /**
   * Sets aside the journeys that can't be read, and makes a new key if this tab has none. Their data is left as it is.
   */
  async setAsideUnreadable(): Promise<void> {
    const marks = this.unreadable().flatMap(({ id, aside }) => (aside ? [] : [[asideName(id), "aside"] as const]));
    await this.#settings.put(marks).catch(throwAsRefusal);
    await this.ring.search();
  }

  hasKey(): boolean {
    return this.ring.current() !== undefined;
  }

  seal(purpose: string, message: unknown): string {
    return seal(this.#requireKey(), `message.${purpose}`, message, MESSAGE_BYTES);
  }

  async open<Message>(purpose: string, sealed: unknown): Promise<Message | undefined> {
    if (typeof sealed !== "string") return undefined;
    const { format, label = "" } = sealedHeading(sealed);
    // Messages are not migrated. One of another format comes from a tab that has not reloaded since an update.
    if (format !== FORMAT || !this.ring.isLive(label)) return undefined;
    if (!this.ring.find(label)) await this.ring.searched();
    try {
      return unseal<Message>((wanted) => this.ring.find(wanted), `message.${purpose}`, sealed);
    } catch {
      return undefined;
    }
  }

  /** Stores the full pages that the lines make, starting after the page `after`. Returns what is left for the head. */
  async #putPages(key: Key, id: string, after: string | null, lines: readonly Line[]): Promise<PendingHead> {
    const { pages, tail } = layOut(lines);
    const hashes: string[] = [];
    while (pages.length > 0) {
      const parts = pages.splice(0, PAGES_AT_ONCE).flatMap((layout) => {
        const page = this.#pages.make(key, id, hashes.at(-1) ?? after, layout);
        hashes.push(page.hash);
        return page.parts;
      });
      await this.#settings.put(parts).catch(throwAsRefusal);
    }
    return { after: hashes.at(-1) ?? after, tail, hashes };
  }

  /** Commits a journey, with the spare lines that it lacks. `lines` are all of its lines, and `added` the new ones. */
  async #putHead(
    key: Key,
    id: string,
    { after, tail }: PendingHead,
    lines: readonly Line[],
    added: readonly Line[],
  ): Promise<void> {
    const spares = linesNeedingSpares(lines).flatMap((line, index) =>
      added.includes(line) || !this.#settings.get(spareName(id, index))
        ? this.#pages.makeSpare(key, id, index, line)
        : [],
    );
    const head = { after, lines: tail.lines, spareHeader: spareHeaderOf(lines) };
    const sealed = seal(key, headName(id), contentOf(head), tail.bytes);
    this.#reader.expect(id, { sealed, head, lines });
    await this.#settings.put([...spares, [headName(id), sealed]]).catch(throwAsRefusal);
  }

  #requireKey(): Key {
    const key = this.ring.current();
    if (!key) throw new Refusal("noKey");
    return key;
  }

  /**
   * Returns the stored version that `lines` extends, or undefined for a new journey. Refuses as overtaken if `lines`
   * does not extend the latest version.
   */
  #baseOf(id: string, lines: readonly Line[]): StoredJourney | undefined {
    if (!this.#reader.hasSeen(id)) return undefined;
    const base = this.#reader.all().get(id);
    const isLatest = base && base.sealed === this.#settings.get(headName(id));
    // Compare by identity: a line that another tab stored is a different object, even if its content is the same.
    if (!isLatest || lines[base.lines.length - 1] !== base.lines.at(-1)) throw new Refusal("overtaken");
    return base;
  }
}

/**
 * JSON writes null for a number that is not finite and for a gap in a list, which would corrupt the journey for good.
 */
function survivesJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (Array.isArray(value) && value.includes(undefined)) return false;
  return typeof value !== "object" || value === null || Object.values(value).every(survivesJson);
}

function throwAsRefusal(error: unknown): never {
  if (error instanceof Refusal) throw error;
  throw new Refusal("writeFailed", { cause: messageOf(error) });
}
