/** A long calculation that the caller can pause or abandon at each `yield`. */
export type Task<Result> = Generator<void, Result>;

/** Is told how much of a task is done, from 0 to 1. It is called often, so it must be cheap. */
export type ProgressListener = (done: number) => void;

const ITEMS_PER_YIELD = 16;

/** Like `map`, but the caller can pause after every few items. */
export function* mapAsTask<Item, Result>(
  items: readonly Item[],
  change: (item: Item, index: number) => Result,
  onProgress?: ProgressListener,
): Task<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(change(item, results.length));
    if (results.length % ITEMS_PER_YIELD !== 0) continue;
    onProgress?.(results.length / items.length);
    yield;
  }
  return results;
}

/** Returns a listener for the part of a task that lies between two shares of the whole. */
export function partOf(listener: ProgressListener | undefined, from: number, to: number): ProgressListener {
  return (done) => listener?.(from + done * (to - from));
}
