import type { CellScale } from "../../core/input/sight-distance";
import { readNumber, valueAsText, withoutPercentSign } from "../../core/input/values";
import { readFindMarks, type FindMarks } from "../../core/map/find-marks";
import { HORIZON_MILES, USUAL_QUALITY } from "../../core/map/landmark-source";
import { flagAt } from "../../foundry/read-flags";
import { explainError } from "../errors";
import { distance, type Formatter } from "../text/formatter";
import { CheckedInput, sightReader, type NumberReader } from "./checked-input";
import { PendingFlags } from "./pending-flags";

const DETAILS = ["sightMiles", "landmarkQuality"] as const;
const QUALITY_RANGE = { min: 1, max: 100, whole: true };
/** The menu's value for a stored mark that Astray doesn't know. */
const UNKNOWN = "unknown";

type Key = keyof FindMarks;
type Detail = (typeof DETAILS)[number];

/** The note or page whose marks are edited. */
export interface MarkedDocument {
  document: NoteDocument | JournalEntryPage;
  /** The page that a note opens, by what its window now says. */
  openedPage(): JournalEntryPage | undefined;
  scale(): CellScale | null;
  savesOnChange: boolean;
}

function qualityReader(formatter: Formatter): NumberReader {
  return {
    read: (text) => readNumber(formatter.t("Region.landmarkQuality"), withoutPercentSign(text), QUALITY_RANGE),
    write: String,
    explain: (error) => explainError(formatter, error),
  };
}

/** Runs the fields that say how a site is found. They last as long as their window, through all of its renders. */
export class FindFields {
  readonly element: HTMLElement;
  readonly #formatter: Formatter;
  readonly #marked: MarkedDocument;
  readonly #pending: PendingFlags<Key>;
  readonly #menu: HTMLSelectElement;
  readonly #details: Record<Detail, CheckedInput>;
  /** Each flag as it was stored at the last look, in JSON. */
  readonly #seen = new Map<Key, string>();
  /** A mark, "" for none, or `UNKNOWN`. */
  #choice = "";

  constructor(formatter: Formatter, marked: MarkedDocument, element: HTMLElement) {
    const menu = element.querySelector("select");
    if (!menu) throw new Error("The menu is missing from its template.");
    [this.element, this.#formatter, this.#marked, this.#menu] = [element, formatter, marked, menu];
    this.#pending = new PendingFlags(marked.document, element, marked.savesOnChange);
    const detail = (key: Detail, reader: NumberReader): CheckedInput =>
      new CheckedInput(element.querySelector(`[data-mark="${key}"]`), reader, () => this.#queue(key));
    this.#details = {
      sightMiles: detail("sightMiles", sightReader(formatter, marked.scale)),
      landmarkQuality: detail("landmarkQuality", qualityReader(formatter)),
    };
    menu.addEventListener("change", () => {
      this.#choice = menu.value;
      this.#pending.set("find", menu.value === UNKNOWN ? undefined : menu.value || null);
      for (const key of DETAILS) this.#queue(key);
      this.#drawDetails();
    });
  }

  /** Shows the flags that others have changed since the last call, unless the GM is changing the same ones here. */
  showStored(): void {
    const { marks, unreadable } = readFindMarks(flagAt(this.#marked.document, "astray"));
    for (const key of ["find", ...DETAILS] as const) {
      const stored = this.#pending.stored(key);
      const isNews = this.#seen.get(key) !== JSON.stringify(stored);
      this.#seen.set(key, JSON.stringify(stored));
      if (this.#pending.settle(key) || this.#pending.has(key) || !isNews) continue;
      if (key === "find") this.#choice = unreadable.includes(key) ? UNKNOWN : (marks.find ?? "");
      else if (!unreadable.includes(key)) this.#details[key].show(marks[key]);
      else this.#details[key].showUnreadable(valueAsText(stored), this.#formatter.t("FindMarks.unreadable"));
    }
    this.draw();
  }

  /** Draws the menu and the hints, which depend on the page that a note opens. */
  draw(): void {
    const { t } = this.#formatter;
    const inherited = this.#inherited().find;
    // Where no page's mark is to be overruled, "obvious" is the same as no mark.
    const hasObvious = inherited !== undefined;
    const option = (value: string, text = t(`FindMarks.find.${value}`)): HTMLOptionElement => new Option(text, value);
    const unknown = { value: valueAsText(this.#pending.stored("find")) };
    const isUnknown = readFindMarks({ find: this.#pending.stored("find") }).unreadable.length > 0;
    this.#menu.replaceChildren(
      option("", inherited ? t(`FindMarks.asPage.${inherited}`) : t("FindMarks.find.obvious")),
      ...(hasObvious ? [option("obvious")] : []),
      option("landmark"),
      option("hidden"),
      ...(isUnknown ? [option(UNKNOWN, t("FindMarks.unknown", unknown))] : []),
    );
    this.#menu.value = this.#choice === "obvious" && !hasObvious ? "" : this.#choice;
    this.#drawDetails();
  }

  #inherited(): FindMarks {
    const page = this.#marked.openedPage();
    return page ? readFindMarks(flagAt(page, "astray")).marks : {};
  }

  /** Only a landmark keeps its details. Left behind, they would overrule those of a note's page unseen. */
  #queue(key: Detail): void {
    const value = this.#choice === "landmark" ? this.#details[key].value : null;
    this.#pending.set(key, this.#choice === UNKNOWN ? undefined : value);
  }

  #drawDetails(): void {
    for (const part of this.element.querySelectorAll<HTMLElement>("[data-shown-for]"))
      part.hidden = !part.dataset.shownFor?.split(" ").includes(this.#choice);
    // A disabled field doesn't keep the form from being saved, whatever it holds.
    for (const key of DETAILS) this.#details[key].input.disabled = this.#choice !== "landmark";
    const { sightMiles, landmarkQuality = USUAL_QUALITY } = this.#inherited();
    this.#details.landmarkQuality.input.placeholder = String(landmarkQuality);
    const source = sightMiles !== undefined ? "page" : this.#marked.scale()?.isSquare ? "squares" : "hexes";
    const data = { distance: distance(this.#formatter, sightMiles ?? HORIZON_MILES) };
    this.element
      .querySelector("[data-if-empty]")
      ?.replaceChildren(this.#formatter.t(`FindMarks.ifEmpty.${source}`, data));
  }
}
