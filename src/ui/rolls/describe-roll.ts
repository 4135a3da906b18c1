import { rowRead } from "../../core/checks/veer-roll";
import { diceName } from "../../core/dice";
import type { RollEvent, TestEvent } from "../../core/journey/events";
import type { RollOf } from "../../core/rolls/all-rolls";
import type { Rules } from "../../core/rules/rules";
import { lengthInCells } from "../text/cell-text";
import { heading, veerText } from "../text/directions";
import { diceText, number, percent, signed, type Formatter } from "../text/formatter";

// The longer sentences of roll-views.ts.

type Rolled = Pick<RollEvent, "die" | "roll" | "by"> & { count?: number; bonus?: number };

/** Describes a roll, such as "d20: 14 +3". */
export function describeRoll(formatter: Formatter, { die, count, roll, bonus, by }: Rolled): string {
  const data = {
    dice: diceText(formatter, diceName(die, count)),
    roll: number(formatter, roll ?? 0) + (bonus ? ` ${signed(formatter, bonus)}` : ""),
  };
  if (by === "player") return formatter.t("Event.rolledByPlayer", data);
  return by === "table" ? formatter.t("Event.rolledAtTable", data) : formatter.t("Event.rolled", data);
}

export function describeCheck(formatter: Formatter, rules: Rules, check: RollEvent): string {
  const result = check.lost ? formatter.t("Event.lost") : formatter.t("Event.onCourse");
  if (check.by === "ruling") return formatter.t("Event.overruled", { result });
  if (check.roll === null) return check.lost ? formatter.t("Event.hopeless") : formatter.t("Event.noRoll");
  const data = { roll: describeRoll(formatter, check), target: number(formatter, check.target) };
  if (check.whileLost) return formatter.t(check.lost ? "Event.recheck.failed" : "Event.recheck.passed", data);
  return formatter.t(`Event.check.${rules.check.lostWhen}.${check.lost ? "lost" : "safe"}`, data);
}

export function describeTest(formatter: Formatter, _rules: Rules, event: TestEvent): string {
  const data = { roll: describeRoll(formatter, event), target: number(formatter, event.target) };
  const test = event.by === "ruling" ? formatter.t("Event.yourWord") : formatter.t("Event.test", data);
  const sentence = formatter.t(`Event.${event.kind}.${event.passed ? "passed" : "failed"}`, { test });
  return event.place ? formatter.t("Event.sighted", { place: event.place, sentence }) : sentence;
}

export function describeDirection(formatter: Formatter, rules: Rules, event: RollOf<"direction">): string {
  const { veer, degrees, progress } = event;
  const roll = describeRoll(formatter, event);
  if (progress) return formatter.t("Event.direction.slow", { roll, share: percent(formatter, progress) });
  if (progress === 0)
    return formatter.t(rowRead(rules, event)?.kind === "circle" ? "Event.direction.circle" : "Event.direction.waste", {
      roll,
    });
  if (veer === "heading") return formatter.t("Event.direction.heading", { roll, way: heading(formatter, degrees) });
  if (degrees === 0) return formatter.t("Event.direction.straight", { roll });
  if (Math.abs(degrees) === 180) return formatter.t("Event.direction.opposite", { roll });
  return formatter.t("Event.direction.offset", { roll, way: veerText(formatter, degrees) });
}

export function describeSearch(formatter: Formatter, _rules: Rules, event: RollOf<"search">): string {
  if (event.by === "ruling") return formatter.t(event.lost ? "Event.search.ruledMissed" : "Event.search.ruledLocated");
  if (event.roll === null) return formatter.t("Event.search.perfect");
  const data = { roll: describeRoll(formatter, event), target: number(formatter, event.target) };
  return event.lost ? formatter.t("Event.search.missed", data) : formatter.t("Event.search.located", data);
}

export function describePace(formatter: Formatter, rules: Rules, event: RollOf<"pace">): string {
  const change = event.cells === 0 ? "same" : event.cells > 0 ? "more" : "less";
  const miles = Math.abs(event.cells) * (rules.cellMiles ?? 0);
  return formatter.t(`Event.pace.${change}`, {
    roll: describeRoll(formatter, event),
    distance: lengthInCells(formatter, miles),
  });
}
