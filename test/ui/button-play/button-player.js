import { vi } from "vitest";
import { questionAhead } from "../../../src/core/ledger/travel";
import { toPixel } from "../../../src/core/map/frame";
import { buttons, RELATED_COMMANDS, runCommand } from "../../../src/ui/commands/all-commands";
import { valuesOf } from "../../../src/ui/forms/fields";
import { sortButtons } from "../../../src/ui/journey/controls-context";
import { morningFrom } from "../../../src/ui/questions/morning";
import { diceFrom, questionContext } from "../../../src/ui/questions/question-context";
import { withCells } from "../../../src/ui/text/cell-text";
import { fakeWorld } from "../../service/fake-world.js";
import { formatter } from "../rules/english.js";
import { PICTURE, randomTrip } from "./random-trip.js";

// Plays a trip by the buttons of the journey window and its dialogs. The buttons, their commands and the forms are the
// module's own. Only the drawing of windows is left out: a form is filled in from its render context.

const opened = vi.hoisted(() => {
  globalThis.game = { settings: { get: () => 0 } };
  globalThis.foundry = {
    applications: { api: { ApplicationV2: class {}, HandlebarsApplicationMixin: (base) => base } },
  };
  return [];
});
vi.mock("../../../src/ui/forms/order-dialog", () => ({
  OrderDialog: class {
    constructor(_session, form) {
      this.show = async () => void opened.push(form);
    }
  },
}));
vi.mock("../../../src/ui/errors", () => ({
  warn(_session, error) {
    throw error;
  },
}));
vi.mock("../../../src/foundry/rules/navigator", async (original) => ({ ...(await original()), worldActors: () => [] }));
vi.mock("../../../src/foundry/map/read-scene", () => ({
  sceneOf: () => null,
  tokenOf: () => undefined,
  currentLink: (link) => link,
}));

/** A GM who never says that the party is found may never get it there, so such a game is cut short. */
const MAX_DAYS = { pressesFound: 200, other: 30 };
const MAX_PRESSES_A_DAY = 60;
const MOVES_CLOCK = ["travelUntil", "stayFor", "search", "campUntilMorning"];

/**
 * Plays one game. In an eventful one the party also spends time in place or searches now and then, retraces its steps
 * once, and splits once. The half that leaves is left to itself, and joins the others if they meet.
 * Throws if the party is stuck or leaves the picture, or if a button is missing or is refused.
 */
export async function playByButtons(seed, isEventful = false) {
  const { chart, goals, start, pressesFound, pick } = randomTrip(seed, isEventful);
  const { api, clock, ledgers, readWorld, warnings } = fakeWorld({ outside: { chart } });
  let lastGoal = goals.shift();
  const id = await api.start({ ...start, course: lastGoal });
  const party = () => ledgers.get(id).record.at(-1).party;
  const view = (ledger = ledgers.get(id)) => {
    const world = readWorld();
    return { ledger, world, now: clock.now(), formatter: withCells(formatter, party(), world) };
  };
  const pressed = [];
  const fail = (what) => {
    throw new Error(`Game ${seed} (${start.rules}): ${what}. The last presses: ${pressed.slice(-12).join(", ")}`);
  };

  /** Accepts the morning's dialog as it opens, and types a face for any die that is asked for. */
  async function answer() {
    const question = questionAhead(ledgers.get(id), clock.now(), readWorld(), true);
    const pending = { ...view(), question, startsTravel: true };
    const { morning, conditions, fields } = questionContext(pending, {});
    pressed.push("accept");
    if (question.kind === "roll") {
      const [{ name, placeholder }] = fields;
      const face = pick(Array.from({ length: Number(placeholder.split("d")[1]) }, (_, index) => index + 1));
      await api.enterRolls(id, diceFrom(pending, { [name]: String(face) }));
      return;
    }
    const inputs = [...(morning.course?.fields ?? []), ...morning.fields, ...conditions.choices, ...conditions.numbers];
    const values = valuesOf(inputs.filter(({ fixed }) => fixed === undefined));
    await api.answerConditions(id, { ...morningFrom(pending, values), days: 1 });
  }
  /** The dialog stays open for as long as one question follows another. */
  async function answerAll() {
    while (questionAhead(ledgers.get(id), clock.now(), readWorld(), true)) {
      await answer();
      checkNewEntries();
    }
    return true;
  }
  const context = {
    showJourney() {},
    session: { api, clock, ledgers, readWorld, view },
    questions: { askBeforeTravel: answerAll, raise: answerAll },
  };

  /** After an arrival, types the next goal's cell. Otherwise clicks a point of the compass rose. */
  async function sendCourse(form) {
    const shown = valuesOf([...form.course.fields, ...(form.fields ?? [])]);
    // Being joined and found can lift the stop of an arrival, which is an arrival all the same.
    const isArrival = ({ events }) => events.some(({ stop }) => stop === "arrived");
    const latest = ledgers.get(id).record.findLast((entry) => entry.party.course || isArrival(entry));
    const goal = isArrival(latest) && goals.shift();
    lastGoal = goal || lastGoal;
    const typed = goal
      ? { goalCell: [goal.column, goal.row].map((part) => String(part).padStart(2, "0")).join("") }
      : { heading: String(pick(form.course.rose.points).degrees) };
    pressed.push(...(goal ? [] : ["rose"]), "send");
    await form.submit({ ...shown, ...typed }, undefined, shown);
  }

  /** Accepts the form to split or to join as it opens, but for whose belief stands. */
  async function sendParties(form) {
    const shown = valuesOf(form.fields);
    const belief = form.fields.find(({ name }) => name.startsWith("belief"));
    pressed.push("send");
    await form.submit({ ...shown, ...(belief && { [belief.name]: pick(belief.options).value }) }, undefined, shown);
  }

  const days = new Map();
  const searchDays = new Set();
  let [checked, realisedOn] = [0, null];
  function checkNewEntries() {
    const { record } = ledgers.get(id);
    for (const { party: each, events } of record.slice(checked)) {
      if (events.some(({ stop }) => stop === "realised")) {
        if (realisedOn === each.day.start) fail("realising has stopped the party twice in a day");
        realisedOn = each.day.start;
      }
      if (each.stop || (each.course?.missedOn ?? null) === null) searchDays.clear();
      else if (each.leg && searchDays.add(each.day.start).size > 2)
        fail("a search has gone on for three days without a stop");
      const { cells } = readWorld().surroundingsOf(each).ground;
      for (const side of ["believed", "actual"]) {
        const { x, y } = toPixel(each.map, each[side]);
        if (Math.min(x, y, PICTURE.width - x, PICTURE.height - y) < -0.01)
          fail(`the ${side} position left the picture`);
      }
      const where = JSON.stringify([cells.offsetAt(each.believed), cells.offsetAt(each.actual)]);
      if (each.day) days.set(each.day.start, (days.get(each.day.start) ?? new Set()).add(where));
    }
    checked = record.length;
    // The latest day may still be under way, and a day that is partly spent in place, or turning back, shows nothing.
    const turnedBack = record.findLast(({ order }) => order?.kind === "retrace")?.time ?? -Infinity;
    const lastStay = Math.max(record.at(-1).party.stayUntil ?? -Infinity, turnedBack);
    const lastThree = [...days.keys()].filter((dayStart) => dayStart >= lastStay).slice(-4, -1);
    if (lastThree.length === 3 && new Set([...days.values()].slice(-4).flatMap((each) => [...each])).size === 1)
      fail("neither position has changed cell for three marching days");
    if (pressed.length > MAX_PRESSES_A_DAY * (days.size + 1)) fail("the presses get nowhere");
  }

  const pressesByDay = new Map();
  let counted = 0;
  const hasArrived = () => party().stop?.kind === "arrived" && goals.length === 0;
  while (!hasArrived() && days.size < MAX_DAYS[pressesFound ? "pressesFound" : "other"]) {
    const { controls, more } = sortButtons(view(), false, ledgers.all());
    const { onward, suggested, spendTime } = controls;
    if (onward.length === 0) fail("the window has no main button");
    // The others are Close, the compact switch, More, Forecast, Spend time and the menu of journeys.
    const others = 4 + Number(spendTime.length > 0) + Number(ledgers.all().length > 1);
    const besideMore = [...onward, ...suggested].filter(({ givesWay }) => !givesWay);
    if (others + onward.length + suggested.length > 10) fail("the window has over 10 controls");
    if (others + besideMore.length + more.length > 15) fail("the window has over 15 controls with More open");
    if (!party().map && suggested.some(({ command }) => command === "join")) fail("joining crowds out other buttons");
    const isShown = (name) => [...onward, ...suggested].some((button) => button.command === name);
    // A turn puts the goal aside, so the party takes it up again once it has travelled.
    const wanted = [pressesFound && "makeFound", pressed.at(-1) !== "send" && "resumeCourse"];
    const clockRows = spendTime
      .map((row) => row.buttons.filter(({ command }) => MOVES_CLOCK.includes(command)))
      .filter((row) => row.length > 0);
    const spendsTime = start.encounters && clockRows.length > 0 && pressed.length % 7 === 3;
    const inForms = more.flatMap(({ command }) => RELATED_COMMANDS[command] ?? []);
    const isOnOffer = (name) =>
      isShown(name) || (inForms.includes(name) && buttons([name], view(), ledgers.all()).length > 0);
    const isDue = (name, day) => isEventful && days.size >= day && !pressed.includes(name) && isOnOffer(name);
    const extra = [
      isDue("split", 1) && "split",
      isDue("join", 2) && "join",
      isDue("retrace", 3) && party().stop?.kind !== "arrived" && "retrace",
      isEventful && pressed.length % 11 === 5 && isShown("search") && "search",
    ].find(Boolean);
    if (extra === "retrace") goals.unshift(lastGoal);
    const { command, value } =
      spendsTime && !extra ? pick(pick(clockRows)) : { command: extra ?? wanted.find(isShown) ?? onward[0].command };
    const state = () => [clock.now(), ...ledgers.all().map(({ lines }) => lines.length)].join();
    const before = state();
    pressed.push(command);
    await runCommand(context, id, command, value).catch((error) => fail(`${command} threw ${error.stack}`));
    if (opened.length > 0) await (extra ? sendParties : sendCourse)(opened.pop());
    if (before === state()) fail(`${command} did nothing`);
    if (warnings.length > 0) throw warnings[0];
    checkNewEntries();
    // A press counts for the marching day that the party is in once it has had its effect.
    pressesByDay.set(days.size, (pressesByDay.get(days.size) ?? 0) + pressed.length - counted);
    counted = pressed.length;
  }
  if (pressesFound && !hasArrived()) fail("a party that was found whenever that was offered never arrived");
  const hits = ledgers.get(id).record.filter(({ kind }) => kind === "encounter").length;
  return {
    pressesFound,
    pressed,
    dice: start.dice,
    hits,
    hasArrived: hasArrived(),
    pressesByDay: [...pressesByDay.values()],
  };
}
