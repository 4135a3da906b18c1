import { isBlank, toNumber } from "../input/values";

// How a site is found. The GM says so in the flags of its map note or its journal page.

/** A landmark is seen from afar, an obvious site is met on entering its cell, and a hidden one takes a search. */
const FINDS = ["landmark", "obvious", "hidden"] as const;

export type Find = (typeof FINDS)[number];

/** What a note or a page says about its site. What it leaves out comes from the page that a note opens, or is the default. */
export interface FindMarks {
  find?: Find;
  /** How far off a landmark can be seen. */
  sightMiles?: number;
  /** From 1 to 100, as for a region. */
  landmarkQuality?: number;
}

/** What was read from the flags, and the keys of those that could not be. */
export interface ReadFindMarks {
  marks: FindMarks;
  unreadable: (keyof FindMarks)[];
}

/**
 * Reads the flags under `astray`. A macro or another module may write them, so a mark that is unknown counts as obvious,
 * and any other invalid value as missing.
 */
export function readFindMarks(flags: unknown): ReadFindMarks {
  const input: Partial<Record<keyof FindMarks, unknown>> = Object(flags);
  const [miles, quality] = [toNumber(input.sightMiles), toNumber(input.landmarkQuality)];
  const read: FindMarks = {
    find: FINDS.find((find) => typeof input.find === "string" && find === input.find.trim().toLowerCase()),
    sightMiles: miles >= 0 && Number.isFinite(miles) ? miles : undefined,
    landmarkQuality: Number.isInteger(quality) && quality >= 1 && quality <= 100 ? quality : undefined,
  };
  const keys = ["find", "sightMiles", "landmarkQuality"] as const;
  const unreadable = keys.filter((key) => read[key] === undefined && !isBlank(input[key]));
  return { marks: unreadable.includes("find") ? { ...read, find: "obvious" } : read, unreadable };
}
