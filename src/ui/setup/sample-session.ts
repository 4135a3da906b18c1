import type { Line } from "../../core/ledger/lines";
import { lookup } from "../../foundry/game-world";
import { sketchApi } from "../../foundry/sketch/sketch-api";
import { SketchWriter } from "../../foundry/sketch/sketch-writer";
import { createApi } from "../../service/api";
import { JourneyClient } from "../../service/journey-client";
import { Ledgers } from "../../service/ledgers";
import type { Store } from "../../service/ports";
import { Writer } from "../../service/writer";
import { Session } from "../session";

const noop = async (): Promise<void> => undefined;

function memoryStore(): Store {
  const journeys = new Map<string, readonly Line[]>();
  return {
    journeys: () => journeys,
    write: async (id, lines) => void journeys.set(id, lines),
    remove: noop,
    cardsPosted: () => 0,
    setCardsPosted: noop,
    onChange: noop,
  };
}

/**
 * Creates a session with one sample journey, which uses this world's calendar and began two days before the session's
 * time. The session has its own store, clock and chat, so it changes nothing in the world.
 */
export async function sampleSession(realSession: Session): Promise<{ session: Session; id: string }> {
  const { readWorld } = realSession;
  let time = realSession.clock.now();
  const clock = { ...realSession.clock, now: () => time, advance: noop, onChange: noop };
  const store = memoryStore();
  const ledgers = new Ledgers(store);
  const writer = new Writer({
    ledgers,
    store,
    readWorld,
    readTable: async () => null,
    chat: { post: noop },
    progress: noop,
    warn: console.error,
  });
  const client = new JourneyClient(
    ledgers,
    clock,
    readWorld,
    (request) => writer.run(request),
    () => foundry.utils.randomID(),
  );
  // This sketch writer is never the writer, so it stores nothing.
  const sketches = new SketchWriter(client, () => false, console.error);
  const api = {
    ...createApi(client, lookup, realSession.formatter().t("Setup.sample")),
    ...sketchApi(client, sketches),
  };
  const id = await api.start({ rules: "adnd2e", course: "N" });
  time += 2 * clock.calendar().daySeconds;
  await client.followClock();
  const rollRequests = { askAhead: noop, askAgain: noop };
  const session = new Session({
    api,
    ledgers,
    clock,
    readWorld,
    rollRequests,
    loadSketches: async () => sketches,
    tokenQuestionOf: () => undefined,
  });
  return { session, id };
}
