import { expect, test } from "vitest";
import { createQueue } from "../../src/service/queue";

test("tasks run one after another, and one that fails does not stop the next", async () => {
  const enqueue = createQueue();
  const started = [];
  let fail;
  const first = enqueue(() => new Promise((_, reject) => (started.push("first"), (fail = reject))));
  const second = enqueue(async () => started.push("second"));
  await expect.poll(() => started).toEqual(["first"]);
  fail(new Error("failed"));
  await expect(first).rejects.toThrow("failed");
  expect(await second).toBe(2);
});
