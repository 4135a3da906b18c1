import type { CheckEvent, JourneyEvent } from "../../core/journey/events";
import type { Rules } from "../../core/rules/rules";
import { causeLabel } from "./labels";
import { heading, number, offset, signed, type Words } from "./words";

type Rolled = Pick<CheckEvent, "die" | "roll" | "by">;

function rolled(words: Words, { die, roll, by }: Rolled): string {
  const data = { die: String(die), roll: String(roll) };
  return by === "table" ? words.t("Event.rolledAtTable", data) : words.t("Event.rolled", data);
}

function describeCheck(words: Words, rules: Rules, check: CheckEvent): string {
  const result = check.lost ? words.t("Event.lost") : words.t("Event.onCourse");
  const target = number(words, check.target);
  if (check.by === "ruling") return words.t("Event.overruled", { result });
  if (check.roll === null) return words.t("Event.hopeless");
  return words.t(`Event.check.${rules.check.lostWhen}`, { roll: rolled(words, check), target, result });
}

export function describeEvent(words: Words, rules: Rules, event: JourneyEvent): string {
  switch (event.kind) {
    case "check":
      return describeCheck(words, rules, event);
    case "search": {
      if (event.roll === null) return words.t("Event.search.perfect");
      const data = { roll: rolled(words, event), target: number(words, event.target) };
      return event.located ? words.t("Event.search.located", data) : words.t("Event.search.missed", data);
    }
    case "awareness":
    case "plot": {
      const { bonus, target } = event;
      const roll = bonus === 0 ? rolled(words, event) : `${rolled(words, event)} ${signed(words, bonus)}`;
      const test =
        event.by === "ruling" ? words.t("Event.yourWord") : words.t("Event.test", { roll, target: `${target}` });
      return words.t(`Event.${event.kind}.${event.passed ? "passed" : "failed"}`, { test });
    }
    case "direction": {
      const way = event.veer === "offset" ? offset(words, event.degrees) : heading(words, event.degrees);
      return words.t(`Event.direction.${event.veer}`, { way, roll: rolled(words, event) });
    }
    case "waived":
      return words.t("Event.waived", { cause: causeLabel(words, rules, event) });
    case "restored":
      return words.t("Event.restored", { cause: causeLabel(words, rules, event) });
    case "verified":
      return event.onCourse ? words.t("Event.verified.yes") : words.t("Event.verified.no");
    case "stop":
      return words.t(`Stop.${event.stop}`);
    case "excused":
      return words.t("Event.excused");
    case "fork":
      return words.t("Event.fork");
  }
}
