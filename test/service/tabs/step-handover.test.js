import { expect, test } from "vitest";
import { NO_IMPACT } from "../../../src/core/ledger/review";
import { OrderOptions } from "../../../src/service/journey-client";
import { HOUR } from "../fake-world";
import { network } from "./network";

const START = { rules: "adnd2e", course: "W", ask: "never", seed: "seed", conditions: { route: "clear" } };
const fromWindow = () => new OrderOptions(undefined, { accepted: NO_IMPACT });

/** "gm" starts the journey. "cogm" and then "writer" join afterwards. */
async function table() {
  const server = network();
  const { timeline } = server;
  const takers = [];
  const settle = async (promise) => (promise && (await timeline.until(promise)), timeline.pass(6000));
  async function join(name, user = name, options = {}) {
    const tab = await server.join(user, options);
    tab.steps.onStep(() => takers.push(name));
    await settle();
    return tab;
  }
  const gm = await join("gm");
  const id = await timeline.until(gm.api.start(START));
  const [cogm, writer] = [await join("cogm"), await join("writer")];
  async function drag(from = writer) {
    from.steps.handOver({ journey: id, user: "player" });
    await timeline.pass(20_000);
    return takers.splice(0);
  }
  return { gm, cogm, writer, id, join, settle, drag };
}

test("a step goes to the tab that last moved the clock or gave the journey an order from a window", async () => {
  const { gm, cogm, writer, id, settle, drag } = await table();
  expect(await drag()).toEqual(["gm"]);
  await settle(cogm.setTime(HOUR));
  expect(await drag()).toEqual(["cogm"]);
  await settle(gm.api.setCourse(id, "N", fromWindow()));
  expect(await drag()).toEqual(["gm"]);
  await settle(cogm.setTime(2 * HOUR));
  expect(await drag()).toEqual(["cogm"]);
  await settle(writer.setTime(3 * HOUR));
  expect(await drag()).toEqual(["writer"]);
});

test("a tick, a macro, another journey and an assistant who can't move the clock change nothing", async () => {
  const { cogm, id, join, settle, drag } = await table();
  await settle(cogm.setTime(6));
  await settle(cogm.api.setCourse(id, "N"));
  await settle(cogm.api.start(START));
  const assistant = await join("assistant", "assistant", { mayWrite: false });
  await settle(assistant.api.setCourse(id, "S", fromWindow()));
  expect(await drag()).toEqual(["gm"]);
});

test.each([
  ["closed", (tab) => tab.close()],
  ["crashed", (tab) => tab.crash()],
  ["lost its connection", (tab) => tab.drop(1000)],
  ["frozen", (tab) => tab.freeze(10_000)],
])("if that tab has %s, only the writer gets the step, even in another tab of the same GM", async (_, leave) => {
  const { gm, join, drag } = await table();
  const second = await join("second", "gm");
  leave(gm);
  expect(await drag(second)).toEqual(["second"]);
});
