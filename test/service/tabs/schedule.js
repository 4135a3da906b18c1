import fc from "fast-check";
import { expect } from "vitest";
import { fakeWorld, HOUR } from "../fake-world";
import { network } from "./network";

export const HOURLY = {
  rules: "eternus",
  course: "W",
  ask: "never",
  seed: "seed",
  conditions: { quality: 60, obscured: 0 },
};
const START = 8 * HOUR;
/** Short of the five days after which an advance is asked about. */
const LATEST = START + 60 * HOUR;
const END = LATEST + 30 * HOUR;

const tab = fc.nat(5);
const order = fc.constantFrom(
  ...["N", "SE", "S"].map((course) => ["setCourse", course]),
  ...["camp", "resume", "undo", "makeFound"].map((name) => [name]),
  ["makeLost", { offset: 30 }],
);
const minutes = fc.constantFrom(1, 30, 60, 60, 150, 1440, -45, -300);
const user = fc.constantFrom("gm", "gm", "cogm", "assistant");
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ kind: fc.constant("order"), tab, order }) },
  { weight: 4, arbitrary: fc.record({ kind: fc.constantFrom("move", "move", "playerMoves"), tab, minutes }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant("join"), user, clockAheadMs: fc.constantFrom(0, -900, 900) }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constantFrom("close", "crash", "freeze", "slow"), tab }) },
);

const drop = fc.record({
  kind: fc.constant("drop"),
  tab,
  awayMs: fc.constantFrom(50, 1500, 30_000),
  unnoticed: fc.boolean(),
});

/** In a calm schedule each step is over before the next. In the others they cross. */
const schedulesOf = (anyStep) =>
  fc.record({
    isCalm: fc.constantFrom(false, false, true),
    users: fc.array(user, { minLength: 2, maxLength: 3 }),
    delays: fc.array(fc.constantFrom(1, 5, 20, 80, 400), { minLength: 7, maxLength: 7 }),
    steps: fc.array(fc.tuple(anyStep, fc.constantFrom(0, 0, 10, 100, 700, 4000)), { minLength: 5, maxLength: 12 }),
  });

export const schedules = schedulesOf(step);
export const schedulesWithDrops = schedulesOf(fc.oneof({ weight: 5, arbitrary: step }, { weight: 1, arbitrary: drop }));

const isWorking = (each) => !each.isGone && !each.hasDropped;

/** Leaves out what differs between one tab and several: the ids of orders, and who gave them. */
const plain = (value) =>
  JSON.parse(JSON.stringify(value, (key, part) => (["id", "by"].includes(key) ? undefined : part)));
const story = ({ record }) => plain(record.map(({ kind, time, party, events }) => ({ kind, time, party, events })));

async function aloneFrom(time) {
  const alone = fakeWorld({ time });
  const id = await alone.api.start(HOURLY);
  return { ...alone, ledger: () => alone.ledgers.get(id), give: ([name, ...rest]) => alone.api[name](id, ...rest) };
}

async function run({ isCalm, users, delays, steps }) {
  let sent = 0;
  const server = network({ delay: () => delays[sent++ % delays.length] });
  const { timeline } = server;
  server.time = START;
  const tabs = [];
  for (const name of users) tabs.push(await server.join(name));
  await timeline.pass(5000);
  const id = await timeline.until(tabs[0].api.start(HOURLY));
  await timeline.pass(5000);

  const orders = [];
  const shown = [];
  function give(giver, [name, ...rest]) {
    const given = { order: [name, ...rest], tab: giver, time: giver.time, outcome: "open", isLate: giver.hasDropped };
    giver.api[name](id, ...rest).then(
      () => (given.outcome = "done"),
      (error) => (given.outcome = error.code ?? error),
    );
    given.id = giver.lastRequest.id;
    orders.push(given);
  }
  for (const [step, pause] of steps) {
    const here = tabs.filter(isWorking);
    const acting = here[step.tab % here.length];
    if (step.kind === "join") tabs.push(await server.join(step.user, step));
    else if (step.kind === "order" && !acting.isFrozen()) {
      give(acting, step.order);
      shown.push(step.order);
    } else if (step.kind === "drop") {
      if (here.length === 1) continue;
      // Its GM does not reload, and gives one order while the connection is down and another once it is back.
      acting.drop(step.awayMs, step);
      for (const wait of [20, step.awayMs + 2000]) timeline.at(timeline.now + wait, () => give(acting, ["makeFound"]));
    } else if (step.minutes) {
      const time = Math.min(LATEST, Math.max(START, server.time + step.minutes * 60));
      if (step.kind === "move") acting.setTime(time);
      else server.setTime(time);
      shown.push(time);
    } else if (step.kind === "freeze") acting.freeze(8000);
    else if (step.kind === "slow") acting.slowed = true;
    else if (step.kind !== "order" && here.length > 1) acting[step.kind]();
    await timeline.pass(isCalm ? 400_000 : pause);
  }
  await timeline.pass(400_000);
  server.setTime(END);
  await timeline.pass(400_000);
  return { server, id, orders, shown: [...shown, END], tabs: tabs.filter(isWorking) };
}

/** Plays a schedule, and holds its end against what one tab alone writes. */
export async function check(schedule) {
  const { server, id, orders, shown, tabs } = await run(schedule);
  const ledger = tabs[0].ledgers.get(id);
  for (const each of tabs) expect(plain(each.ledgers.get(id).lines)).toEqual(plain(ledger.lines));
  expect(tabs.filter(({ relay }) => relay.election.isWriter()).length).toBeLessThanOrEqual(1);
  expect(server.staleWrites).toBe(0);

  const accepted = ledger.lines.slice(2).filter((line) => "id" in line);
  for (const { id: given, outcome, tab: giver, isLate } of orders) {
    const count = accepted.filter((line) => line.id === given).length;
    if (isLate) expect([outcome, count]).toEqual([expect.stringMatching(/^(offline|connectionLost)$/), 0]);
    else if (!isWorking(giver) || giver.warnings.includes("overwritten")) expect(count).toBeLessThanOrEqual(1);
    else expect([outcome, count]).toEqual(outcome === "done" ? ["done", 1] : [expect.not.stringMatching(/open/), 0]);
  }

  const alone = await aloneFrom(START);
  if (schedule.isCalm) {
    for (const each of shown) await (Array.isArray(each) ? alone.give(each).catch(() => {}) : alone.setTime(each));
    expect(plain(ledger.lines)).toEqual(plain(alone.ledger().lines));
    expect(server.cards).toEqual(alone.cards.map(({ card }) => `${id}/${card}`));
    return;
  }
  for (const line of accepted) {
    const given = orders.find((each) => each.id === line.id);
    // An order that another passed on the way takes effect just after that one.
    if (line.kind === "order" && line.time !== given.time) {
      expect(accepted.some((other) => other !== line && other.time === line.time && other.time > given.time)).toBe(
        true,
      );
    }
    await alone.setTime(line.time ?? given.time);
    await alone.give(given.order);
  }
  await alone.setTime(END);
  expect(story(ledger)).toEqual(story(alone.ledger()));

  for (const number of ledger.cards.keys()) expect(server.cards).toContain(`${id}/${number}`);
  let carded = -Infinity;
  for (const line of ledger.lines) {
    if ("id" in line) carded = -Infinity;
    if (line.kind !== "card") continue;
    expect([START, ...shown]).toContain(line.writtenAt);
    expect(line.writtenAt).toBeGreaterThan(carded);
    carded = line.writtenAt;
  }
}
