import type { Option, Rules } from "../rules";
import { BONUS, PACE, routeField, turn } from "./common";

const TERRAINS: (Option & { add: number })[] = [
  { key: "plains", add: 12, marks: ["plains", "urban", "coast", "sea"] },
  { key: "desert", add: 12, marks: ["desert", "barrens"] },
  { key: "tundra", add: 12, marks: ["arctic"] },
  { key: "sparse-forest", add: 14, marks: ["light-woods"] },
  { key: "hills", add: 14, marks: ["hills"] },
  { key: "moor", add: 14, marks: ["moor"] },
  { key: "swamp", add: 15, marks: ["swamp"] },
  { key: "forest", add: 16, marks: ["forest", "wooded-hills"] },
  { key: "mountains", add: 16, marks: ["mountains"] },
  { key: "jungle", add: 16, marks: ["jungle"] },
  { key: "dense-forest", add: 18 },
];

/** A hexcrawl in four-hour watches, after The Alexandrian's. */
export const watches: Rules = {
  id: "watches",
  period: 4,
  searchHours: 4,
  pace: PACE,
  fields: [
    { kind: "choice", key: "terrain", initial: "plains", options: TERRAINS },
    routeField({}),
    { kind: "tick", key: "landmark", waives: { kind: "always" }, follows: ["landmark"] },
    BONUS,
  ],
  check: { die: 20, lostWhen: "below" },
  veer: { kind: "table", die: 10, changes: "never", rows: [turn(1, 4, -60), turn(5, 6, 0), turn(7, 10, 60)] },
  recheck: { onPass: "aware", onFail: "widen" },
  plot: {
    everyHours: 4,
    die: 20,
    bonus: ["bonus"],
    target: { field: "terrain", byOption: Object.fromEntries(TERRAINS.map(({ key, add }) => [key, add + 10])) },
  },
  encounters: { die: 12, hitWhen: "at-or-below", target: 1, everyHours: 4 },
};
