import { withMissing } from "../missing.js";
import { Calendar } from "./calendar.js";

/** World time is the `core.time` setting. */
export class GameTime {
  #worldTime = 0;

  constructor(day) {
    this.calendar = new Calendar(day);
  }

  registerSetting() {
    const onChange = (worldTime, options, userId) => {
      const delta = worldTime - this.#worldTime;
      this.#worldTime = worldTime;
      Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
    };
    game.settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
    this.#worldTime = game.settings.get("core", "time");
  }

  get worldTime() {
    return this.#worldTime;
  }

  get components() {
    return this.calendar.timeToComponents(this.#worldTime);
  }

  get serverTime() {
    return Date.now();
  }

  /** Adds to the time that this tab knows, so two advances made at once don't add up. */
  async advance(delta, options) {
    return this.set(this.#worldTime + this.#seconds(delta), options);
  }

  async set(time, options) {
    const seconds = this.#seconds(time);
    if (!Number.isFinite(seconds)) throw new Error("core.time: must be a finite number");
    return game.settings.set("core", "time", seconds, options);
  }

  #seconds(time) {
    return typeof time === "object" ? this.calendar.componentsToTime(time) : time;
  }
}

withMissing("game.time", GameTime.prototype, "averageLatency earthCalendar initializeCalendar sync");
