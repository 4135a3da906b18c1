import { createApi } from "../../../src/service/api";
import { JourneyClient } from "../../../src/service/journey-client";
import { Ledgers } from "../../../src/service/ledgers";
import { SealedStore } from "../../../src/service/store/sealed-store";
import { Writer } from "../../../src/service/writer";
import { CatchUpScheduler } from "../../../src/service/tabs/catch-up-scheduler";
import { Connection, guardSettings } from "../../../src/service/tabs/connection";
import { TabChannel } from "../../../src/service/tabs/tab-channel";
import { withResending } from "../../../src/service/tabs/resend";
import { Relay } from "../../../src/service/tabs/relay";
import { RunningTab } from "../../../src/service/tabs/running-tab";
import { sharedClock } from "../../../src/service/tabs/shared-clock";
import { StepHandover } from "../../../src/service/tabs/step-handover";
import { SHIPPED_RULES } from "../../../src/core/rules/catalogue";
import { EARTH, worldAt } from "../fake-world";
import { Timeline } from "./timeline";

const SLOWED_MS = 60_000;

/**
 * GM tabs with the real service, relay and sealed store, around a server in memory. Time is simulated. Each tab's
 * messages keep their order, as on a socket, and take `delay()` milliseconds each way.
 */
export function network({ delay = () => 20, outside = {} } = {}) {
  const timeline = new Timeline();
  const server = { time: 0, settings: new Map(), cards: [], heard: [], tabs: [], refuses: () => false, timeline };
  server.staleWrites = 0;
  const keys = [];
  let ids = 0;
  const newId = () => `id${String(++ids).padStart(14, "0")}`;
  const others = (tab) => server.tabs.filter((other) => other !== tab);

  server.emit = (user, sealed, from) => {
    server.heard.push({ user, sealed });
    for (const tab of others(from)) tab.down(() => tab.fire("socket", sealed, user));
  };
  server.setTime = (time, originTab) => {
    server.time = time;
    for (const tab of server.tabs) tab.down(() => tab.fire("time", time, originTab));
  };

  function connect(user, { mayWrite = true, slowed = false, clockAheadMs = 0 }) {
    const hooks = [];
    const due = { up: 0, down: 0 };
    const tab = { user, time: server.time, mayWrite, slowed, warnings: [], asks: 0, hasDialog: false, writes: 0 };
    const connection = new Connection();
    /** As in socket.io: what is on its way at a drop is lost, and what is sent during one is held until it is over. */
    const socket = { drops: 0, isDown: false, held: [] };
    const noticeDrop = () => {
      if (!connection.isOpen()) return;
      // This is what src/foundry/connection.ts does.
      socket.held = [];
      connection.close();
    };
    const pass = (way, run) => {
      const { drops } = socket;
      if (!socket.isDown) {
        due[way] = Math.max(due[way], timeline.now + delay());
        timeline.at(due[way], () => drops === socket.drops && run());
      } else if (way === "up") {
        socket.held.push(run);
        queueMicrotask(noticeDrop);
      }
    };
    const [texts, cards] = [new Map(server.settings), new Set(server.cards)];
    let thaws = 0;
    const awake = (run) => () => tab.isGone || (timeline.now < thaws ? timeline.at(thaws, awake(run)) : run());
    /** Every tab applies the change, and the tab that made it is answered as it does. */
    const write = (kind, onServer, onTab) =>
      new Promise((resolve, reject) => {
        tab.writes++;
        pass("up", () => {
          if (!tab.mayWrite || server.refuses(kind)) return tab.down(() => reject(new Error("Refused.")));
          onServer();
          if (tab.hasDropped) server.staleWrites++;
          for (const each of server.tabs) each.down(() => (onTab(each), each === tab && resolve()));
        });
      });
    const apply = (map, entries) => entries.forEach(([name, text]) => (text ? map.set(name, text) : map.delete(name)));
    const put = (entries) =>
      write(
        "setting",
        () => (apply(server.settings, entries), server.heard.push(...entries.map(([, sealed]) => ({ sealed })))),
        (each) => (apply(each.texts, entries), entries.forEach(([name]) => each.fire("setting", name))),
      );
    const on = (name) => (listener) => hooks.push([name, listener]);
    function leaveServer() {
      server.tabs = others(tab);
      if (server.tabs.some((other) => other.user === user)) return;
      for (const other of server.tabs) other.down(() => other.fire("leave", user));
    }
    server.tabs.push(tab);
    return Object.assign(tab, {
      texts,
      cards,
      on,
      fire: (name, ...values) => hooks.forEach(([hook, listener]) => hook === name && listener(...values)),
      down: (run) => pass("down", awake(run)),
      isFrozen: () => timeline.now <= thaws,
      /** Nothing runs in the tab for a while, and then all that it missed does. */
      freeze(milliseconds) {
        thaws = timeline.now + milliseconds;
        due.down = Math.max(due.down, thaws + 1);
      },
      setTime: (time) => pass("up", () => server.setTime(time, tab.relay.channel.tab)),
      /** As in Foundry, it adds to the time that this tab knows. */
      advance(seconds, originTab = tab.relay.channel.tab) {
        const time = tab.time + seconds;
        return write(
          "time",
          () => server.setTime(time, originTab),
          () => {},
        );
      },
      crash() {
        tab.isGone = true;
        pass("up", leaveServer);
      },
      /** With `unnoticed`, the tab finds out only when it next sends, or just before it reconnects. */
      drop(milliseconds, { unnoticed = false } = {}) {
        tab.hasDropped = socket.isDown = true;
        socket.drops++;
        leaveServer();
        if (!unnoticed) noticeDrop();
        timeline.at(timeline.now + milliseconds, () => {
          noticeDrop();
          socket.isDown = false;
          server.tabs.push(tab);
          for (const run of socket.held.splice(0)) pass("up", run);
        });
      },
      close: () => (tab.relay.channel.send({ kind: "gone", tab: tab.relay.channel.tab }), tab.crash()),
      settings: {
        names: () => texts.keys(),
        get: (name) => texts.get(name),
        mayWrite: () => tab.mayWrite,
        put,
        delete: (names) => put(names.map((name) => [name])),
        onChange: on("setting"),
      },
      async post(journey, card) {
        const id = `${journey}/${card}`;
        if (cards.has(id)) return;
        const onServer = () => server.cards.push(id);
        await connection.guard(() => write("card", onServer, (each) => each.cards.add(id)));
      },
      net: {
        user,
        connection,
        newId,
        emit: (sealed) => pass("up", () => server.emit(user, sealed, tab)),
        listen: on("socket"),
        onLeave: on("leave"),
        isGm: (name) => name !== "player",
        hasOtherGms: () => server.tabs.some((other) => other.user !== user),
        mayWrite: () => tab.mayWrite,
        now: () => 1e12 + timeline.now + clockAheadMs,
        setTimer: (wait, run) =>
          timeline.at(timeline.now + (tab.slowed ? Math.max(wait, SLOWED_MS) : wait), awake(run)),
      },
    });
  }

  server.keys = keys;
  server.join = async (user, { hasKey = true, sliceMs = 0, ...options } = {}) => {
    const tab = connect(user, options);
    const browser = { read: () => (hasKey ? keys : []), write: async (held) => hasKey && keys.splice(0, 9, ...held) };
    const settings = guardSettings(tab.settings, tab.net.connection);
    const opening = SealedStore.open({ settings, folder: null, browser, yieldToUi: async () => {} });
    const store = await timeline.until(opening);
    const ledgers = new Ledgers(store);
    const readWorld = () => worldAt(EARTH, outside);
    const clock = { now: () => tab.time, calendar: () => EARTH, advance: tab.advance };
    const warn = (error) => tab.warnings.push(error.code ?? error.message);
    const progress = () => new Promise((resolve) => timeline.at(timeline.now + sliceMs, resolve));
    const writer = new Writer({ ledgers, store, readWorld, chat: tab, progress, warn });
    const relay = new Relay(new TabChannel(tab.net, store), writer, clock);
    const send = withResending(relay);
    const sendNoted = (request) => send((tab.lastRequest = request));
    const client = new JourneyClient(ledgers, sharedClock(relay, clock), readWorld, sendNoted, newId);
    const raise = (again) => {
      if (!again || tab.hasDialog) return;
      tab.asks++;
      tab.hasDialog = true;
    };
    ledgers.onChange(() => (tab.hasDialog &&= client.hasQuestion()));
    const scheduler = new CatchUpScheduler(relay, client, { raise, withdraw: () => (tab.hasDialog = false) }, warn);
    const running = new RunningTab(relay);
    const steps = new StepHandover(relay, running);
    tab.on("time")((time, originTab) => {
      const seconds = time - tab.time;
      tab.time = time;
      running.onClock({ time, seconds, originTab }, EARTH.minuteSeconds);
      scheduler.onClock({ time, seconds, originTab });
    });
    const api = createApi(client, { rules: () => SHIPPED_RULES }, "The party");
    return Object.assign(tab, { api, client, ledgers, relay, store, steps });
  };
  return server;
}
