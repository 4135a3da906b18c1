import { createApi } from "../../src/service/api";
import { Desk } from "../../src/service/desk";
import { Ledgers } from "../../src/service/ledgers";
import { Writer } from "../../src/service/writer";

export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const EARTH = { minuteSeconds: 60, hourSeconds: HOUR, daySeconds: DAY, yearSeconds: 365 * DAY, midnight: 0 };

export function memoryStore() {
  const journeys = new Map();
  const posted = new Map();
  return {
    writes: 0,
    journeys: () => journeys,
    async write(id, lines) {
      this.writes++;
      journeys.set(id, lines);
    },
    remove: async (id) => void journeys.delete(id),
    cardsPosted: (id) => posted.get(id) ?? 0,
    setCardsPosted: async (id, count) => void posted.set(id, count),
    onChange() {},
  };
}

/** The real service in one tab, over a clock, a store and a chat that live in memory. */
export function fakeWorld({ calendar = EARTH, time = 0, store = memoryStore() } = {}) {
  let ids = 0;
  const cards = [];
  const warnings = [];
  const clock = {
    now: () => time,
    calendar: () => calendar,
    async advance(seconds) {
      time += seconds;
      await desk.followClock();
    },
  };
  const ledgers = new Ledgers(store);
  const writer = new Writer({
    ledgers,
    store,
    clock,
    chat: { post: async (journey, card) => void cards.push({ journey, card }) },
    progress: async () => {},
    warn: (error) => warnings.push(error),
  });
  const newId = () => `id${String(++ids).padStart(14, "0")}`;
  const desk = new Desk(ledgers, clock, (request) => writer.run(request), newId);
  return {
    api: createApi(desk, "The party"),
    advance: clock.advance,
    setTime: (to) => clock.advance(to - time),
    cards,
    clock,
    desk,
    ledgers,
    store,
    warnings,
  };
}
