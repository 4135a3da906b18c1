import { spawnSync } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Runs a script's work. A failure prints its message alone, with no stack.
 * @param {() => unknown} work
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}

/**
 * Runs a command in the checkout, showing its output, and returns its exit status.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, args, options) {
  return spawnSync(command, args, { cwd: ROOT, stdio: "inherit", ...options }).status ?? 1;
}

/**
 * @param {string} script A path under node_modules.
 * @param {string[]} args
 */
export function runInstalled(script, args) {
  return run(process.execPath, [path.join(ROOT, "node_modules", script), ...args]);
}

/**
 * npm runs scripts in the checkout, but a path that was typed is meant from where it was typed.
 * @param {string} typed
 */
export function resolveTyped(typed) {
  return path.resolve(process.env.INIT_CWD ?? ".", typed);
}
