import type { Rules } from "./rules";

/** AD&D 2nd edition, Dungeon Master's Guide. docs/rules.md marks which numbers are our own rulings. */
export const adnd2e: Rules = {
  id: "adnd2e",
  period: "day",
  pace: { milesPerDay: 24, hoursPerDay: 10 },
  fields: [
    {
      kind: "choice",
      key: "terrain",
      initial: "level",
      options: {
        level: { add: 10, cost: 1 },
        rolling: { add: 20, cost: 2 },
        "lightly-wooded": { add: 30, cost: 2 },
        rough: { add: 40, cost: 3 },
        swamp: { add: 60, cost: 8 },
        mountainous: { add: 50, cost: 6 },
        "open-sea": { add: 20, cost: 1 },
        "thick-forest": { add: 70, cost: 4 },
        jungle: { add: 80, cost: 6 },
      },
    },
    {
      kind: "choice",
      key: "route",
      initial: "none",
      options: {
        none: {},
        "poor-trail": { add: -10, cost: 0.5 },
        delta: {},
        clear: { cost: 0.5, waives: { kind: "always" }, steadies: true },
      },
    },
    { kind: "tick", key: "featureless", effect: { add: 50 }, excludes: "landmark" },
    { kind: "tick", key: "darkness", effect: { add: 70 } },
    { kind: "tick", key: "overcast", effect: { add: 30 } },
    { kind: "tick", key: "fog", effect: { add: 30 } },
    { kind: "tick", key: "rain", effect: { add: 10 } },
    { kind: "tick", key: "navigator", effect: { add: -30 } },
    { kind: "tick", key: "landmark", effect: { add: -15 }, excludes: "featureless" },
    { kind: "tick", key: "directionSense", effect: { add: -5 } },
    { kind: "tick", key: "wandering", effect: { waives: { kind: "always" } } },
    { kind: "number", key: "guide", initial: 0, min: -100, max: 100, sign: 1 },
    { kind: "number", key: "directions", initial: 0, min: -100, max: 100, sign: 1 },
  ],
  check: { die: 100, lostWhen: "below" },
  veer: { kind: "drift", die: 6, stepDegrees: 15, limitDegrees: 45, outwardUpTo: 4 },
  wrongTurns: true,
  spells: false,
  causes: [],
};
