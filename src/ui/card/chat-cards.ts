import { digest } from "../../core/dice";
import type { Ground } from "../../core/ground";
import { recordEnd } from "../../core/journey/leg";
import type { MapLink } from "../../core/journey/party";
import { firstChangedCard } from "../../core/ledger/cards";
import { isContinued } from "../../core/ledger/earlier-journeys";
import { missesDuring } from "../../core/ledger/encounter-checks";
import { countUpTo, entryAt, type Entry, type Ledger } from "../../core/ledger/ledger";
import { joinableAt } from "../../core/ledger/meetings";
import { partyAtTime } from "../../core/ledger/whereabouts";
import { MapReads } from "../../core/map/map-reads";
import { sceneIdOf } from "../../core/map/relink";
import type { CardPointer } from "../../foundry/chat";
import { groundOf, mapRevision } from "../../foundry/map/ground-cache";
import { extendsLedger } from "../../service/ledgers";
import { buttons, onCommandClick } from "../commands/all-commands";
import type { CommandContext } from "../commands/command";
import { warn } from "../errors";
import { listenToKeyLinks } from "../key-links";
import { passagesDuring } from "../passed";
import type { JourneyView, Session } from "../session";
import { listenToSiteButtons } from "../sketch/card-sites";
import { cellNames } from "../text/cell-text";
import { keepControlKeys } from "../window";
import { onwardButtons } from "./card-buttons";
import { cardContext, renderCard, type CardContext } from "./card-context";
import { replaceContents } from "./replace-contents";

/** One rendered copy of a card. A message can have several: in the chat log, in a toast and in a pop-out. */
interface RenderedCard {
  pointer: CardPointer;
  /** The reference is weak because Foundry does not say when it discards a message's element. */
  content: WeakRef<HTMLElement>;
  /** A digest of the context that the card was last drawn with. */
  context?: string;
  /** What that context took from the paint and the keys. */
  reads?: MapReads;
}

/** The copies of one journey's cards. */
interface JourneyCards {
  rendered: Set<RenderedCard>;
  /** The ledger that they were drawn from. */
  ledger: Ledger | undefined;
  /** The journey's latest card, which alone shows the present, and what was true when it was drawn. */
  latest?: { card: number; entry: Entry; present: string };
}

/** Draws cards from the ledger on a GM's client, and redraws those that go out of date. */
export class ChatCards {
  readonly #context: CommandContext;
  readonly #byJourney = new Map<string, JourneyCards>();
  /** The cards that are waiting to be drawn. They are drawn together, so that the chat is laid out only once. */
  readonly #outdated = new Set<RenderedCard>();
  #settings: string;
  #mapRevision = mapRevision();

  constructor(context: CommandContext) {
    this.#context = context;
    this.#settings = settingsOf(context.session);
    context.session.watch(() => this.#findOutdated());
    context.session.ledgers.onChange((before, after) => this.#findOutdatedMeetings(before, after));
  }

  show(pointer: CardPointer, content: HTMLElement): void {
    content.addEventListener("click", (event) => {
      const { target } = event;
      // A popped-out window has its own DOM classes, so `target instanceof Element` would be false there.
      const button = [...content.querySelectorAll<HTMLElement>("[data-command]")].find((candidate) =>
        [candidate, ...candidate.children].some((part) => part === target),
      );
      if (button) void onCommandClick(this.#context, pointer.journey, event, button);
    });
    keepControlKeys(content);
    listenToKeyLinks(this.#context.session, content);
    listenToSiteButtons(this.#context.session, pointer.journey, content);
    const rendered = { pointer, content: new WeakRef(content) };
    const ledger = this.#context.session.ledgers.find(pointer.journey);
    const cards = this.#byJourney.get(pointer.journey) ?? { rendered: new Set(), ledger };
    cards.rendered.add(rendered);
    this.#byJourney.set(pointer.journey, cards);
    this.#drawSoon(rendered);
  }

  #findOutdated(): void {
    const { session } = this.#context;
    const viewOf = session.views();
    const settings = settingsOf(session);
    if (this.#mapRevision !== mapRevision()) this.#findOutdatedByMap();
    for (const [journey, cards] of this.#byJourney) {
      const ledger = session.ledgers.find(journey);
      const first = settings === this.#settings ? firstOutdated(cards, ledger && viewOf(ledger), session) : 0;
      cards.ledger = ledger;
      if (first === null) continue;
      cards.latest = undefined;
      for (const rendered of cards.rendered) if (rendered.pointer.card >= first) this.#drawSoon(rendered);
    }
    this.#settings = settings;
  }

  /** When a journey's past is changed or deleted, the parties on its scene may have met it at other times. */
  #findOutdatedMeetings(before: Ledger | undefined, after: Ledger | undefined): void {
    const last = before && entryAt(before);
    if (!before || after?.record[before.record.length - 1]?.index === last?.index) return;
    for (const { id } of this.#context.session.ledgers.active().filter((other) => sharesScene(before, other)))
      for (const rendered of this.#byJourney.get(id)?.rendered ?? []) this.#drawSoon(rendered);
  }

  #findOutdatedByMap(): void {
    this.#mapRevision = mapRevision();
    const grounds = new Map<MapLink, Ground | null>();
    const groundFor = (link: MapLink): Ground | null => {
      if (!grounds.has(link)) grounds.set(link, groundOf(link));
      return grounds.get(link) ?? null;
    };
    for (const { rendered } of this.#byJourney.values())
      for (const each of rendered) if (!each.reads?.stillHold(groundFor)) this.#drawSoon(each);
  }

  #drawSoon(rendered: RenderedCard): void {
    const { session } = this.#context;
    if (this.#outdated.size === 0)
      queueMicrotask(() => void this.#drawOutdated().catch((error) => warn(session, error)));
    this.#outdated.add(rendered);
  }

  async #drawOutdated(): Promise<void> {
    const { session } = this.#context;
    const outdated = [...this.#outdated];
    this.#outdated.clear();
    const viewOf = session.views();
    const results = await Promise.allSettled(outdated.map((rendered) => this.#render(rendered, viewOf)));
    replaceContents(results.flatMap((result) => (result.status === "fulfilled" && result.value ? [result.value] : [])));
    // A card that can't be drawn does not hold up the others.
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  }

  /** Returns a card's element with its new HTML, or null if there is nothing to change. */
  async #render(
    rendered: RenderedCard,
    viewOf: (ledger: Ledger) => JourneyView,
  ): Promise<{ content: HTMLElement; html: string } | null> {
    const { session } = this.#context;
    const { journey, card } = rendered.pointer;
    const [cards, content] = [this.#byJourney.get(journey), rendered.content.deref()];
    if (!content) cards?.rendered.delete(rendered);
    if (!cards || !content) return null;

    const view = cards.ledger && viewOf(cards.ledger);
    rendered.reads = new MapReads();
    const context: CardContext = view
      ? cardContext({ ...view, world: rendered.reads.watch(view.world) }, card, session.ledgers.all())
      : { gone: session.formatter().t("Card.missing") };
    if (view && "isLatest" in context && context.isLatest)
      cards.latest = { card, entry: entryAt(view.ledger, view.now), present: presentOf(view, session) };
    const contextDigest = digest(JSON.stringify(context));
    if (contextDigest === rendered.context) return null;
    rendered.context = contextDigest;
    const html = await renderCard(context);
    return rendered.context === contextDigest ? { content, html } : null;
  }
}

function sharesScene(ledger: Ledger, other: Ledger): boolean {
  const [link, otherLink] = [entryAt(ledger).party.map, entryAt(other).party.map];
  return ledger.id !== other.id && link !== null && otherLink !== null && sceneIdOf(link) === sceneIdOf(otherLink);
}

/** Describes what every card depends on besides its ledger, the paint and the keys. */
function settingsOf(session: Session): string {
  const { unit, calendar } = session.formatter();
  return JSON.stringify([unit, calendar, mapRevision(["layout"])]);
}

/**
 * Describes what can change on a journey's latest card while its ledger and the entry in force stay the same: whether
 * that entry's leg has ended, what the party has entered and checked for during it, and the buttons that depend on the clock or on other journeys.
 */
function presentOf(view: JourneyView, { ledgers }: Session): string {
  if (entryAt(view.ledger, view.now).party.halt === "ended") return String(isContinued(view.ledger, ledgers.all()));
  const hasLegEnded = view.now >= recordEnd(entryAt(view.ledger, view.now));
  const { ledger, now, formatter } = view;
  const passed = passagesDuring(view, countUpTo(ledger.record, now) - 1, now).map(({ cell, regions }) => [
    cell,
    regions,
  ]);
  const cells = cellNames(formatter, partyAtTime(ledger, now));
  const others = ledgers.active().filter((other) => sharesScene(ledger, other));
  const meetings = others.map((other) => [other.lines.length, cellNames(formatter, partyAtTime(other, now))]);
  return JSON.stringify([
    hasLegEnded,
    passed,
    missesDuring(ledger.record, countUpTo(ledger.record, now) - 1, now).length,
    cells,
    meetings,
    joinableAt(ledger, others, now, view.world).map(({ id }) => id),
    onwardButtons(view, ledgers.all()),
    buttons(["familiar"], view, ledgers.all()),
  ]);
}

/** Returns the number of a journey's first card that may be out of date, or null if none is. */
function firstOutdated(
  { ledger, latest }: JourneyCards,
  view: JourneyView | undefined,
  session: Session,
): number | null {
  if (view?.ledger !== ledger)
    return view && ledger && extendsLedger(view.ledger, ledger) ? firstChangedCard(ledger, view.ledger) : 0;
  if (!view || !latest) return null;
  if (entryAt(view.ledger, view.now) !== latest.entry) return latest.card;
  return presentOf(view, session) === latest.present ? null : latest.card;
}
