import { walk } from "../../core/geometry";
import { withGridDie } from "../../core/input/rolls";
import { isBlank, readHeading, readNumber } from "../../core/input/values";
import { rulesForOrder } from "../../core/ledger/record-terms";
import type { RecordedRoll } from "../../core/ledger/recorded-rolls";
import { previewNextLeg } from "../../core/ledger/travel";
import { partyAtTime } from "../../core/ledger/whereabouts";
import { ORDERS, type ButtonOrderKind } from "../../core/orders/all-orders";
import { MISHAPS } from "../../core/orders/ruling-orders";
import { diceFor, DIE_KEYS } from "../../core/rolls/all-rolls";
import { directionDice } from "../../core/rolls/course-rolls";
import { tablesOf } from "../../core/rules/features";
import type { Rules } from "../../core/rules/rules";
import { dieNote, dieNoteAhead } from "../rolls/die-note";
import { ROLL_VIEWS } from "../rolls/roll-views";
import type { JourneyView } from "../session";
import { fogTick, switchOffFog } from "../sketch/fog-fields";
import { cellsMovedBy } from "../text/cell-text";
import { dateAndTime, heading, type Formatter } from "../text/formatter";
import { conditionsContext, conditionsOrderFrom, outlookContext } from "./condition-fields";
import { headingTyped } from "./course-fields";
import { courseForm } from "./course-form";
import {
  changedValues,
  dieField,
  differs,
  menu,
  milesTyped,
  roseContext,
  type FieldContext,
  type Values,
} from "./fields";
import { mapConditionsOf } from "./map-conditions";
import { navigatorFrom } from "./navigator-fields";
import type { FormBody, FormBuilder, OrderForm } from "./order-dialog";
import { overruleForm } from "./overrule-form";
import { planFields, planFrom } from "./plan-fields";

const MAX_MOVE_MILES = 10_000;

function textField(formatter: Formatter, name: string): FieldContext {
  return { name, label: formatter.t(`Form.${name}.label`), hint: formatter.t(`Form.${name}.hint`), short: true };
}

function verdictButtons(formatter: Formatter): OrderForm["buttons"] {
  return ["pass", "fail"].map((choice) => ({ choice, label: formatter.t(`Verdict.${choice}`) }));
}

/**
 * Makes a form submit only the values that this GM changed, so that it does not overwrite an order that another GM gave
 * while the form was open.
 */
function onlyChangedValues(read: (values: Values) => Values): (...form: Parameters<FormBody["value"]>) => Values {
  return (values, _choice, initialValues) => changedValues(read(values), read(initialValues));
}

const setConditions: FormBuilder = (formatter, party, rules, view) => {
  const next = previewNextLeg(view.ledger, view.now, view.world).party;
  // `party` is from the time of a backdated order, when the map may not yet have been overruled.
  const onMap = mapConditionsOf(view, rules, {
    ...next,
    actual: party.actual,
    mapOverrule: next.mapOverrule && party.mapOverrule,
  });
  const form = {
    formatter,
    rules,
    prefix: "conditions.",
    party: { ...party, observed: onMap?.observed ?? next.observed },
    onMap,
  };
  return {
    conditions: conditionsContext(form, {}),
    outlook: (values) => outlookContext(form, values),
    value: onlyChangedValues((values) => conditionsOrderFrom(form, values)),
  };
};

const setPlan: FormBuilder = (formatter, { plan, map }, rules) => {
  const { cells, ...others } = planFields(formatter, rules, plan, {});
  const fog = cells.length > 0 && !plan.playersMap ? fogTick(formatter, map?.token, {}) : [];
  const changesOf = onlyChangedValues((values) => planFrom(formatter, plan, values));
  return {
    fields: [...Object.values(others).flat(), ...cells, ...fog],
    value(values, choice, initialValues) {
      // A macro can give a journey both an actor and a name. A new choice of navigator replaces both.
      const isNewNavigator = differs(values, initialValues, ["navigator"]);
      return { ...changesOf(values, choice, initialValues), ...(isNewNavigator && navigatorFrom(values)) };
    },
    async afterwards(session, values) {
      if (values.playersMap && values.switchOffFog) await switchOffFog(session, map?.token);
    },
  };
};

const march: FormBuilder = (formatter) => ({
  fields: [{ ...textField(formatter, "hours"), value: "1" }],
  value: ({ hours }) => hours,
});

function directionHint(formatter: Formatter, rules: Rules): string {
  if (tablesOf(rules).length > 0) return formatter.t("Form.direction.table");
  const { veer } = rules;
  const first = veer.kind === "random" ? cellsMovedBy(formatter)?.headings[0] : undefined;
  return first === undefined
    ? formatter.t(`Form.direction.${veer.kind}.${veer.changes}`)
    : formatter.t("Cells.directionDie", { heading: heading(formatter, first) });
}

const enterRolls: FormBuilder = (formatter, _party, rules, view) => {
  const onGrid = withGridDie(rules, cellsMovedBy(formatter));
  const order = Object.keys(ROLL_VIEWS);
  return {
    text: directionHint(formatter, rules),
    fields: DIE_KEYS.toSorted((a, b) => order.indexOf(a) - order.indexOf(b)).flatMap((key) => {
      const dice = diceFor(key, onGrid);
      return dice ? dieField(key, formatter.t(`Dice.${key}`), dice, dieNoteAhead(view, rules, key)) : [];
    }),
    value: (values) => values,
  };
};

const makeLost: FormBuilder = (formatter, party, rules) => {
  const causes = MISHAPS.map((cause): [string, string] => [cause, formatter.t(`Mishap.${cause}`)]);
  const cause = {
    ...textField(formatter, "cause"),
    short: false,
    options: menu([["", formatter.t("Form.cause.none")], ...causes], ""),
  };
  const moveTo = ({ moveBy, moveToward }: Values): unknown => {
    if (isBlank(moveBy) && isBlank(moveToward)) return undefined;
    const miles = readNumber("moveBy", milesTyped(formatter, moveBy), { min: 0, max: MAX_MOVE_MILES });
    return walk(party.actual, readHeading("moveToward", headingTyped(formatter, moveToward)), miles);
  };
  return {
    fields: [
      ...(rules.mishaps ? [cause] : []),
      textField(formatter, "offset"),
      { ...textField(formatter, "moveBy"), aside: formatter.t(`Unit.${formatter.unit}`) },
      textField(formatter, "moveToward"),
    ],
    value: (values) => ({
      offset: values.offset,
      moveTo: moveTo(values),
      ...(rules.mishaps && { cause: values.cause }),
    }),
  };
};

const wrongTurn: FormBuilder = (formatter) => ({
  course: {
    rose: roseContext(formatter, "branch"),
    fields: [{ ...textField(formatter, "branch"), short: false, refusedAs: "heading" }],
  },
  value: ({ branch }) => headingTyped(formatter, branch),
});

const sightLandmark: FormBuilder = (formatter, party, rules) => ({
  fields: [
    dieField(
      "awareness",
      formatter.t("Dice.awareness"),
      rules.notice ?? rules.check,
      dieNote(formatter, rules, "awareness", party),
    ),
  ],
  choices: verdictButtons(formatter),
  value: ({ awareness }, choice) => ({ awareness: choice ?? awareness }),
});

const plotCourse: FormBuilder = (formatter, party, rules) => ({
  fields: [
    dieField(
      "awareness",
      formatter.t("Dice.awareness"),
      rules.plot ?? rules.check,
      dieNote(formatter, rules, "plot", party),
    ),
    dieField("direction", formatter.t("Dice.direction"), directionDice(withGridDie(rules, cellsMovedBy(formatter)))),
  ],
  choices: verdictButtons(formatter),
  value: ({ awareness, direction }, choice) => ({ awareness: choice ?? awareness, direction }),
});

const BUILDERS = {
  setCourse: courseForm,
  setConditions,
  setPlan,
  march,
  enterRolls,
  overrule: overruleForm,
  makeLost,
  wrongTurn,
  sightLandmark,
  plotCourse,
};

/** Gives the order with a form's input. Resolves with false if the GM calls it off when asked. */
export type SendOrder = (input?: unknown, roll?: RecordedRoll) => Promise<boolean>;

type FormOrderKind = keyof typeof BUILDERS;

export function hasForm(kind: ButtonOrderKind): kind is FormOrderKind {
  return kind in BUILDERS;
}

/** Returns the form for an order that needs more input than a click. `at` backdates the order to that time. */
export function orderForm(kind: FormOrderKind, view: JourneyView, send: SendOrder, at?: number): OrderForm {
  const { ledger, now, formatter } = view;
  const party = partyAtTime(ledger, at ?? now);
  const {
    choices = [],
    value,
    roll,
    ...body
  } = BUILDERS[kind](formatter, party, rulesForOrder(ledger, now, view.world, at), view);
  const backdated = at === undefined ? [] : [formatter.t("Backdate.asOf", { moment: dateAndTime(formatter, at) })];
  return {
    ...body,
    id: `${kind}-${ledger.id}-${Math.round(at ?? 0)}`,
    title: formatter.t(`Command.${kind}.title`),
    icon: ORDERS[kind].button?.icon ?? "",
    note(session, name) {
      const present = session.ledgers.find(ledger.id);
      const fields = present && orderForm(kind, session.view(present), send, at).fields;
      return fields?.find((field) => field.name === name)?.note;
    },
    name: party.plan.name,
    text: [formatter.t(`Command.${kind}.hint`), body.text ?? "", ...backdated].join(" "),
    buttons: [{ label: formatter.t(`Command.${kind}.submit`) }, ...choices],
    submit: (values, ...rest) => send(value(values, ...rest), roll?.(values)),
  };
}
