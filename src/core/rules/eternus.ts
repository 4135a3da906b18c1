import type { Effect, Rules } from "./rules";

const perfectLandmark: Effect = { waives: { kind: "in-sight", field: "obscured", hiddenAt: 100 } };

/** MFRPG (Eternus), Rules of Travel. docs/rules.md marks which numbers are our own rulings. */
export const eternus: Rules = {
  id: "eternus",
  period: "hour",
  pace: { milesPerDay: 24, hoursPerDay: 8 },
  fields: [
    {
      kind: "choice",
      key: "route",
      initial: "none",
      options: {
        none: {},
        marked: perfectLandmark,
        "close-landmark": perfectLandmark,
        familiar: perfectLandmark,
        "magic-map": { waives: { kind: "in-range", field: "mapRange" } },
      },
    },
    { kind: "choice", key: "setting", initial: "surface", options: { surface: {}, underground: {}, planar: {} } },
    { kind: "number", key: "quality", initial: 90, min: 0, max: 100, sign: 1, quickChoices: [25, 50, 75, 90] },
    { kind: "number", key: "obscured", initial: 0, min: 0, max: 100, sign: -1 },
    { kind: "number", key: "awareness", initial: 0, min: -100, max: 100 },
    {
      kind: "number",
      key: "mapRange",
      initial: null,
      min: 0,
      max: 100_000,
      miles: true,
      shownWith: { field: "route", option: "magic-map" },
    },
  ],
  check: { die: 100, lostWhen: "above", hopelessAt: 0 },
  veer: { kind: "random", die: 8 },
  notice: { die: 100, bonus: "awareness", target: 50 },
  plot: {
    die: 100,
    bonus: "awareness",
    target: { field: "setting", byOption: { surface: 50, underground: 70, planar: 90 } },
    everyHours: 1,
  },
  wrongTurns: false,
  spells: true,
  causes: ["teleport", "fall", "magic"],
};
