const MODES = ["refuse", "lose-answer", "hang"];

/** Counts writes, and says which one is to fail and how. */
export function createFaults() {
  const writes = [];
  let planned;

  return {
    writes,

    /** Fails the nth write from now, counting from 1. The returned plan's `fired` tells whether it was reached. */
    failWrite(nth, { mode = "refuse", match = (write) => !write.keys.includes("core.time") } = {}) {
      if (!MODES.includes(mode)) throw new Error(`A write can fail by ${MODES.join(", ")}, not by "${mode}".`);
      const plan = { left: nth, mode, match, fired: false, cancel: () => (plan.left = Infinity) };
      return (planned = plan);
    },

    /** Records a write, and returns the mode in which it fails, if it does. */
    admit(write) {
      writes.push(write);
      if (!planned?.match(write) || --planned.left !== 0) return undefined;
      planned.fired = true;
      return planned.mode;
    },
  };
}
