import { toNumber } from "../../core/input/values";
import {
  HIT_COMPARISONS,
  type EncounterLevel,
  type EncounterRules,
  type GroundRow,
} from "../../core/rules/encounter-rules";
import { number } from "../text/formatter";
import { hoursTyped } from "../text/typed-text";
import { Controls, type Control, type Group, type Item } from "./controls";
import { provisionalKey } from "./draft";
import { itemName, type Editing } from "./effect-controls";
import { GROUND_LISTS, groundChoices, namesNoGround, type GroundList } from "./encounter-ground";

// The rules editor's controls for when encounters are checked, and with what chance.

const MINUTES_PER_HOUR = 60;

/** Reads a time of day such as "18", "18.5", "18.30" or "18:30" as hours. Anything else gives NaN. */
function toHours(typed: string): number {
  const [, hours, minutes] = /^(\d+)[:.]([0-5]\d)$/.exec(typed) ?? [];
  return minutes ? Number(hours) + Number(minutes) / MINUTES_PER_HOUR : toNumber(typed);
}

function shownHours(hours: number): string {
  const total = Math.round(hours * MINUTES_PER_HOUR);
  const [whole, minutes] = [Math.floor(total / MINUTES_PER_HOUR), total % MINUTES_PER_HOUR];
  return minutes === 0 ? String(whole) : `${whole}:${String(minutes).padStart(2, "0")}`;
}

function timesControl({ formatter }: Editing, owner: { times?: number[] }, path: string, textKey: string): Control {
  const { times = [] } = owner;
  const control = new Controls(formatter, owner, path).numbers("times", textKey, toHours);
  return {
    ...control,
    set: (typed) => control.set(typed.replace(/[^,;]+/g, (time) => String(hoursTyped(formatter, time)))),
    // With no value, the form keeps what the GM typed.
    value: times.some(Number.isNaN) ? "" : times.map(shownHours).join(", "),
    showHintOnError: true,
  };
}

function groundRow(editing: Editing, encounters: EncounterRules, row: GroundRow, index: number): Group {
  const { formatter } = editing;
  const { ground = [] } = encounters;
  const path = `encounters.ground.${index}`;
  const controls = new Controls(formatter, row, path);
  const names = GROUND_LISTS.flatMap((list) =>
    groundChoices(editing, row, list).flatMap(([key, name]) => (row[list]?.includes(key) ? name : [])),
  );
  // Only one row can apply to some ground, so giving it to one row takes it from the others.
  const ticks = (list: GroundList): Group =>
    controls.ticks(list, groundChoices(editing, row, list), `ground.${list}`, (key) => {
      for (const other of ground) other[list] &&= other[list].filter((each) => each !== key);
    });
  return {
    id: path,
    title: formatter.t("Editor.rowTitle", { row: number(formatter, index + 1) }),
    layout: "row",
    line: [
      controls.readOnly("terrain", "ground.names", formatter.list(names) || formatter.t("Editor.ground.nothing")),
      { ...controls.optional("target", "ground.target"), placeholder: String(encounters.target || "") },
      timesControl(editing, row, path, "ground.times"),
    ],
    startsOpen: namesNoGround(row),
    remove: () => ground.splice(index, 1),
    body: () => GROUND_LISTS.map(ticks),
  };
}

function levelRow(editing: Editing, levels: EncounterLevel[], level: EncounterLevel, index: number): Group {
  const controls = new Controls(editing.formatter, level, `encounters.levels.${index}`);
  return {
    id: `encounters.levels.${level.key}`,
    title: itemName(editing, level),
    layout: "row",
    line: [
      controls.text("label"),
      controls.optional("die", "level.die"),
      controls.optional("target", "level.target"),
      controls.optional("everyHours", "level.everyHours"),
    ],
    remove: () => levels.splice(index, 1),
    isLineOnly: true,
    body: () => [],
  };
}

export function encounterControls(editing: Editing): Item[] {
  const { formatter, draft } = editing;
  const { encounters } = draft;
  const usual: EncounterRules = { die: 6, hitWhen: "at-or-below", target: 1, times: [12] };
  const tick = new Controls(formatter, draft).tick("encounters", usual);
  if (!encounters) return [tick];
  const controls = new Controls(formatter, encounters, "encounters");
  const { ground = [], levels = [] } = encounters;
  const list = (key: string, rows: Group[], add: () => string): Group => ({
    id: `encounters.${key}`,
    title: formatter.t(`Editor.${key}.title`),
    layout: "section",
    body: () => [...rows, { id: `encounters.${key}.new`, label: formatter.t(`Editor.new.${key}`), add }],
  });
  return [
    tick,
    controls.number("die"),
    controls.menu("hitWhen", controls.labelledChoices("hitWhen", HIT_COMPARISONS)),
    controls.number("target", "hitTarget"),
    timesControl(editing, encounters, "encounters", "times"),
    controls.optional("everyHours", "checkHours"),
    controls.tick("eachCell", true),
    list(
      "ground",
      ground.map((row, index) => groundRow(editing, encounters, row, index)),
      () => `encounters.ground.${(encounters.ground ??= []).push({}) - 1}.target`,
    ),
    list(
      "level",
      levels.map((level, index) => levelRow(editing, levels, level, index)),
      () => `encounters.levels.${(encounters.levels ??= []).push({ key: provisionalKey(), label: "" }) - 1}.label`,
    ),
  ];
}
