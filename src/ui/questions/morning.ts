import { observe } from "../../core/journey/conditions";
import { readMilesPerDay } from "../../core/input/plan";
import { isBacktracking } from "../../core/journey/navigation";
import type { Party } from "../../core/journey/party";
import { engineOf } from "../../core/ledger/ledger";
import { rulesForOrder } from "../../core/ledger/record-terms";
import { currentMoment, previewNextLeg } from "../../core/ledger/travel";
import { readPlan } from "../../core/orders/plan-orders";
import { recordOf } from "../../core/records";
import { Refusal } from "../../core/refusal";
import { lookup } from "../../foundry/game-world";
import {
  conditionsOrderFrom,
  outlookContext,
  type ConditionsForm,
  type OutlookContext,
} from "../forms/condition-fields";
import type { CourseContext } from "../forms/course-fields";
import { courseForm } from "../forms/course-form";
import { changedValues, differs, prefixed, valuesOf, type FieldContext, type Values } from "../forms/fields";
import { mapConditionsOf } from "../forms/map-conditions";
import { morningNavigatorFields, navigatorFrom } from "../forms/navigator-fields";
import type { FormBody } from "../forms/order-dialog";
import { asksForPace, paceFieldInCells, paceFrom } from "../forms/plan-fields";
import { setAsideSentence } from "../map/course-set-aside";
import type { JourneyView } from "../session";
import { describeCourse, labelBesideCourse } from "../text/describe-entry";

// The parts of the morning's question that set the day's course, pace, navigator and conditions. One dialog can ask about several
// journeys, so the name of every input begins with its journey's id.

export interface MorningContext {
  /** Describes the course as it stands. */
  courseNow: string;
  /** Describes the course that a dragged step has put aside. */
  setAside: string | null;
  /** Null while the party has a step to walk or a fork to go back to, which no heading can describe. */
  course: CourseContext | null;
  fields: FieldContext[];
}

/** Returns the navigator as the API takes it, or null unless the GM has chosen another in `values`. */
function newNavigator({ ledger, now, formatter, world }: JourneyView, values: Values): Values | null {
  const { plan } = currentMoment(ledger, now, world).party;
  const initialValues = valuesOf(morningNavigatorFields(formatter, rulesForOrder(ledger, now, world), plan));
  const typed = recordOf(
    Object.keys(initialValues).map((name) => [name, values[`${ledger.id}.${name}`] ?? initialValues[name]]),
  );
  return differs(typed, initialValues) ? navigatorFrom({ navigatorPath: plan.navigator?.path, ...typed }) : null;
}

/** Returns the party that sets out, with the bonus of the navigator that the GM has chosen. */
function partySettingOut(view: JourneyView, values: Values): Party {
  const { ledger, now, world } = view;
  const [{ party }, navigator, engine] = [
    previewNextLeg(ledger, now, world),
    newNavigator(view, values),
    engineOf(ledger, world, now),
  ];
  try {
    if (!navigator) return party;
    const led = { ...party, plan: { ...party.plan, ...readPlan(navigator, { ...engine, lookup }) } };
    return { ...led, observed: observe(led, engine, party.site) };
  } catch (error) {
    // The GM is told what is wrong with the choice when the answer is sent.
    if (error instanceof Refusal) return party;
    throw error;
  }
}

export function conditionsFormOf(view: JourneyView, values: Values): ConditionsForm {
  const { ledger, now, formatter, world } = view;
  const rules = rulesForOrder(ledger, now, world);
  const party = partySettingOut(view, values);
  const onMap = mapConditionsOf(view, rules, party);
  return { formatter, rules, prefix: `${ledger.id}.conditions.`, party, onMap };
}

/** The inputs for the course and the pace, which begin with their present values and are sent only if they change. */
interface TravelInputs {
  party: Party;
  form: FormBody | null;
  pace: FieldContext[];
  initialValues: Values;
}

function travelInputs({ ledger, now, formatter, world }: JourneyView): TravelInputs {
  const { party } = currentMoment(ledger, now, world);
  const form = party.course?.kind === "step" || isBacktracking(party) ? null : courseForm(formatter, party);
  const pace = asksForPace(rulesForOrder(ledger, now, world), party.plan)
    ? [paceFieldInCells(formatter, party.plan)]
    : [];
  const initialValues = valuesOf([...(form?.course?.fields ?? []), ...(form?.fields ?? []), ...pace]);
  return { party, form, pace, initialValues };
}

/** `values` are those that the GM has changed. The other inputs follow the journey. */
export function morningContext(view: JourneyView, values: Values): MorningContext {
  const { ledger, now, formatter, world } = view;
  const { party, form, pace } = travelInputs(view);
  const fill = (fields: FieldContext[]): FieldContext[] => prefixed(`${ledger.id}.`, fields, values);
  const [course, cell] = [form?.course, labelBesideCourse(formatter, party)];
  return {
    courseNow: cell
      ? formatter.t("Course.toCell", { course: describeCourse(formatter, party), cell })
      : describeCourse(formatter, party),
    setAside: setAsideSentence(formatter, party),
    course: course
      ? { rose: { ...course.rose, name: `${ledger.id}.${course.rose.name}` }, fields: fill(course.fields) }
      : null,
    fields: fill([
      ...(form?.fields ?? []),
      ...pace,
      ...morningNavigatorFields(formatter, rulesForOrder(ledger, now, world), party.plan),
    ]),
  };
}

/** Returns the course, the pace, the navigator and the conditions as `answerConditions` takes them. */
export function morningFrom(view: JourneyView, values: Values): Values {
  const { party, form, initialValues } = travelInputs(view);
  const typed = recordOf(Object.keys(initialValues).map((name) => [name, values[`${view.ledger.id}.${name}`]]));
  const { milesPerDay, ...course } = changedValues(typed, initialValues);
  return {
    conditions: conditionsOrderFrom(conditionsFormOf(view, values), values),
    ...newNavigator(view, values),
    ...(form &&
      Object.keys(course).length > 0 && {
        course: form.value({ ...initialValues, ...course }, undefined, initialValues),
      }),
    ...(milesPerDay !== undefined && { milesPerDay: paceFrom(view.formatter, party.plan, milesPerDay) }),
  };
}

/** Returns the day's odds and march, at the pace that the GM has typed. */
export function morningOutlook(view: JourneyView, values: Values): OutlookContext {
  const form = conditionsFormOf(view, values);
  const { plan } = form.party;
  const milesPerDay = readMilesPerDay(paceFrom(view.formatter, plan, values[`${view.ledger.id}.milesPerDay`]));
  return outlookContext({ ...form, party: { ...form.party, plan: { ...plan, milesPerDay } } }, values);
}
