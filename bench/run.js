// Runs every benchmark in this folder, or those that are named: `npm run bench -- ticks`.
import fs from "node:fs";
import os from "node:os";
import { execFileSync } from "node:child_process";
import { requireBrowser } from "../scripts/lib/browser.js";
import { closeBrowser } from "../test/e2e/harness.js";

const known = fs
  .readdirSync(new URL(".", import.meta.url))
  .flatMap((file) => (file.endsWith(".js") && file !== "run.js" ? [file.slice(0, -3)] : []));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". There are: ${known.join(", ")}.`);
  process.exit(2);
}

const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");

/** `ratio` is a plain amount where there is a `unit`. Properties that end in "Ms" are the times behind it. */
function row({ name, goal, ratio, unit = "×", ...rest }) {
  const times = Object.keys(rest).flatMap((key) => (key.endsWith("Ms") ? [`${figure(rest[key])} ms`] : []));
  const measured = figure(ratio) + unit + (times.length > 0 ? ` (${times.join(" / ")})` : "");
  return `| ${name} | ${figure(goal)}${unit} | ${measured} | ${ratio <= goal ? "yes" : "**no**"} |`;
}

console.log("| Work | At most | Measured | Holds |\n| --- | --- | --- | --- |");
try {
  for (const name of names) {
    const { run } = await import(`./${name}.js`);
    for (const result of await run()) console.log(row(result));
  }
} finally {
  await closeBrowser();
}

const browser = /\d+(\.\d+){3}/.exec(
  execFileSync(requireBrowser(), ["--version"], { encoding: "utf8", stdio: "pipe" }),
)?.[0];
const machine = `${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, ${Math.round(os.totalmem() / 2 ** 30)} GB`;
console.log(`\n${machine}; ${os.type()} ${os.arch()}; Chromium ${browser ?? ""}; Node ${process.versions.node}.`);
