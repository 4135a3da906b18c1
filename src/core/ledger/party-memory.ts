import type { Engine } from "../journey/engine";
import type { Stop } from "../journey/party";
import type { MomentLine, OrderLine } from "./lines";

// What a party knows from its whole record. It can grow too long for each line to hold.

/** A record is never changed, so what was read from it is kept. */
const cache = new WeakMap<readonly MomentLine[], Map<string, number> | undefined>();

/** Returns when the party found each hidden site, by its id, or undefined if it has never searched. */
export function foundSitesOf(record: readonly MomentLine[]): ReadonlyMap<string, number> | undefined {
  if (cache.has(record)) return cache.get(record);
  let found: Map<string, number> | undefined;
  for (const line of record) {
    const search = line.events.find((event) => event.kind === "cellSearch");
    const ids = line.kind === "order" ? line.foundSites : search?.sites.map(({ id }) => id);
    if (ids) found ??= new Map();
    for (const id of ids ?? []) if (!found?.has(id)) found?.set(id, line.time);
  }
  cache.set(record, found);
  return found;
}

/** Returns the field by which another journey's line takes over what a party had found by some time. */
export function carriedFinds(record: readonly MomentLine[], until: number): Pick<OrderLine, "foundSites"> {
  const found = foundSitesOf(record.filter(({ time }) => time <= until));
  return found ? { foundSites: [...found.keys()] } : {};
}

/** A search that finds something counts as a stop there, since the GM has told of the place. */
function stopsAtCell(record: readonly MomentLine[], cellId: string): Stop[] {
  return record.flatMap(({ events }) =>
    events.flatMap((event): Stop | [] => {
      if (event.kind === "cellSearch") return event.cellId === cellId && event.sites.length > 0 ? "keyed" : [];
      return event.kind === "stop" && event.cellId === cellId ? event.stop : [];
    }),
  );
}

export function memoryOf(record: readonly MomentLine[]): Pick<Engine, "record" | "stopsAtCell" | "hasFound"> {
  return {
    record,
    stopsAtCell: (cellId) => stopsAtCell(record, cellId),
    hasFound: (siteId) => foundSitesOf(record)?.has(siteId) ?? false,
  };
}
