import { milesBetween } from "../../core/geometry";
import type { Party, TableDice } from "../../core/journey/party";
import { isStaying, stopOf } from "../../core/journey/party-state";
import type { Entry } from "../../core/ledger/ledger";
import type { OrderLine } from "../../core/ledger/lines";
import type { OrderOf } from "../../core/orders/all-orders";
import { plainText, type TableOutcome } from "../../core/roll-tables/table-outcome";
import { ROLLS } from "../../core/rolls/all-rolls";
import type { Rules } from "../../core/rules/rules";
import { describeProblem } from "../encounters/outcome-context";
import { cellsMovedBy, dailyPace, destinationLabel, pathLength } from "./cell-text";
import { describeNavigatorRoll } from "./describe-additions";
import { describeEvent } from "./describe-event";
import { describePlanChanges } from "./describe-plan";
import { heading, headingFromTo, veerText } from "./directions";
import { number, type Formatter } from "./formatter";
import { conditionLabels } from "./labels";

/** A way that ends this close to where it began has no heading worth giving. */
const ROUND_TRIP_MILES = 0.05;

/** By cells, a goal or a step is described by its cell's label. A search and a way back have words of their own. */
function isCourseByLabel(formatter: Formatter, { believed, course }: Party): boolean {
  if (!course || course.kind === "heading" || !cellsMovedBy(formatter)?.stepsBetween(believed, course.at)) return false;
  return course.kind === "step" || (course.missedOn === null && !course.isRetracing);
}

/** Returns the label of the cell where the course ends, unless `describeCourse` gives it. */
export function labelBesideCourse(formatter: Formatter, party: Party): string | undefined {
  return isCourseByLabel(formatter, party) ? undefined : destinationLabel(formatter, party);
}

/** Describes the course as the party understands it, which is from its believed position. */
export function describeCourse(formatter: Formatter, party: Party): string {
  const { believed, course } = party;
  if (!course) return formatter.t("Course.none");
  if (course.kind === "heading") return formatter.t("Course.heading", { heading: heading(formatter, course.degrees) });
  if (course.kind === "goal" && course.missedOn !== null)
    return formatter.t("Course.missed", { heading: heading(formatter, course.missedOn) });
  const straightMiles = milesBetween(believed, course.at);
  const miles = [...course.via, course.at].reduce(
    (sum, to, index) => sum + milesBetween(course.via[index - 1] ?? believed, to),
    0,
  );
  if (miles === 0) return formatter.t("Course.here");
  const distance = pathLength(formatter, [believed, ...course.via, course.at]);
  const cell = isCourseByLabel(formatter, party) && destinationLabel(formatter, party);
  if (cell) return formatter.t(`Course.${course.kind}.inCell`, { cell, distance });
  const shape = course.via.length === 0 ? "straight" : straightMiles < ROUND_TRIP_MILES ? "roundTrip" : "winding";
  return formatter.t(course.kind === "goal" && course.isRetracing ? "Course.back" : `Course.${course.kind}.${shape}`, {
    heading: headingFromTo(formatter, believed, course.at),
    distance,
    straight: pathLength(formatter, [believed, course.at]),
  });
}

export function describeDice(formatter: Formatter, dice: TableDice): string {
  const given = Object.entries(dice)
    .filter(([, face]) => face !== undefined)
    .map(([purpose, face]) =>
      formatter.t("Labelled", {
        label: formatter.t(`Dice.${purpose}`),
        value: typeof face === "string" ? formatter.t(`Verdict.${face}`) : number(formatter, face),
      }),
    );
  return given.length > 0 ? formatter.list(given) : formatter.t("Dice.none");
}

function describeMakeLost(formatter: Formatter, order: OrderOf<"makeLost">): string {
  const { cause, moveTo, offset: degrees } = order;
  return [
    cause ? formatter.t("Order.lostBy", { cause: formatter.t(`Mishap.${cause}`) }) : formatter.t("Order.makeLost"),
    ...(degrees === undefined ? [] : [formatter.t("Order.veerSet", { way: veerText(formatter, degrees) })]),
    ...(moveTo ? [formatter.t("Order.moved")] : []),
  ].join(" ");
}

export function describeOrder(formatter: Formatter, rules: Rules, { order, party, time }: OrderLine): string {
  const conditions = formatter.list(conditionLabels(formatter, rules, party));
  switch (order.kind) {
    case "start":
      return order.splits
        ? formatter.t("Order.split", { name: order.splits.name })
        : formatter.t("Order.start", { course: describeCourse(formatter, party), conditions });
    case "join":
      return formatter.t(`Order.join.${order.outcome}`, { name: order.name });
    case "setCourse":
    case "cancelStep":
    case "resumeCourse":
      return formatter.t(`Order.${order.kind}`, { course: describeCourse(formatter, party), conditions });
    case "setConditions":
      return [
        ...(order.course === undefined
          ? []
          : [formatter.t("Order.setCourse", { course: describeCourse(formatter, party) })]),
        ...(order.milesPerDay
          ? [formatter.t("Order.pace", { pace: dailyPace(formatter, order.milesPerDay, rules) })]
          : []),
        ...((order.navigator ?? order.leader) === undefined
          ? []
          : [describePlanChanges(formatter, rules, party.plan, ["navigator"])]),
        formatter.t("Order.setConditions", { conditions }),
        ...(order.stopAsking ? [describePlanChanges(formatter, rules, party.plan, ["ask"])] : []),
      ].join(" ");
    case "setPlan":
      return describePlanChanges(formatter, rules, party.plan, Object.keys(order.changes));
    case "march":
      return formatter.t("Order.march", { hours: number(formatter, order.hours, 2) });
    case "resume":
      return formatter.t(party.halt || isStaying(party, time) || !party.course ? "Order.goOn" : "Order.resume");
    case "stay":
      return order.hours
        ? formatter.t("Order.stay", { hours: number(formatter, order.hours, 2) })
        : formatter.t("Order.stayUntilMorning");
    case "answerJump":
      return formatter.t(`Order.answerJump.${order.answer}`);
    case "answerMarching":
      return formatter.t(order.isMarching ? "Order.answerMarching.yes" : "Order.answerMarching.no");
    case "enterRolls":
      return formatter.t("Order.enterRolls", { dice: describeDice(formatter, order.rolls) });
    case "navigatorRoll":
      return describeNavigatorRoll(formatter, order);
    case "reroll":
    case "overrule":
      return order.of && !ROLLS[order.of].decidesLost
        ? formatter.t("Order.corrected", { roll: formatter.t(`Form.overrule.kind.${order.of}`) })
        : formatter.t(`Order.${order.kind}`);
    case "makeLost":
      return describeMakeLost(formatter, order);
    case "wrongTurn":
      return formatter.t("Order.wrongTurn", { heading: heading(formatter, order.heading) });
    default:
      return formatter.t(`Order.${order.kind}`);
  }
}

function describeOutcome(formatter: Formatter, outcome: TableOutcome | undefined): string[] {
  const { results = [], problems = [] } = outcome ?? {};
  return [...results.map(plainText), ...problems.map((problem) => describeProblem(formatter, problem))];
}

/** Returns one sentence for the entry's order or pause, and one for each of its events. */
export function describeEntry(formatter: Formatter, entry: Entry): string[] {
  // A party that realises it is lost halts at the start of the hour. It has not walked in the direction that was rolled
  // for it, so that roll is left out.
  const shown = entry.events.filter(({ kind }) => kind !== "direction" || stopOf(entry.party) !== "realised");
  // The sentence about an encounter check says that it hit, so its stop needs none.
  const events = shown
    .filter(({ kind }) => kind !== "stop" || entry.kind !== "encounter")
    .map((event) => describeEvent(formatter, entry.rules, event));
  if (entry.kind === "encounter") return [...events, ...describeOutcome(formatter, entry.outcome)];
  if (entry.kind === "pause" && !entry.isInterlude) return [...events, formatter.t("Event.pause")];
  return entry.kind === "order" ? [describeOrder(formatter, entry.rules, entry), ...events] : events;
}
