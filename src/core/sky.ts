export type Weather = "darkness" | "rain" | "fog" | "overcast";

/** The weather that is in force, and who says so. */
export type WeatherReport = Partial<Record<Weather, "scene" | "calendaria">>;

/** World times, on one local day. They are equal on a day without sun. */
export interface Daylight {
  sunrise: number;
  sunset: number;
}

/** World time that passed in combat or in a rest. */
export interface Pause {
  from: number;
  until: number;
}

/** The weather that a journey marched in, from the end of the spell before. */
export interface Spell {
  until: number;
  weather: WeatherReport;
}
