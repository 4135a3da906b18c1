import { withFittingDice } from "../../core/checks/fitting-dice";
import { milesBetween, shifted, type Point } from "../../core/geometry";
import { cellOf } from "../../core/journey/cell-move";
import { knowsWhereItIs } from "../../core/journey/headings";
import { isHeldByScene } from "../../core/journey/interlude-holds";
import { recordEnd } from "../../core/journey/leg";
import { isBacktracking } from "../../core/journey/navigation";
import type { Party, Stop } from "../../core/journey/party";
import { milesPerMarchingDay, pointsPerDay } from "../../core/journey/walk-terrain";
import { questionAt } from "../../core/ledger/catch-up";
import { previousVisit } from "../../core/ledger/earlier-visits";
import { entryAt, recordUpTo, type Ledger } from "../../core/ledger/ledger";
import { companionsAt } from "../../core/ledger/meetings";
import { partyOnPresentGround } from "../../core/ledger/present-ground";
import { presentView } from "../../core/ledger/present-view";
import { statusAt, type Status } from "../../core/ledger/status";
import { marchAhead, questionAhead } from "../../core/ledger/travel";
import { isRewound } from "../../core/ledger/whereabouts";
import { ownMilesPerCell, sceneOf, tokenOf } from "../../foundry/map/read-scene";
import { promptingGms } from "../../foundry/rolls/navigator-player";
import { describeEncounters } from "../forms/encounter-fields";
import { navigatorName } from "../forms/navigator-fields";
import { keyLinksHere, type KeyLink } from "../key-links";
import { describeCourseSetAside } from "../map/course-set-aside";
import { siteInCell } from "../passed";
import { awaitedPlayer } from "../questions/awaited-player";
import { readingContext, type ReadingContext } from "../reading";
import type { JourneyView } from "../session";
import { dailyPace, pathLength } from "../text/cell-text";
import { describeCourse, describeDice, labelBesideCourse } from "../text/describe-entry";
import { describeEvent } from "../text/describe-event";
import { describeView } from "../text/describe-view";
import { headingFromTo } from "../text/directions";
import { dateAndTime, timeRelativeTo } from "../text/formatter";
import { conditionLabels, rulesName } from "../text/labels";
import { describeToday } from "./describe-today";
import { plotContext, type PlotContext } from "./plot-context";

export interface StatusContext {
  now: string;
  activity: string;
  urgent: boolean;
  reading: ReadingContext;
  /** The keys of the cell that the party is really in. */
  keys: KeyLink[];
  facts: { label: string; value: string }[];
  /** Null in the compact window. */
  plot: PlotContext | null;
}

/** The compact window shows only these facts. */
const COMPACT_FACTS = ["beenHere", "together", "inSight", "today", "course", "goalCell", "setAside", "token"];

/** Says why the party has stopped, with the name of the place if there is one. */
function describeStop({ ledger, now, formatter }: JourneyView, stop: Stop): string {
  const entry = recordUpTo(ledger, now).findLast(({ events }) => events.some(({ kind }) => kind === "stop"));
  const event = entry?.events.findLast((each) => each.kind === "stop" && each.stop === stop);
  return event ? describeEvent(formatter, ledger.rules, event) : formatter.t(`Stop.${stop}`);
}

/** Says when the party met an encounter, if it is waiting at one, or has met one while it waited at another stop. */
function describeEncounter({ ledger, now, formatter }: JourneyView, stop: Stop): string | null {
  const latest = entryAt(ledger, now);
  const entry = stop === "encounter" ? recordUpTo(ledger, now).findLast(({ kind }) => kind === "encounter") : latest;
  return entry?.kind === "encounter"
    ? formatter.t("Activity.encounter", { time: timeRelativeTo(formatter, entry.time, now) })
    : null;
}

function describeActivity(view: JourneyView, status: Status): string {
  const { ledger, now, formatter, world } = view;
  const question = questionAt(ledger, now, world);
  const march = marchAhead(ledger, now, formatter.calendar);
  if (isRewound(ledger, now))
    return formatter.t("Activity.rewound", { moment: dateAndTime(formatter, recordEnd(entryAt(ledger))) });
  if (question?.isForPlayer)
    return formatter.t("Activity.waiting.player", {
      ...awaitedPlayer(view),
      moment: dateAndTime(formatter, question.time),
    });
  if (question)
    return formatter.t(`Activity.waiting.${question.kind}`, { moment: dateAndTime(formatter, question.time) });
  if (promptingGms.has(ledger.id) && questionAhead(ledger, now, world, true)?.isForPlayer)
    return formatter.t("Activity.waiting.playerAhead", awaitedPlayer(view));
  if (status.stop) {
    const place = status.stop === "encounter" ? null : describeStop(view, status.stop);
    const stop = [place, describeEncounter(view, status.stop)].filter(Boolean).join(" ");
    return status.activity === "camped" ? formatter.t("Activity.campedAtStop", { stop }) : stop;
  }
  const { stayUntil = now } = entryAt(ledger, now).party;
  if (status.activity === "staying" || status.activity === "searching")
    return formatter.t(`Activity.${status.activity}`, { time: timeRelativeTo(formatter, stayUntil, now) });
  if (status.activity === "idle" && entryAt(ledger, now).party.map) return formatter.t("Activity.idleOnMap");
  if (!march) return formatter.t(`Activity.${status.activity}`);
  if (isHeldByScene(entryAt(ledger, now).party, world)) return formatter.t("Activity.heldByScene");
  if (march.from > now) return formatter.t("Activity.resting", { time: timeRelativeTo(formatter, march.from, now) });
  const time = timeRelativeTo(formatter, march.until, now);
  const returning = isBacktracking(entryAt(ledger, now).party);
  return returning ? formatter.t("Activity.backtracking") : formatter.t("Activity.marching", { time });
}

/** Returns a sentence about a problem with the party's token, or null if there is none. */
function describeTokenProblem({ formatter, tokenQuestion }: JourneyView, { map, believed }: Party): string | null {
  if (!map) return null;
  if (tokenQuestion) return formatter.t(`Map.trouble.${tokenQuestion.kind}`);
  const scene = sceneOf(map);
  if (!scene || !tokenOf(map)) return formatter.t("Map.trouble.gone");
  if (!map.milesPerCell && !ownMilesPerCell(scene)) return formatter.t("Map.trouble.scale");
  const shown = shifted(believed, map.withheld, -1);
  if (!map.follows || milesBetween(shown, believed) === 0) return null;
  return formatter.t("Map.trouble.withheld", { distance: pathLength(formatter, [shown, believed]) });
}

/** Says when a lost party was last at the site that it has come to, if it has been there before. */
function describeEarlierVisit(
  view: JourneyView,
  party: Party,
  keys: KeyLink[],
  ledgers: readonly Ledger[],
): string | null {
  const { ledger, now, formatter, world } = view;
  const cell = knowsWhereItIs(party) ? null : cellOf(party, "actual", world);
  const [site] = cell ? siteInCell(party, cell, keys) : [];
  const before = site && previousVisit(ledger, { placeId: site.placeId, time: now }, ledgers, world);
  return before === undefined ? null : dateAndTime(formatter, before);
}

/** `ledgers` are all of the world's, where the caller has them. */
export function statusContext(
  view: JourneyView,
  isCompact = false,
  forecastTrails: Point[][] = [],
  ledgers: readonly Ledger[] = [],
): StatusContext {
  const { ledger, now, formatter, world } = view;
  const { rules } = ledger;
  const status = statusAt(ledger, now, world);
  const party = partyOnPresentGround(ledger, now, world);
  const { goal, actual } = status;
  const enteredDice = withFittingDice(party, rules, world).pendingDice.nextPeriod;
  const encounter = party.pendingDice.encounter?.roll ?? undefined;
  const keys = keyLinksHere(view, { party, time: now });
  const seen = party.halt === "ended" ? null : presentView(ledger, now, world);
  const facts = {
    beenHere: describeEarlierVisit(view, party, keys, ledgers),
    together: formatter.list(companionsAt(ledger, ledgers, now, world).map((other) => entryAt(other).party.plan.name)),
    ...(seen && describeView(view, party, seen)),
    today: party.halt !== "ended" && describeToday(view, party, status.today),
    course: party.course && describeCourse(formatter, party),
    setAside: describeCourseSetAside(formatter, party),
    goal:
      goal &&
      status.offBy > 0 &&
      formatter.t("Window.toward", {
        distance: pathLength(formatter, [actual, goal]),
        heading: headingFromTo(formatter, actual, goal),
      }),
    goalCell: labelBesideCourse(formatter, party),
    token: describeTokenProblem(view, party),
    conditions: formatter.list(conditionLabels(formatter, rules, party)),
    pace: dailyPace(formatter, milesPerMarchingDay(party, ledger), rules, pointsPerDay(party, rules)),
    encounters: describeEncounters(formatter, rules, party.plan),
    dice: (enteredDice ?? encounter) && describeDice(formatter, { ...enteredDice, encounter }),
    navigator: navigatorName(party.plan),
    rules: rulesName(formatter, rules),
  };
  return {
    now: dateAndTime(formatter, now),
    activity: describeActivity(view, status),
    urgent: status.question !== null || status.stop !== null || isRewound(ledger, now),
    reading: readingContext(formatter, status, party),
    keys,
    facts: Object.entries(facts).flatMap(([fact, value]) =>
      value && (!isCompact || COMPACT_FACTS.includes(fact))
        ? [{ label: formatter.t(`Window.fact.${fact}`), value }]
        : [],
    ),
    plot: isCompact ? null : plotContext(view, forecastTrails),
  };
}
