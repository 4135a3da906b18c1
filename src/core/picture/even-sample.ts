/** Picks at most `count` items, evenly spread through a list. */
export function evenSample<Item>(items: readonly Item[], count: number): Item[] {
  const share = count / items.length;
  return items.filter((_, index) => Math.floor((index + 1) * share) > Math.floor(index * share));
}
