import { defineRoll } from "./define-roll";
import { CHECK_FIELDS, DIE_FIELDS, TEST_FIELDS } from "./roll-fields";

// The rolls by which a lost party finds its way again.

/** The search for a landmark, which must succeed before the party can notice that it is lost. */
export const searchRoll = defineRoll({
  kind: "search",
  fields: CHECK_FIELDS,
  against: "check",
  entry: {
    dice: ({ notice, check }) => (notice?.trigger === "landmark" ? check : undefined),
    takesCheckDie: () => true,
  },
  question: "period",
  usesPeriodDie: ({ isUnaware, seesLandmark }, { notice }) =>
    isUnaware && notice?.trigger === "landmark" && !seesLandmark,
  overrule: "outcome",
});

/** The test to notice being lost. */
export const awarenessRoll = defineRoll({
  kind: "awareness",
  fields: TEST_FIELDS,
  against: "notice",
  entry: {
    dice: ({ notice }) => notice && { die: notice.die },
    takesVerdict: true,
    takesCheckDie: ({ notice, check }) =>
      notice?.trigger === "period" && notice.die === check.die && (check.count ?? 1) === 1,
  },
  question: "period",
  usesPeriodDie: ({ isUnaware }, { notice }) => isUnaware && notice !== undefined,
  overrule: "outcome",
});

/** The test to plot a new course. If an order makes it, that order takes its die, and is undone to take it back. */
export const plotRoll = defineRoll({
  kind: "plot",
  fields: TEST_FIELDS,
  against: "plot",
  entry: { dice: ({ plot }) => plot && { die: plot.die }, takesVerdict: true },
  question: "own",
  usesPeriodDie: ({ isAboutToPlot }) => isAboutToPlot,
  overrule: "outcome",
});

/** A new try at the check. */
export const retryRoll = defineRoll({
  kind: "retry",
  fields: CHECK_FIELDS,
  against: "check",
  entry: null,
  question: "own",
  usesPeriodDie: ({ isAstray }, { retry }) => isAstray && retry !== undefined,
  overrule: "outcome",
  decidesLost: true,
});

/** The hours until that try. */
export const delayRoll = defineRoll({
  kind: "delay",
  fields: DIE_FIELDS,
  entry: { dice: ({ retry }) => retry && { die: retry.hoursDie } },
  question: "own",
  overrule: "face",
});
