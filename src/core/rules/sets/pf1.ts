import type { Rules } from "../rules";
import { BONUS, PACE, routeField } from "./common";

/** Pathfinder, first edition. */
export const pf1: Rules = {
  id: "pf1",
  period: 1,
  pace: PACE,
  fields: [
    {
      kind: "choice",
      key: "terrain",
      initial: "hills",
      options: [
        { key: "urban", add: 8, searchHours: 8, marks: ["urban"] },
        { key: "moor", add: 10, cost: 4 / 3, searchHours: 16, marks: ["moor", "swamp"] },
        { key: "hills", add: 10, cost: 2, searchHours: 8, marks: ["hills", "barrens"] },
        { key: "mountains", add: 12, cost: 2, searchHours: 24, marks: ["mountains"] },
        { key: "desert", add: 14, cost: 2, searchHours: 16, marks: ["desert"] },
        { key: "plains", add: 14, cost: 4 / 3, searchHours: 8, marks: ["plains", "arctic"] },
        {
          key: "forest",
          add: 16,
          cost: 2,
          searchHours: 16,
          marks: ["light-woods", "wooded-hills", "forest", "jungle"],
        },
        { key: "sea", add: 18, searchHours: 8, marks: ["sea", "coast"] },
      ],
    },
    routeField({ ownPace: true }),
    { kind: "tick", key: "poorVisibility", bonus: -4, follows: ["darkness", "fog"], oneDay: true },
    { kind: "tick", key: "map", bonus: 4 },
    BONUS,
  ],
  check: { die: 20, lostWhen: "below" },
  veer: { kind: "random", die: 8, changes: "each-period" },
  notice: { trigger: "period", die: 20, bonus: ["bonus"], target: 20, perHourLost: -1 },
  plot: { everyHours: 1, die: 20, bonus: ["bonus"], target: 15, perHourLost: 2 },
  encounters: { die: 100, hitWhen: "at-or-below", target: 20, times: [6, 12, 18, 0] },
};
