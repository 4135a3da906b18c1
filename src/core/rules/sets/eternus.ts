import type { Rules, Waiver } from "../rules";

const perfectLandmark: Waiver = { kind: "in-sight", field: "obscured", hiddenAt: 100 };

/** MFRPG (Eternus), Rules of Travel. docs/rules.md marks which numbers are our own rulings. */
export const eternus: Rules = {
  id: "eternus",
  period: 1,
  pace: { milesPerDay: 24, hoursPerDay: 8 },
  fields: [
    {
      kind: "choice",
      key: "route",
      initial: "none",
      options: [
        { key: "none", marks: ["delta"] },
        { key: "marked", waives: perfectLandmark, marks: ["road", "trail", "poor-trail", "river"] },
        { key: "close-landmark", waives: perfectLandmark },
        { key: "familiar", waives: perfectLandmark, marks: ["familiar"] },
        { key: "magic-map", waives: { kind: "in-range", field: "mapRange" } },
      ],
    },
    {
      kind: "choice",
      key: "setting",
      initial: "surface",
      options: [{ key: "surface" }, { key: "underground", hidesSky: true }, { key: "planar", hidesSky: true }],
    },
    {
      kind: "number",
      key: "quality",
      initial: 90,
      min: 0,
      max: 100,
      counts: "plus",
      quickChoices: [25, 50, 75, 90],
      follows: "landmark",
    },
    { kind: "number", key: "obscured", initial: 0, min: 0, max: 100, counts: "minus" },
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
  veer: { kind: "random", die: 8, changes: "each-period" },
  notice: { trigger: "landmark", die: 100, bonus: ["awareness"], target: 50 },
  plot: {
    everyHours: 1,
    die: 100,
    bonus: ["awareness"],
    target: { field: "setting", byOption: { surface: 50, underground: 70, planar: 90 } },
  },
  spells: true,
  mishaps: true,
};
