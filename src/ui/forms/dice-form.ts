import { isBlank } from "../../core/input/values";
import { entryAt } from "../../core/ledger/ledger";
import { latestCheck, overrulableRolls, type RecordedRoll } from "../../core/ledger/recorded-rolls";
import { NO_IMPACT } from "../../core/ledger/review";
import { valueAt } from "../../core/ledger/terms";
import { Refusal } from "../../core/refusal";
import { CHECK_KINDS, FACE_KINDS } from "../../core/rolls/all-rolls";
import { orderSender } from "../commands/order-commands";
import { sendReviewed } from "../commands/reviewed-orders";
import type { JourneyView, Session } from "../session";
import { describeEvent } from "../text/describe-event";
import { dateAndTime, type Formatter } from "../text/formatter";
import { dieField, type Values } from "./fields";
import { menuForm, type MenuChoice } from "./menu-form";
import type { OrderForm } from "./order-dialog";
import { orderForm } from "./order-forms";

/**
 * The form that changes one of the latest rolls, or takes dice for the next. It is about the rolls that it opened with,
 * however far the clock moves meanwhile.
 */
export function diceForm(session: Session, view: JourneyView, icon: string): OrderForm {
  const { ledger, now, formatter } = view;
  const { t } = formatter;
  const latest = overrulableRolls(ledger, now).map((roll, index) => ({
    value: String(index),
    label: t("Sourced", { label: t(`Form.overrule.kind.${roll.kind}`), source: dateAndTime(formatter, roll.time) }),
    form: correctionForm(session, view, roll),
  }));
  const next = orderForm("enterRolls", view, orderSender(session, view, "enterRolls"));
  return menuForm(
    { id: `dice-${ledger.id}`, title: t("Command.dice.title"), icon, label: t("Form.dice.which"), startsInField: true },
    [...latest, { value: "enterRolls", label: t("Form.dice.next"), form: next }],
  );
}

/** Overrules a roll or, if it is the latest check and had a die, rolls it again. */
function correctionForm(session: Session, view: JourneyView, roll: RecordedRoll): MenuChoice["form"] {
  const { ledger, now, formatter } = view;
  const { t } = formatter;
  const check = latestCheck(ledger, now);
  const canReroll = check?.index === roll.index && check.kind === roll.kind && roll.roll !== null;
  const seen = { accepted: NO_IMPACT, lineCount: ledger.lines.length, roll: { kind: roll.kind, index: roll.index } };
  const die = { ...dieField(formatter, "roll", t("Form.overrule.roll"), roll), refusedAs: FACE_KINDS.join(" ") };
  return {
    name: entryAt(ledger, now).party.plan.name,
    text: t(`Form.overrule.${FACE_KINDS.includes(roll.kind) ? roll.kind : "was"}`, {
      moment: dateAndTime(formatter, roll.time),
      check: describeEvent(formatter, valueAt(ledger.terms.rules, roll.time) ?? ledger.rules, roll),
      opposite: opposite(formatter, roll),
    }),
    fields: roll.roll === null && !FACE_KINDS.includes(roll.kind) ? [] : [die],
    buttons: [
      { label: t("Form.dice.overrule") },
      ...(canReroll ? [{ label: t("Form.dice.reroll"), choice: "reroll" }] : []),
    ],
    submit: (values, choice) =>
      sendReviewed(session, ledger.id, roll.time, seen, (options) =>
        choice === "reroll"
          ? session.api.reroll(ledger.id, options)
          : session.api.overrule(ledger.id, rulingFrom(roll, values), options),
      ),
  };
}

/** Returns the input of the Overrule order. With no die typed, it reverses the roll's outcome. */
function rulingFrom(roll: RecordedRoll, { roll: typed }: Values): unknown {
  if (!FACE_KINDS.includes(roll.kind)) return isBlank(typed) ? { lost: !isFailure(roll) } : { roll: typed };
  if (roll.kind === "encounter" && isBlank(typed)) return { encounter: !roll.hit };
  if (isBlank(typed)) throw new Refusal("empty", { field: "roll" });
  return { [roll.kind]: typed };
}

function isFailure(roll: RecordedRoll): boolean {
  return "passed" in roll ? !roll.passed : "lost" in roll && roll.lost;
}

/** Returns the outcome that reversing a roll gives. */
function opposite({ t }: Formatter, roll: RecordedRoll): string {
  if (roll.kind === "encounter") return t(roll.hit ? "Encounter.none" : "Encounter.title");
  if (CHECK_KINDS.includes(roll.kind)) return isFailure(roll) ? t("Event.onCourse") : t("Event.lost");
  return isFailure(roll) ? t("Verdict.pass") : t("Verdict.fail");
}
