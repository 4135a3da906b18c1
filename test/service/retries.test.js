import { expect, test, vi } from "vitest";
import { Refusal } from "../../src/core/refusal";
import { Retries } from "../../src/service/retries";
import { quiet } from "./store/fake-server";

function setUp(error = new Error("Refused.")) {
  const [waits, timers] = [[], []];
  const retries = new Retries((milliseconds, run) => waits.push(milliseconds) && timers.push(run));
  const job = { key: "job", work: vi.fn().mockRejectedValue(error), warn: vi.fn() };
  const wait = async () => {
    for (const run of timers.splice(0)) run();
    await quiet();
  };
  return { retries, job, waits, wait };
}

test("a job that fails is reported once, and tried at growing intervals until it succeeds", async () => {
  const { retries, job, waits, wait } = setUp();
  expect(await retries.run(job)).toBe(false);
  for (let tries = 0; tries < 9; tries++) await wait();
  job.work.mockResolvedValue();
  for (let tries = 0; tries < 3; tries++) await wait();
  expect(waits.map((each) => each / 1000)).toEqual([2, 4, 8, 16, 32, 64, 128, 256, 300, 300]);
  expect([job.work.mock.calls.length, job.warn.mock.calls.length]).toEqual([11, 1]);
});

test.each([
  ["a later job with its key", (retries, job) => retries.run({ ...job, work: async () => {} })],
  ["cancelling it", (retries) => retries.cancel("job")],
])("%s ends a job's retries", async (_, end) => {
  const { retries, job, wait } = setUp();
  await retries.run(job);
  await end(retries, job);
  await wait();
  expect(job.work).toHaveBeenCalledTimes(1);
});

test("nothing is tried again once the connection has dropped", async () => {
  const { retries, job, waits } = setUp(new Refusal("connectionLost"));
  await retries.run(job);
  expect([waits, job.warn.mock.calls.length]).toEqual([[], 1]);
});
