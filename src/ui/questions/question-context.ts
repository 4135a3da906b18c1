import { isBlank } from "../../core/input/values";
import type { TableDice } from "../../core/journey/party";
import { playerRollCounts, type Question } from "../../core/journey/questions";
import { isTooLongToTravel } from "../../core/ledger/catch-up";
import { engineOf, entryAt } from "../../core/ledger/ledger";
import { rulesForOrder } from "../../core/ledger/record-terms";
import { hasStep, previewNextLeg } from "../../core/ledger/travel";
import { diceFor, DIE_KEYS, dieKeyOf, ROLLS } from "../../core/rolls/all-rolls";
import { waitingDie } from "../../core/rolls/pending-dice";
import { conditionsContext, type ConditionsContext } from "../forms/condition-fields";
import { dieField, menu, type FieldContext, type Values } from "../forms/fields";
import { dieNote, dieNoteIn } from "../rolls/die-note";
import type { JourneyView } from "../session";
import { counted, dateAndTime } from "../text/formatter";
import { fieldLabel } from "../text/labels";
import { awaitedPlayer } from "./awaited-player";
import { lapsedTicks } from "./lapsed-ticks";
import { askIfMarching } from "./marching-question";
import { conditionsFormOf, morningContext, type MorningContext } from "./morning";

/** A question that one journey has for the GM. */
export interface PendingQuestion extends JourneyView {
  question: Question;
  /** Whether the clock will move on once the question is answered. */
  startsTravel: boolean;
}

/** Returns a key that stays the same for as long as the same question is pending. */
export function identityOf({ ledger, question }: PendingQuestion): string {
  return `${ledger.id}/${question.kind}/${question.heldSince ?? question.time}/${question.kind === "roll" ? question.purpose : ""}/${question.isForPlayer ?? ""}`;
}

export type Reply =
  | "travelled"
  | "date-set"
  | "camp"
  | "secret"
  | "forPlayer"
  | "askAgain"
  | "reposition"
  | "cancelStep"
  | "marching"
  | "notMarching";

export interface QuestionContext {
  id: string;
  name: string;
  text: string;
  morning: MorningContext | null;
  conditions: ConditionsContext | null;
  fields: FieldContext[];
  /** The answers that take a single click. Pressing Enter picks none of them. */
  replies: { reply: Reply; label: string }[];
}

/** Returns how many marching days have begun since the question came up, or 0 if it is asked in advance. */
export function daysWaiting({ ledger, now, formatter, world, question }: PendingQuestion): number {
  if (now <= question.time) return 0;
  return Math.ceil((now - previewNextLeg(ledger, now, world).march.dayStart) / formatter.calendar.daySeconds);
}

/** Returns the key of `enterRolls` that the question's one die is for. */
export function dieKeyFor({ question }: PendingQuestion): keyof TableDice {
  return dieKeyOf(question.purpose ?? "check");
}

/** Returns the die that was entered earlier for the question's roll, as its input shows it. */
function enteredDie({ ledger, now, world, question }: PendingQuestion): string {
  const { party } = previewNextLeg(ledger, now, world);
  const die = waitingDie(party, question.purpose ?? "check", rulesForOrder(ledger, now, world));
  return die === undefined || die === "secret" ? "" : String(die);
}

/** Returns what the question's die must show. In the morning, that goes by the conditions in `values`. */
export function questionDieNote(pending: PendingQuestion, values: Values): string {
  const { ledger, now, formatter, world, question } = pending;
  const { purpose = "check" } = question;
  if (question.kind === "conditions") return dieNoteIn(conditionsFormOf(pending, values), purpose, values);
  return dieNote(formatter, rulesForOrder(ledger, now, world), purpose, previewNextLeg(ledger, now, world).party);
}

/** Returns the roll that the GM typed, as the API takes it. Clearing an entered die has it rolled in secret. */
export function diceFrom(
  pending: PendingQuestion,
  values: Values,
): Partial<Record<keyof TableDice, unknown>> | undefined {
  const die = values[`${pending.ledger.id}.die`];
  const entered = enteredDie(pending);
  if (die === undefined || die === entered || (isBlank(die) && !entered)) return undefined;
  return { [dieKeyFor(pending)]: isBlank(die) ? "secret" : die };
}

function dieInput(pending: PendingQuestion, values: Values): FieldContext {
  const { ledger, now, formatter, world } = pending;
  const name = `${ledger.id}.die`;
  const rules = rulesForOrder(ledger, now, world);
  const dice = diceFor(dieKeyFor(pending), rules) ?? rules.check;
  return {
    ...dieField(formatter, name, formatter.t("Question.die"), dice, questionDieNote(pending, values)),
    refusedAs: DIE_KEYS.filter((key) => ROLLS[key].question).join(" "),
    value: String(values[name] ?? enteredDie(pending)),
  };
}

function conditionsQuestion(pending: PendingQuestion, typed: Values): Partial<QuestionContext> {
  const { ledger, formatter, question } = pending;
  const form = conditionsFormOf(pending, typed);
  const lapsed = lapsedTicks(ledger, question.time, form);
  // A tick with no `.own` value follows the weather again, if it can.
  const values = { ...Object.fromEntries(lapsed.map((key) => [form.prefix + key, false])), ...typed };
  const cleared = formatter.list(lapsed.map((key) => fieldLabel(formatter, form.rules, key)));
  const { purpose = "check" } = question;
  const days = daysWaiting(pending);
  const data = { date: formatter.date(question.time) };
  const text = counted(formatter, "Question.days", Math.max(days, 1), data);
  const [covers, stopAsking] = [`${ledger.id}.covers`, `${ledger.id}.stopAsking`];
  const scopes: [string, string][] = [
    ["all", counted(formatter, "Question.covers.all", days)],
    ["first", formatter.t("Question.covers.first", data)],
  ];
  return {
    text: cleared ? `${text} ${formatter.t("Question.lapsed", { conditions: cleared })}` : text,
    conditions: conditionsContext(form, values),
    fields: [
      ...(days > 1
        ? [{ name: covers, label: formatter.t("Question.covers.label"), options: menu(scopes, values[covers]) }]
        : []),
      {
        ...dieInput(pending, values),
        hint: formatter.t("Question.dieHint"),
        aside: purpose === "check" ? "" : formatter.t(`Question.dieFor.${purpose}`),
      },
      {
        name: stopAsking,
        label: formatter.t("Question.stopAsking"),
        isTick: true,
        checked: values[stopAsking] === true,
      },
    ],
  };
}

function describeWaitForPlayer(pending: PendingQuestion): string {
  const { ledger, now, formatter, world, question } = pending;
  const wait = formatter.t("Question.player", {
    ...awaitedPlayer(pending),
    moment: dateAndTime(formatter, question.time),
  });
  const counts = playerRollCounts(previewNextLeg(ledger, now, world), engineOf(ledger, world, question.time));
  return counts ? wait : `${wait} ${formatter.t("Question.playerUnused")}`;
}

/** Whether the dialog's Accept button answers a question. The others have only their own buttons. */
export function hasFields({ question }: PendingQuestion): boolean {
  return question.kind !== "jump" && question.kind !== "marching" && !question.isForPlayer;
}

/** `values` are those that the GM has changed. */
export function questionContext(pending: PendingQuestion, values: Values): QuestionContext {
  const { ledger, now, formatter, world, question } = pending;
  const replyButtons = (...replies: Reply[]): QuestionContext["replies"] =>
    replies.map((reply) => ({ reply, label: formatter.t(`Question.reply.${reply}`) }));
  const defaults = {
    id: ledger.id,
    name: entryAt(ledger).party.plan.name,
    text: "",
    morning: null,
    conditions: null,
    fields: [],
  };
  const since = { moment: dateAndTime(formatter, question.time) };
  switch (question.kind) {
    case "conditions":
      return {
        ...defaults,
        ...conditionsQuestion(pending, values),
        morning: morningContext(pending, values),
        replies: [
          ...(hasStep(ledger, now) ? replyButtons("reposition", "cancelStep") : []),
          ...(entryAt(ledger).party.halt ? [] : replyButtons("camp")),
        ],
      };
    case "roll":
      if (question.isForPlayer)
        return { ...defaults, text: describeWaitForPlayer(pending), replies: replyButtons("forPlayer", "askAgain") };
      return {
        ...defaults,
        text: formatter.t(`Question.roll.${question.purpose ?? "check"}`, since),
        fields: [dieInput(pending, values)],
        replies: replyButtons("secret"),
      };
    case "marching":
      return { ...defaults, text: askIfMarching(pending), replies: replyButtons("notMarching", "marching") };
    case "jump": {
      const days = Math.floor((now - question.time) / formatter.calendar.daySeconds);
      const tooLong = isTooLongToTravel(ledger, now, world);
      const asked =
        days > 0 ? counted(formatter, "Question.jump", days, since) : formatter.t("Question.shortJump", since);
      const text = tooLong ? formatter.t("Question.longJump", since) : asked;
      return {
        ...defaults,
        text,
        replies: tooLong ? replyButtons("date-set") : replyButtons("travelled", "date-set", "camp"),
      };
    }
  }
}
