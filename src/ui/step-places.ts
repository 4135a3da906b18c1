/** The places that can offer to travel a dragged step, best first. */
const PLACES = ["question", "window", "offer", "card"] as const;

export type StepPlace = (typeof PLACES)[number];

/** Whether `best`, which is from `StepPlaces.bestFor`, comes before `place`, so that `place` should not offer the step. */
export function isOfferedBefore(place: StepPlace, best: StepPlace = "card"): boolean {
  return PLACES.indexOf(best) < PLACES.indexOf(place);
}

/** Knows which open windows show a journey, so that its step is offered in only the best of them. */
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

  bestFor(journey: string): StepPlace {
    const showing = [...this.#open].filter(({ shows }) => shows(journey)).map(({ place }) => place);
    return PLACES.find((place) => showing.includes(place)) ?? "card";
  }
}
