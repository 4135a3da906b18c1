import { rowRead } from "../../core/checks/veer-roll";
import { diceName } from "../../core/dice";
import type { RollEvent } from "../../core/journey/events";
import type { Entry } from "../../core/ledger/ledger";
import type { DiceEvent, RollKind, RollOf } from "../../core/rolls/all-rolls";
import type { Rules } from "../../core/rules/rules";
import { lengthInCells } from "../text/cell-text";
import { describeAdditions } from "../text/describe-additions";
import { diceText, number, type Formatter } from "../text/formatter";
import { rowNote } from "../text/labels";
import {
  describeCheck,
  describeDirection,
  describePace,
  describeRoll,
  describeSearch,
  describeTest,
} from "./describe-roll";
import { checkCells, testCells, testColumns, type Cells } from "./roll-cells";

/** How one kind of roll is shown. */
export interface RollView<Event> {
  /** The sentence for the log and the unfolded card. */
  describe(formatter: Formatter, rules: Rules, event: Event): string;
  /** What the folded card must say of the roll, if anything. */
  notice?(formatter: Formatter, entry: Entry, event: Event): string | undefined;
  /** The roll in its period's row, on a card that covers several periods. */
  row?: {
    text(formatter: Formatter, event: Event): string;
    /** Whether that text makes the sentence needless. */
    saysAll(event: Event): boolean;
    /** Whether the row gives the time of day, even under rules with one check a day. */
    isTimed?: boolean;
  };
  /** The CSV columns that the kind adds, by the index in the file of the first of each run. */
  columns?: Record<number, string[]>;
  cells?(formatter: Formatter, event: Event): Cells;
}

function totalAndTarget(
  formatter: Formatter,
  roll: number | null,
  bonus: number,
  target: number,
): Record<string, string> {
  return { roll: roll === null ? "–" : number(formatter, roll + bonus), target: number(formatter, target) };
}

const CHECK_ROW: NonNullable<RollView<RollEvent>["row"]> = {
  text: (formatter, { kind, roll, bonus, target }) =>
    formatter.t(`Card.roll.${kind}`, totalAndTarget(formatter, roll, bonus, target)),
  saysAll: ({ roll, by }) => roll !== null && by !== "ruling",
};

/** The form for entering dice has its fields in this order. */
export const ROLL_VIEWS: { [Kind in RollKind]: RollView<RollOf<Kind>> } = {
  check: {
    describe(formatter, rules, event) {
      const sentence = describeCheck(formatter, rules, event);
      return event.added ? `${sentence} ${describeAdditions(formatter, event.added)}` : sentence;
    },
    notice(formatter, { party }, { added }) {
      // Only the GM can tell whether a player has earned what they added.
      if (added) return describeAdditions(formatter, added);
      const isBonusStale = Object.values(party.observed).some(({ source }) => source === "last-known");
      return isBonusStale ? formatter.t("Card.staleBonus") : undefined;
    },
    row: CHECK_ROW,
    columns: { 5: ["target", "roll"], 15: ["bonus", "total", "result", "attempt"], 36: ["added", "addedValue"] },
    cells: checkCells,
  },
  direction: {
    describe: (formatter, rules, event) =>
      [describeDirection(formatter, rules, event), rowNote(formatter, rules, rowRead(rules, event)) ?? ""]
        .join(" ")
        .trim(),
    notice: (formatter, { rules }, event) => rowNote(formatter, rules, rowRead(rules, event)),
    columns: { 19: ["direction"] },
    cells: (_formatter, { roll }) => ({ direction: roll }),
  },
  pace: {
    describe: describePace,
    notice(formatter, { rules }, { cells }) {
      if (cells === 0) return undefined;
      const distance = lengthInCells(formatter, Math.abs(cells) * (rules.cellMiles ?? 0));
      return formatter.t(cells > 0 ? "Card.paceGains" : "Card.paceCosts", { distance });
    },
  },
  search: { describe: describeSearch, row: CHECK_ROW, columns: { 21: testColumns("search") }, cells: testCells },
  awareness: {
    describe: describeTest,
    row: {
      text: (formatter, { roll, bonus, target }) =>
        roll ? formatter.t("Card.roll.notice", totalAndTarget(formatter, roll, bonus, target)) : "",
      saysAll: ({ roll, place }) => Boolean(roll) && !place,
    },
    columns: { 26: testColumns("awareness") },
    cells: testCells,
  },
  plot: {
    describe: describeTest,
    row: {
      text: (formatter, { roll, bonus, target }) =>
        roll ? formatter.t("Card.roll.plot", totalAndTarget(formatter, roll, bonus, target)) : "",
      saysAll: () => false,
    },
    columns: { 31: testColumns("plot") },
    cells: testCells,
  },
  retry: {
    describe: (formatter, rules, event) =>
      formatter.t("Event.retry", { sentence: describeCheck(formatter, rules, event) }),
    row: { ...CHECK_ROW, isTimed: true },
    cells: checkCells,
  },
  delay: {
    describe: (formatter, _rules, { roll, die }) =>
      formatter.t("Event.delay", { hours: number(formatter, roll), dice: diceText(formatter, diceName(die)) }),
    columns: { 20: ["delay"] },
    cells: (_formatter, { roll }) => ({ delay: roll }),
  },
  encounter: {
    describe: (formatter, _rules, { die, roll, target, hitWhen, hit, by }) =>
      formatter.t(by === "ruling" ? "Encounter.ruled" : `Encounter.check.${hitWhen}`, {
        roll: describeRoll(formatter, { die, roll, by: by === "table" ? by : "secret" }),
        target: number(formatter, target),
        result: formatter.t(hit ? "Encounter.title" : "Encounter.none"),
      }),
    columns: { 42: ["encounterRoll", "encounterTarget", "encounter"] },
    cells: (formatter, { roll, target, hit }) => ({
      encounterRoll: roll,
      encounterTarget: target,
      encounter: formatter.t(hit ? "Encounter.title" : "Encounter.none"),
    }),
  },
};

export function viewOf({ kind }: DiceEvent): RollView<DiceEvent> {
  return ROLL_VIEWS[kind];
}
