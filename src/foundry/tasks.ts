import type { Progress } from "../service/ports";
import { Retries } from "../service/retries";

// Helpers for work that takes long, may never answer, or may fail.

/** Well under the 50 ms at which a browser calls a task long. */
const SLICE_MS = 8;

/**
 * Lets the page draw and take input. It uses a message rather than a timer, since a background tab slows its timers.
 */
export function yieldToUi(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs a generator in short slices, and lets the page respond between them. Rejects once `signal` is aborted. */
export async function inSlices<Result>(work: Generator<void, Result>, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    await yieldToUi();
    signal?.throwIfAborted();
    const until = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
  }
}

const TIMEOUT_MS = 10_000;

/**
 * Rejects if a call to Foundry takes too long. When the connection drops, Foundry's calls never settle, and that would
 * hold up every later write.
 */
export function withTimeout<Answer>(call: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(game.i18n.localize("ASTRAY.Backups.noAnswer"))), TIMEOUT_MS);
    void call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Shows progress in Foundry's own progress bar, which goes away at 100%. */
export function progressBar(): Progress {
  let bar: ReturnType<typeof ui.notifications.info> | undefined;
  return async (done) => {
    bar ??= ui.notifications.info("ASTRAY.CatchingUp", { localize: true, progress: true, console: false });
    ui.notifications.update(bar, { pct: done });
    if (done >= 1) bar = undefined;
    await yieldToUi();
  };
}

/** The timer that the service layer is given, since it has none of its own. */
export function setTimer(milliseconds: number, run: () => void): void {
  setTimeout(run, milliseconds);
}

export const retries = new Retries(setTimer);

/**
 * Returns a function that runs `load` when it is first called, and gives every caller the same result. After a failure,
 * the next call tries again.
 */
export function loadOnce<Part>(load: () => Promise<Part>): () => Promise<Part> {
  let loading: Promise<Part> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}
