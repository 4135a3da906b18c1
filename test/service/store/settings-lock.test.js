import { expect, test } from "vitest";
import { SettingsLock } from "../../../src/service/store/settings-lock";
import { fakeServer, quiet } from "./fake-server";

/** Tabs that each add to one list, with a pause between reading it and writing it back. */
function sharedList() {
  const [server, timers] = [fakeServer(), []];
  const shared = { server, timers, list: [] };
  let ids = 0;
  shared.newLock = () =>
    new SettingsLock(
      server.newSettingsStore(),
      () => `ticket${++ids}`,
      (_, run) => timers.push(run),
    );
  shared.add = (lock, item) =>
    lock.run(async () => {
      const read = shared.list;
      await quiet();
      shared.list = [...read, item];
    });
  return shared;
}

test("three tabs that each make two changes at once lose none, and leave no ticket", async () => {
  const shared = sharedList();
  const locks = [shared.newLock(), shared.newLock(), shared.newLock()];
  await Promise.all(locks.flatMap((lock, tab) => [shared.add(lock, `${tab}a`), shared.add(lock, `${tab}b`)]));
  expect([shared.list.sort(), shared.server.settings.size]).toEqual([["0a", "0b", "1a", "1b", "2a", "2b"], 0]);
});

test("work that is refused lets the next tab go ahead", async () => {
  const shared = sharedList();
  const refused = shared.newLock().run(() => Promise.reject(new Error("No.")));
  await Promise.all([expect(refused).rejects.toThrow("No."), shared.add(shared.newLock(), "next")]);
  expect(shared.list).toEqual(["next"]);
});

test("the ticket of a tab that closed is waited for, and then deleted", async () => {
  const shared = sharedList();
  shared.server.set("abandoned", "ticket");
  const added = shared.add(shared.newLock(), "late");
  for (let turn = 0; turn < 3; turn++) await quiet();
  expect(shared.list).toEqual([]);
  shared.timers.pop()();
  await added;
  expect([shared.list, shared.server.settings.size]).toEqual([["late"], 0]);
});

test("a ticket that can't be deleted fails no change, and does not hold up its own tab", async () => {
  const shared = sharedList();
  const lock = shared.newLock();
  shared.server.fault = { at: 2 };
  await shared.add(lock, "first");
  await shared.add(lock, "second");
  expect(shared.list).toEqual(["first", "second"]);
});
