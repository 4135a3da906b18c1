import type { TimeOfDay } from "./adapters/adapter";

// The parts of other packages that Astray reads. Their answers are checked where they are used.

interface CalendariaGlobal {
  api: {
    getActiveCalendar(): Record<"sunrise" | "sunset", (time: number, zone: Zone | null) => number> | null;
    timestampToDate(time: number): object | null;
    formatDate(date: object | null, preset: string): string;
    getCurrentWeather(zoneId?: string): { id: string; precipitation?: { type: string | null } } | null;
  };
  managers?: { WeatherManager: { getActiveZone(zoneId: null, scene: Scene | null | undefined): Zone | null } };
}

interface Zone {
  id: string;
}

interface SimpleCalendarGlobal {
  api: {
    timestampToDate(
      time: number,
    ): TimeOfDay & Record<"sunrise" | "midday" | "sunset", number> & { display: { date: string } };
    getTimeConfiguration(): Record<"hoursInDay" | "minutesInHour" | "secondsInMinute", number>;
    getCurrentCalendar?(): { general: { gameWorldTimeIntegration: string }; months: { numberOfDays: number }[] };
  };
}

export interface SeasonsStarsDate {
  time: TimeOfDay;
  toShortString(): string;
}

interface SeasonsStarsGlobal {
  api?: {
    worldTimeToDate(time: number): SeasonsStarsDate;
    getSunriseSunset(date: SeasonsStarsDate): { sunrise: number; sunset: number };
  };
  manager: { getActiveEngine(): { worldTimeToDate(time: number, worldCreated: number): SeasonsStarsDate } };
  compatibilityManager?: { getSystemData(system: string, key: "worldCreationTimestamp"): number | null };
}

interface LuxonDate extends TimeOfDay {
  isValid: boolean;
  millisecond: number;
  day: number;
  year: number;
  monthLong: string;
  plus(duration: { seconds: number }): LuxonDate;
  setLocale(locale: string): LuxonDate;
}

interface Pf2eGlobal {
  worldClock?: { worldTime: LuxonDate; year: number; dateTheme: string };
  settings?: {
    worldClock?: { syncDarkness: boolean } & Partial<Record<"dawnTime" | "duskTime", Omit<TimeOfDay, "second">>>;
  };
}

export interface RestConfig {
  advanceTime?: boolean;
  /** Minutes. */
  duration?: number;
}

declare global {
  var CALENDARIA: CalendariaGlobal | undefined;
  var SimpleCalendar: SimpleCalendarGlobal | undefined;
  interface ReadyGame {
    pf2e?: Pf2eGlobal;
    seasonsStars?: SeasonsStarsGlobal;
  }
  namespace CONFIG.Time {
    interface formatters {
      /** Only on dnd5e's calendars. */
      formatMonthDayYear: typeof foundry.data.CalendarData.formatTimestamp;
    }
  }
  interface CONFIG {
    PF2E?: { worldClock: { AR: { Months: Record<string, string> } } };
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dnd5e.calendarConfig": { enabled: boolean };
    "dnd5e.rulesVersion": string;
  }
  namespace Hooks {
    interface HookConfig {
      "dnd5e.shortRest": (actor: unknown, config: RestConfig) => void;
      "dnd5e.longRest": (actor: unknown, config: RestConfig) => void;
      "pf2e.restForTheNight": () => void;
      pf1ActorRest: () => void;
      "calendaria.ready": () => void;
      "calendaria.calendarSwitched": () => void;
      "calendaria.remoteCalendarSwitch": () => void;
      "simple-calendar-ready": () => void;
      "seasons-stars:ready": () => void;
      "seasons-stars:calendarChanged": () => void;
    }
  }
}
