import type { Network } from "./tab-channel";

/** A timer that has at most one run pending, and can be cancelled. */
export class SingleTimer {
  readonly #net: Pick<Network, "setTimer">;
  /** Identifies the pending run. The network can't cancel a timer, so one that has lost its token does nothing. */
  #token: object | undefined;

  constructor(net: Pick<Network, "setTimer">) {
    this.#net = net;
  }

  /** Does nothing if a run is already pending. */
  start(milliseconds: number, run: () => void): void {
    if (this.#token) return;
    const token = {};
    this.#token = token;
    this.#net.setTimer(milliseconds, () => {
      if (this.#token !== token) return;
      this.#token = undefined;
      run();
    });
  }

  cancel(): void {
    this.#token = undefined;
  }
}
