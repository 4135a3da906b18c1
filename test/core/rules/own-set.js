/** Daily, lost on 1–2 on a d10 in hills, 60° left or right. */
export const house = (changes) => ({
  id: "house",
  label: "Hausregeln für Zoë",
  period: "day",
  pace: { milesPerDay: 24, hoursPerDay: 8 },
  fields: [
    {
      kind: "choice",
      key: "terrain",
      label: "Terrain",
      initial: "plains",
      options: [
        { key: "plains", label: "Plains", add: 1 },
        { key: "hills", label: "Hills", add: 2 },
      ],
    },
    { kind: "tick", key: "map", label: "Map", advantage: true },
    { kind: "number", key: "extra", label: "Extra", initial: 0, min: -100, max: 10000, counts: "plus" },
  ],
  check: { die: 10, lostWhen: "at-or-below" },
  veer: { kind: "drift", die: 6, changes: "never", stepDegrees: 60, limitDegrees: 60, outwardUpTo: 4 },
  ...changes,
});
