import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { openTable } from "../test/e2e/harness.js";
import { HOUR, insist, JOURNEY, meteredGm, start } from "./lib/measure.js";

const ROUNDS = 5;
const JOURNEYS = 10;
const TURN = 240;
const DAILY = { rules: "adnd2e", course: "W", ask: "never", seed: "bench", conditions: { terrain: "rough" } };

async function tick(count) {
  for (let done = 0; done < count; done++) await globalThis.game.time.advance(1);
  await globalThis.api?.list();
}

/** The two sides take turns, so that a change in the machine's speed falls on both. The first tick makes the checks. */
async function marchingHour(off, on) {
  const { writes } = on.table.server;
  const hour = { offMs: await off.gm.cpuMs(tick, 1), onMs: await on.gm.cpuMs(tick, 1) };
  const before = writes.length;
  for (let left = HOUR - 1; left > 0; left -= TURN) {
    hour.offMs += await off.gm.cpuMs(tick, Math.min(left, TURN));
    hour.onMs += await on.gm.cpuMs(tick, Math.min(left, TURN));
  }
  return { ...hour, writes: writes.slice(before).filter(({ keys }) => !keys.includes("core.time")).length };
}

async function compare(period, journey, cards) {
  const empty = fs.mkdtempSync(path.join(os.tmpdir(), "astray-off-"));
  fs.writeFileSync(path.join(empty, "module.json"), JSON.stringify({ id: "astray", title: "Off", version: "0" }));
  const tables = [await openTable({ module: empty, record: false }), await openTable({ record: false })];
  try {
    const [off, on] = await Promise.all(tables.map(async (table) => ({ table, gm: await meteredGm(table) })));
    for (const { gm } of [off, on]) await gm.evaluate((time) => globalThis.game.time.advance(time), 8 * HOUR);
    for (let count = 0; count < JOURNEYS; count++) await start(on.gm, { ...journey, name: `Party ${count}` });
    const hours = [];
    for (let round = 0; round < ROUNDS; round++) hours.push(await marchingHour(off, on));
    insist(on.table.server.documents.messages.length === cards, `The journeys were not checked ${period}.`);
    const { onMs, offMs } = hours.toSorted((a, b) => a.onMs / a.offMs - b.onMs / b.offMs)[ROUNDS >> 1];
    return [
      {
        name: `3,600 ticks with 10 journeys checked ${period}, against the module off`,
        goal: 1.25,
        ratio: onMs / offMs,
        onMs,
        offMs,
      },
      {
        name: `Writes within a marching hour, checked ${period}`,
        goal: 0,
        unit: "",
        ratio: Math.max(...hours.map((h) => h.writes)),
      },
    ];
  } finally {
    await Promise.all(tables.map((table) => table.close()));
    fs.rmSync(empty, { recursive: true });
  }
}

export async function run() {
  return [...(await compare("daily", DAILY, JOURNEYS)), ...(await compare("hourly", JOURNEY, ROUNDS * JOURNEYS))];
}
