import { withEncounterDieOf } from "../../core/encounters/procedure";
import { withGridDie } from "../../core/input/rolls";
import { rulesForOrder } from "../../core/ledger/record-terms";
import { isRewound, partyAtTime } from "../../core/ledger/whereabouts";
import { ORDERS, type ButtonOrderKind } from "../../core/orders/all-orders";
import { MISHAPS } from "../../core/orders/ruling-orders";
import { diceFor, DIE_KEYS } from "../../core/rolls/all-rolls";
import { directionDice } from "../../core/rolls/course-rolls";
import { tablesOf } from "../../core/rules/features";
import type { Rules } from "../../core/rules/rules";
import { dieNote, dieNoteAhead } from "../rolls/die-note";
import { ROLL_VIEWS } from "../rolls/roll-views";
import type { JourneyView } from "../session";
import { hidePictureTick, saveHidePicture } from "../sketch/sheet-fields";
import { cellsMovedBy } from "../text/cell-text";
import { heading } from "../text/directions";
import { dateAndTime, type Formatter } from "../text/formatter";
import { degreesTyped, headingTyped, hoursTyped } from "../text/typed-text";
import { conditionsForm } from "./conditions-form";
import { courseForm } from "./course-form";
import { changedValues, dieField, differs, menu, roseContext, textField } from "./fields";
import { navigatorFrom } from "./navigator-fields";
import type { FormBuilder, OrderForm } from "./order-dialog";
import { paceFieldInCells, planFields, planFrom } from "./plan-fields";
import { moveFrom, strayingFields } from "./straying-fields";

function verdictButtons(formatter: Formatter): OrderForm["buttons"] {
  return ["pass", "fail"].map((choice) => ({ choice, label: formatter.t(`Verdict.${choice}`) }));
}

const setPlan: FormBuilder = (formatter, { plan, map }, rules) => {
  const { cells, ...others } = planFields(formatter, rules, plan, {});
  others.pace = others.pace.map(() => paceFieldInCells(formatter, plan));
  const sheet = cells.length > 0 && !plan.playersMap ? hidePictureTick(formatter, map?.token, {}) : [];
  return {
    fields: [...Object.values(others).flat(), ...cells, ...sheet],
    needsChange: true,
    value(values, _choice, initialValues) {
      const changes = changedValues(planFrom(formatter, plan, values), planFrom(formatter, plan, initialValues));
      // A macro can give a journey both an actor and a name. A new choice of navigator replaces both.
      const isNewNavigator = differs(values, initialValues, ["navigator"]);
      return { ...changes, ...(isNewNavigator && navigatorFrom(values)) };
    },
    afterwards: (session, values) => saveHidePicture(session, map?.token, values),
  };
};

const march: FormBuilder = (formatter) => ({
  fields: [{ ...textField(formatter, "hours"), value: "1" }],
  value: ({ hours }) => hoursTyped(formatter, hours),
});

function directionHint(formatter: Formatter, rules: Rules): string {
  if (tablesOf(rules).length > 0) return formatter.t("Form.direction.table");
  const { veer } = rules;
  const first = veer.kind === "random" ? cellsMovedBy(formatter)?.headings[0] : undefined;
  return first === undefined
    ? formatter.t(`Form.direction.${veer.kind}.${veer.changes}`)
    : formatter.t("Cells.directionDie", { heading: heading(formatter, first) });
}

const enterRolls: FormBuilder = (formatter, { plan }, rules, view) => {
  const onGrid = withGridDie(withEncounterDieOf(plan, rules), cellsMovedBy(formatter));
  const order = Object.keys(ROLL_VIEWS);
  return {
    text: directionHint(formatter, rules),
    fields: DIE_KEYS.toSorted((a, b) => order.indexOf(a) - order.indexOf(b)).flatMap((key) => {
      const dice = diceFor(key, onGrid);
      return dice ? dieField(formatter, key, formatter.t(`Dice.${key}`), dice, dieNoteAhead(view, rules, key)) : [];
    }),
    value: (values) => values,
  };
};

const makeLost: FormBuilder = (formatter, _party, rules) => {
  const causes = MISHAPS.map((cause): [string, string] => [cause, formatter.t(`Mishap.${cause}`)]);
  const cause = {
    ...textField(formatter, "cause"),
    short: false,
    options: menu([["", formatter.t("Form.cause.none")], ...causes], ""),
  };
  return {
    fields: [...(rules.mishaps ? [cause] : []), ...strayingFields(formatter)],
    value: (values) => ({
      offset: degreesTyped(formatter, values.offset),
      moveTo: moveFrom(formatter, values),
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
      formatter,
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
      formatter,
      "awareness",
      formatter.t("Dice.awareness"),
      rules.plot ?? rules.check,
      dieNote(formatter, rules, "plot", party),
    ),
    dieField(
      formatter,
      "direction",
      formatter.t("Dice.direction"),
      directionDice(withGridDie(rules, cellsMovedBy(formatter))),
    ),
  ],
  choices: verdictButtons(formatter),
  value: ({ awareness, direction }, choice) => ({ awareness: choice ?? awareness, direction }),
});

const BUILDERS = {
  setCourse: courseForm,
  setConditions: conditionsForm(),
  setPlan,
  march,
  enterRolls,
  makeLost,
  wrongTurn,
  sightLandmark,
  plotCourse,
};

/** Gives the order with a form's input. Resolves with false if the GM calls it off when asked. */
export type SendOrder = (input?: unknown) => Promise<boolean>;

type FormOrderKind = keyof typeof BUILDERS;

export function hasForm(kind: ButtonOrderKind): kind is FormOrderKind {
  return kind in BUILDERS;
}

/** Returns the form for an order that needs more input than a click. `at` backdates the order to that time. */
export function orderForm(kind: FormOrderKind, view: JourneyView, send: SendOrder, at?: number): OrderForm {
  return buildForm(BUILDERS[kind], kind, view, send, at);
}

function buildForm(
  builder: FormBuilder,
  kind: FormOrderKind,
  view: JourneyView,
  send: SendOrder,
  at?: number,
): OrderForm {
  const { ledger, now, formatter } = view;
  const party = partyAtTime(ledger, at ?? now);
  const {
    choices = [],
    value,
    needsChange,
    redrawn,
    ...body
  } = builder(formatter, party, rulesForOrder(ledger, now, view.world, at), view);
  const backdated = at === undefined ? [] : [formatter.t("Backdate.asOf", { moment: dateAndTime(formatter, at) })];
  // An order in the past replaces what came after it, even if it changes nothing else.
  const isPresent = at === undefined && !isRewound(ledger, now);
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
    async submit(values, choice, initialValues) {
      if (needsChange && isPresent && Object.keys(changedValues(values, initialValues)).length === 0) return true;
      return send(value(values, choice, initialValues));
    },
    redrawn(session, typed) {
      const present = redrawn && session.ledgers.find(ledger.id);
      return present && buildForm(redrawn(typed), kind, session.view(present), send, at);
    },
  };
}
