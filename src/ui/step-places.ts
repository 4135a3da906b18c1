/** The places that can offer to travel a dragged step, best first. */
const PLACES = ["question", "window", "offer", "card"] as const;

export type StepPlace = (typeof PLACES)[number];

/** Knows which open windows show a journey, so that a step is offered in only the best of them. */
export class StepPlaces {
  readonly #open = new Set<{ place: StepPlace; shows: (journey: string) => boolean }>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Call when a window opens. Call the function that it returns when the window closes. */
  add(place: StepPlace, shows: (journey: string) => boolean): () => void {
    const window = { place, shows };
    this.#open.add(window);
    this.#onChange();
    return () => {
      this.#open.delete(window);
      this.#onChange();
    };
  }

  /** Whether a place that is better than `place` shows the journey. */
  hasBetterThan(place: StepPlace, journey: string): boolean {
    return [...this.#open].some((open) => PLACES.indexOf(open.place) < PLACES.indexOf(place) && open.shows(journey));
  }
}
