import { recordEnd } from "../../core/journey/leg";
import { shownPoint } from "../../core/journey/party-state";
import { isBehind } from "../../core/ledger/catch-up";
import { splitOf } from "../../core/ledger/earlier-journeys";
import { entryAt, type Ledger } from "../../core/ledger/ledger";
import type { CellOffset } from "../../core/map/cell-grid";
import { pixelsBetween, toPixel, type Pixel } from "../../core/map/frame";
import { sceneIdOf } from "../../core/map/relink";
import { isSameData } from "../../core/records";
import { cellsToPass } from "../../core/sketch/believed-cells";
import { Emitter } from "../../service/emitter";
import type { Ledgers } from "../../service/ledgers";
import type { Clock, ReadWorld } from "../../service/ports";
import { retries } from "../tasks";
import { journeysByToken, ledgersInPlay, type MappedJourney } from "./mapped-journey";
import { cornersOnTheWay, passThrough } from "./pass-through";
import { hasFlag, isFlagUpToDate, isWhereFlagged, removeFlag, writeFlag } from "./placed-flag";
import { tokenOf } from "./read-scene";
import { cornerFor, cornerOf, standsAt } from "./token";
import { findReplacement, type TokenQuestion } from "./token-question";

interface Parts {
  ledgers: Ledgers;
  clock: Clock;
  readWorld: ReadWorld;
}

/** What this tab has seen of a token since it began to follow a journey. */
interface Watched {
  /** Whether only walks and Astray are known to have moved the token since it last stood where the party is shown. */
  isUndisturbed: boolean;
  /** Whether its size or its scene has changed since its last move. Either can leave it between cells. */
  mayBeOffCentre?: boolean;
  /** Describes its scene's grid and picture. */
  layout?: string;
  /** The corner where it last belonged. */
  corner?: Pixel;
  /** The world time up to which it has followed its party. */
  followedUntil?: number;
  /** The token's actor. A link that was stored by an older version does not record it. */
  actorId?: string | null;
  /** Identifies the last write that was tried, so that one which fails waits for its retry. */
  lastWrite?: string;
  /** After a move that failed: the world time from which the token has still to follow its party. */
  unfinishedSince?: number;
}

/** Where a token belongs now. */
interface Placement {
  corner: Pixel;
  /** The cells that the token must go through on its way there. */
  passed: readonly CellOffset[];
  /** Whether the token already stands there. */
  isThere: boolean;
  hasEnded: boolean;
  /** Whether `corner` has changed since the last check, or the move there failed. */
  hasPartyMoved: boolean;
  /** The world time at which `passed` begins. */
  since: number;
}

/** Keeps each party's token where the party believes it is. If somebody else has put it elsewhere, the GM is asked. */
export class TokenFollower {
  readonly isWriter: () => boolean;
  /** By journey id. */
  questions: ReadonlyMap<string, TokenQuestion> = new Map();
  readonly #questionsChanged = new Emitter();
  readonly onQuestionsChange = this.#questionsChanged.on;
  readonly #parts: Parts;
  readonly #warn: (error: unknown) => void;
  /** By token uuid. */
  readonly #watched = new Map<string, Watched>();
  /** By journey id: the uuid of the token that it last had. */
  readonly #lastTokens = new Map<string, string>();
  /** The ledgers that were last in play. While only the clock moves, the tokens of the others need no attention. */
  #lastInPlay: readonly Ledger[] | undefined;
  /** By token uuid: the work that must finish before the token is placed again. */
  readonly #held = new Map<string, Promise<unknown>>();

  constructor(parts: Parts, isWriter: () => boolean, warn: (error: unknown) => void) {
    this.#parts = parts;
    this.isWriter = isWriter;
    this.#warn = warn;
  }

  /** Moves each token whose party has moved, and works out the questions. Only the writer moves tokens. */
  follow(): void {
    const { ledgers, clock } = this.#parts;
    const inPlay = ledgersInPlay(ledgers, clock.now());
    const checked = inPlay === this.#lastInPlay ? inPlay : ledgers.all();
    this.#lastInPlay = inPlay;
    const journeys = journeysByToken(checked, clock.now());
    if (checked === ledgers.all())
      for (const uuid of this.#watched.keys()) if (!journeys.get(uuid)?.link.follows) this.#release(uuid);
    const isInUse = (uuid: string): boolean => journeys.has(uuid) && journeys.get(uuid)?.party.halt !== "ended";
    const questions = new Map<string, TokenQuestion>();
    for (const journey of journeys.values()) {
      const question = journey.link.follows && this.#check(journey, isInUse);
      if (question) questions.set(journey.ledger.id, question);
    }
    if (isSameData([...questions], [...this.questions])) return;
    this.questions = questions;
    this.#questionsChanged.emit();
  }

  /** Like `follow`, but always checks the tokens of ended journeys too. */
  followAll(): void {
    this.#lastInPlay = undefined;
    this.follow();
  }

  /** Notes a move of a token. After one that Astray can't account for, the token stays put until the GM has answered. */
  noteMove(uuid: string, isAccountedFor: boolean, wasResized = false): void {
    const noted = { isUndisturbed: isAccountedFor, mayBeOffCentre: wasResized, lastWrite: undefined };
    // A failed move is given up once somebody else has put the token somewhere.
    const givenUp = isAccountedFor ? {} : { unfinishedSince: undefined };
    this.#watched.set(uuid, { ...this.#watched.get(uuid), ...noted, ...givenUp });
  }

  /**
   * Stops a token from following its party while `work` runs, after any earlier work on the same token. The token is
   * then moved to where it belongs.
   */
  async hold(uuid: string, work: () => Promise<unknown>): Promise<void> {
    const done = (this.#held.get(uuid)?.then(work) ?? work()).catch(this.#warn);
    this.#held.set(uuid, done);
    await done;
    if (this.#held.get(uuid) === done) this.#held.delete(uuid);
    // The journey may have ended while its token was held.
    this.followAll();
  }

  #release(uuid: string): void {
    this.#watched.delete(uuid);
    const token = tokenOf({ token: uuid });
    if (token && hasFlag(token) && this.isWriter()) removeFlag(token).catch(this.#warn);
  }

  #watch({ ledger, link }: MappedJourney): Watched {
    const watched = this.#watched.get(link.token) ?? { isUndisturbed: false };
    this.#watched.set(link.token, watched);
    // A token that has just been chosen in place of another goes to the party, wherever it stood.
    if ((this.#lastTokens.get(ledger.id) ?? link.token) !== link.token) watched.isUndisturbed = true;
    // So does the token of a party that has split off, until Astray has first placed it.
    const token = !this.#lastTokens.has(ledger.id) && splitOf(ledger) && tokenOf(link);
    if (token && !hasFlag(token)) watched.isUndisturbed = true;
    this.#lastTokens.set(ledger.id, link.token);
    return watched;
  }

  /** Places one journey's token, or returns the question that prevents that. */
  #check(journey: MappedJourney, isInUse: (uuid: string) => boolean): TokenQuestion | undefined {
    const { clock, readWorld } = this.#parts;
    const { ledger, party, link } = journey;
    const watched = this.#watch(journey);
    const hasEnded = party.halt === "ended";
    const token = tokenOf(link);
    const scene = token?.parent;
    if (!token || !scene) {
      watched.isUndisturbed = false;
      const actorId = link.actor ?? watched.actorId;
      const replacement = actorId && !hasEnded ? findReplacement(link, actorId, isInUse) : undefined;
      return replacement && { kind: "replaced", token: replacement.uuid };
    }
    const layout = JSON.stringify([scene.dimensions.sceneRect, scene.grid.type, scene.grid.size]);
    watched.mayBeOffCentre ||= layout !== (watched.layout ?? layout);
    watched.layout = layout;
    watched.actorId = token.actorId;
    if (this.#held.has(link.token)) return this.questions.get(ledger.id);

    const corner = cornerFor(scene, token, toPixel(link, shownPoint(party)));
    const entry = entryAt(ledger, clock.now());
    const isMarching = clock.now() < (entry.party.leg?.until ?? -Infinity);
    const since = watched.unfinishedSince ?? (watched.followedUntil ??= entry.time);
    const isThere = standsAt(scene, token, corner, isMarching);
    watched.isUndisturbed ||= isThere || hasEnded || isWhereFlagged(scene, token);
    // The token waits until the ledger has caught up with the clock, so players never see a partly worked-out advance.
    if (isBehind(ledger, clock.now(), readWorld())) return this.questions.get(ledger.id);
    const hasPartyMoved = watched.unfinishedSince !== undefined || pixelsBetween(watched.corner ?? corner, corner) >= 1;
    watched.corner = corner;
    // While a question is waiting, the record ends before the clock's time.
    watched.followedUntil = Math.min(clock.now(), recordEnd(entry));
    if (!watched.isUndisturbed) return { kind: "moved", token: link.token };

    // A party that is back in the token's cell may have gone round in a loop.
    const mayHaveWalked = since < clock.now() && (!isThere || since <= entry.time);
    const passed = mayHaveWalked ? cellsToPass(ledger, sceneIdOf(link), since, clock.now(), readWorld()) : [];
    this.#place(scene, token, watched, { corner, passed, isThere, hasEnded, hasPartyMoved, since });
    return undefined;
  }

  /** Makes the one write that a token needs, if any: a move, or else a change of its flag. */
  #place(scene: Scene, token: TokenDocument, watched: Watched, placement: Placement): void {
    const { corner, passed, isThere, hasEnded, hasPartyMoved, since } = placement;
    const write = (purpose: string, work: () => Promise<void>): void => {
      const id = JSON.stringify([purpose, corner, watched.layout]);
      if (!this.isWriter() || watched.lastWrite === id) return;
      watched.lastWrite = id;
      void this.hold(token.uuid, () => this.#write(token.uuid, id, work, purpose === "move" ? since : undefined));
    };
    const isOffCentre = watched.mayBeOffCentre && pixelsBetween(cornerOf(token), corner) >= 1;
    const mustMove = !isThere || isOffCentre || cornersOnTheWay(scene, token, passed, corner).length > 0;
    // Once the journey has ended, the token is left alone, unless the GM reveals the truth or turns back the clock.
    // One that is out of place, and still where Astray last put it, has a move to finish from before a reload.
    if (!mustMove) watched.unfinishedSince = undefined;
    if (mustMove && (!hasEnded || hasPartyMoved || isWhereFlagged(scene, token)))
      write("move", () => passThrough(scene, token, passed, corner, this.#warn));
    else if (!hasEnded && !isFlagUpToDate(scene, token)) write("flag", () => writeFlag(scene, token));
    else {
      watched.lastWrite = undefined;
      retries.cancel(`token/${token.uuid}`);
    }
    watched.mayBeOffCentre = false;
  }

  /** Makes a write, and has the token placed again later if it fails. `since` is given for a move. */
  async #write(uuid: string, id: string, work: () => Promise<void>, since: number | undefined): Promise<void> {
    const note = (changes: Partial<Watched>): void => void Object.assign(this.#watched.get(uuid) ?? {}, changes);
    const retry = (): void => {
      note({ lastWrite: undefined });
      this.followAll();
    };
    const isDone = await retries.run({ key: `token/${uuid}`, work, warn: this.#warn, retry });
    // A move that got partway has cleared `lastWrite`.
    note(isDone ? { unfinishedSince: undefined } : { unfinishedSince: since, lastWrite: id });
  }
}
