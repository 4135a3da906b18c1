import type { Progress } from "../service/ports";

/** Lets the page draw and take input. A background tab slows its timers, but not its messages. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Foundry's own progress bar, which goes away at 100%. */
export function progressBar(): Progress {
  let bar: ReturnType<typeof ui.notifications.info> | undefined;
  return async (done) => {
    bar ??= ui.notifications.info("ASTRAY.CatchingUp", { localize: true, progress: true, console: false });
    ui.notifications.update(bar, { pct: done });
    if (done >= 1) bar = undefined;
    await nextTask();
  };
}
