import { isBlank } from "../../core/input/values";
import { overrulableRolls, type RecordedRoll } from "../../core/ledger/recorded-rolls";
import { valueAt } from "../../core/ledger/terms";
import { Refusal } from "../../core/refusal";
import { CHECK_KINDS, FACE_KINDS } from "../../core/rolls/all-rolls";
import { describeEvent } from "../text/describe-event";
import { dateAndTime, type Formatter } from "../text/formatter";
import { dieField, menu, type Values } from "./fields";
import type { FormBuilder } from "./order-dialog";

// The form of the Overrule order. It is about the rolls that it opened with, however far the clock moves meanwhile.

export const overruleForm: FormBuilder = (formatter, _party, _rules, { ledger, now }) => {
  const rolls = overrulableRolls(ledger, now);
  const [first] = rolls;
  if (!first) throw new Refusal("noCheck");
  const chosen = (values: Values): RecordedRoll => rolls[Number(values.which)] ?? first;
  const describe = (roll: RecordedRoll): string =>
    formatter.t(`Form.overrule.${FACE_KINDS.includes(roll.kind) ? roll.kind : "was"}`, {
      moment: dateAndTime(formatter, roll.time),
      check: describeEvent(formatter, valueAt(ledger.terms.rules, roll.time) ?? ledger.rules, roll),
      opposite: opposite(formatter, roll),
    });
  const choices = rolls.map((roll, index): [string, string] => [
    String(index),
    formatter.t("Labelled", {
      label: formatter.t(`Form.overrule.kind.${roll.kind}`),
      value: dateAndTime(formatter, roll.time),
    }),
  ]);
  const die = {
    ...dieField(formatter, "roll", formatter.t("Form.overrule.roll"), first),
    refusedAs: FACE_KINDS.join(" "),
  };
  return {
    text: describe(first),
    fields:
      rolls.length > 1
        ? [
            { name: "which", label: formatter.t("Form.overrule.which"), options: menu(choices, "0") },
            { ...die, placeholder: "" },
          ]
        : first.roll === null
          ? []
          : [die],
    notes: rolls.slice(1).map(describe),
    roll: chosen,
    value(values) {
      const roll = chosen(values);
      if (!FACE_KINDS.includes(roll.kind))
        return isBlank(values.roll) ? { lost: !isFailure(roll) } : { roll: values.roll };
      if (roll.kind === "encounter" && isBlank(values.roll)) return { encounter: !roll.hit };
      if (isBlank(values.roll)) throw new Refusal("empty", { field: "roll" });
      return { [roll.kind]: values.roll };
    },
  };
};

function isFailure(roll: RecordedRoll): boolean {
  return "passed" in roll ? !roll.passed : "lost" in roll && roll.lost;
}

/** Returns the outcome that reversing a roll gives. */
function opposite({ t }: Formatter, roll: RecordedRoll): string {
  if (roll.kind === "encounter") return t(roll.hit ? "Encounter.none" : "Encounter.title");
  if (CHECK_KINDS.includes(roll.kind)) return isFailure(roll) ? t("Event.onCourse") : t("Event.lost");
  return isFailure(roll) ? t("Verdict.pass") : t("Verdict.fail");
}
