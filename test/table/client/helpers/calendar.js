import { notProvided, withMissing } from "../missing.js";

const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const MONTHS = "January February March April May June July August September October November December".split(" ");
const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

const modulo = (value, size) => ((value % size) + size) % size;
const pad = (value, digits = 2) => String(value).padStart(digits, "0");

/** Twelve months and no leap years. */
export class Calendar {
  name = "Practice calendar";
  years = { yearZero: 0, firstWeekday: 0, leapYear: null };
  months = { values: MONTHS.map((name, index) => ({ name, ordinal: index + 1, days: MONTH_DAYS[index] })) };
  seasons = null;

  constructor(day) {
    this.days = { values: WEEKDAYS.map((name, index) => ({ name, ordinal: index + 1 })), daysPerYear: 365, ...day };
  }

  componentsToTime({ year = 0, day = 0, hour = 0, minute = 0, second = 0 }) {
    const { daysPerYear, hoursPerDay, minutesPerHour, secondsPerMinute } = this.days;
    return (((year * daysPerYear + day) * hoursPerDay + hour) * minutesPerHour + minute) * secondsPerMinute + second;
  }

  timeToComponents(time = 0) {
    const count = (unit) => Math.floor(time / this.componentsToTime({ [unit]: 1 }));
    const day = modulo(count("day"), this.days.daysPerYear);
    let [month, dayOfMonth] = [0, day];
    while (dayOfMonth >= MONTH_DAYS[month]) dayOfMonth -= MONTH_DAYS[month++];
    return {
      year: count("year"),
      day,
      hour: modulo(count("hour"), this.days.hoursPerDay),
      minute: modulo(count("minute"), this.days.minutesPerHour),
      second: modulo(time, this.days.secondsPerMinute),
      month,
      dayOfMonth,
      dayOfWeek: modulo(count("day"), WEEKDAYS.length),
      season: undefined,
      leapYear: false,
    };
  }

  isLeapYear() {
    return false;
  }

  format(time = game.time.worldTime, formatter = "timestamp", options = {}) {
    const components = typeof time === "number" ? this.timeToComponents(time) : time;
    if (typeof formatter === "function") return formatter(this, components, options);
    if (formatter !== "timestamp") notProvided(`The time formatter "${formatter}"`);
    const { year, month, dayOfMonth, hour, minute, second } = components;
    return `${pad(year, 4)}-${pad(month + 1)}-${pad(dayOfMonth + 1)} ${pad(hour)}:${pad(minute)}:${pad(second)}`;
  }
}

withMissing("game.time.calendar", Calendar.prototype, "add difference");
