import { Refusal } from "../core/refusal";

export const FIRST_RETRY_MS = 2000;
const MAX_RETRY_MS = 300_000;

/** Returns the wait before the next try, which is twice the last, up to a limit. */
export function nextRetryMs(last: number): number {
  return Math.min(last * 2, MAX_RETRY_MS);
}

export interface Job {
  /** A later job with the same key takes the place of this one, and of its retries. */
  key: string;
  /** It must be safe to run again after it has failed partway. */
  work: () => Promise<unknown>;
  /** Reports the first failure in a row. */
  warn: (error: unknown) => void;
  /** Called in place of running `work` again, by an owner that first works out what is still to be done. */
  retry?: () => void;
}

/** After the connection has dropped, this tab writes nothing until it is reloaded. */
function isDisconnection(error: unknown): boolean {
  return error instanceof Refusal && (error.code === "offline" || error.code === "connectionLost");
}

/** Runs the later writes of a job, and tries those that fail again at growing intervals. */
export class Retries {
  readonly #setTimer: (milliseconds: number, run: () => void) => void;
  /** By key: the latest failure, and the wait that follows it. */
  readonly #failures = new Map<string, { waitMs: number }>();

  constructor(setTimer: (milliseconds: number, run: () => void) => void) {
    this.#setTimer = setTimer;
  }

  /** Returns whether the first try succeeded. It never rejects. */
  async run(job: Job): Promise<boolean> {
    const { key, work, warn, retry = () => void this.run(job) } = job;
    const earlier = this.#failures.get(key);
    this.#failures.delete(key);
    try {
      await work();
      return true;
    } catch (error) {
      if (!earlier) warn(error);
      const failure = { waitMs: earlier ? nextRetryMs(earlier.waitMs) : FIRST_RETRY_MS };
      this.#failures.set(key, failure);
      if (!isDisconnection(error)) this.#setTimer(failure.waitMs, () => this.#failures.get(key) === failure && retry());
      return false;
    }
  }

  /** Drops the retries of a job that is no longer wanted. */
  cancel(key: string): void {
    this.#failures.delete(key);
  }
}
