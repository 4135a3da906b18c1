import * as v from "valibot";
import { documentTypeOf } from "../../core/roll-tables/links";

/** A journey waits for its table, and a request to a compendium never settles if the connection drops. */
const TIMEOUT_MS = 4000;

/** Finds a document in the world or in a compendium. Gives null if the uuid is malformed, or nothing answers in time. */
export async function findDocument(uuid: string): Promise<unknown> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<null>((resolve) => (timer = setTimeout(() => resolve(null), TIMEOUT_MS)));
  try {
    // The types take only a uuid whose form is known when compiling.
    const found: unknown = Reflect.apply(fromUuid, undefined, [uuid]);
    return (await Promise.race([found, timeout])) ?? null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

export interface LinkedDocument {
  uuid: string;
  /** Blank if the document is gone, or is inside a compendium's document. */
  name: string;
}

const namedSchema = v.object({ _id: v.string(), name: v.string() });

function findByIdOrName(entries: unknown, key: string): v.InferOutput<typeof namedSchema> | undefined {
  if (!(entries instanceof Map)) return undefined;
  const isNamed = (entry: unknown): boolean => v.is(namedSchema, entry) && entry.name === key;
  const found: unknown = entries.get(key) ?? [...entries.values()].find(isNamed);
  return v.is(namedSchema, found) ? found : undefined;
}

function worldCollection(type: string): unknown {
  const collections: Record<string, unknown> = {
    Actor: game.actors,
    Item: game.items,
    JournalEntry: game.journal,
    RollTable: game.tables,
    Scene: game.scenes,
  };
  return collections[type];
}

/** Older links leave out the type of a compendium's document, or give a document's name in place of its id. */
function lookUpOlder(uuid: string): LinkedDocument | undefined {
  const [, packId, type = "", key = ""] = /^(?:Compendium\.([^.]+\.[^.]+)|(\w+))\.(.+)$/.exec(uuid) ?? [];
  const pack = packId ? game.packs.get(packId) : undefined;
  const found = findByIdOrName(pack ? pack.index : worldCollection(type), key);
  return found && { uuid: pack ? pack.getUuid(found._id) : `${type}.${found._id}`, name: found.name };
}

function nameOf(uuid: string): string {
  try {
    const found: unknown = Reflect.apply(fromUuidSync, undefined, [uuid]);
    return v.is(namedSchema, found) ? found.name : "";
  } catch {
    return "";
  }
}

/**
 * Returns the present form of a link's uuid, and the name of its document. A `#heading` is kept. It does not ask the
 * server: a compendium's index is already in the browser.
 */
export function lookUpLink(link: string): LinkedDocument {
  const [, uuid = "", heading = ""] = /^([^#]*)(.*)$/s.exec(link) ?? [];
  const name = documentTypeOf(uuid) && nameOf(uuid);
  const found = (!name && lookUpOlder(uuid)) || { uuid, name };
  return { uuid: found.uuid + heading, name: found.name };
}
