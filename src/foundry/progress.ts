import type { Progress } from "../service/ports";
import { nextTask } from "./slices";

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
