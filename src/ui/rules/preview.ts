import { initialConditions } from "../../core/input/conditions";
import { assess, lostChance } from "../../core/rules/assess";
import { chanceOver, checksPerDay } from "../../core/rules/odds";
import type { Conditions, Rules } from "../../core/rules/rules";
import { inWholeMoves } from "../text/cell-text";
import { distance, percent, type Formatter } from "../text/formatter";
import { causeLabel } from "../text/labels";
import { terrainOf } from "./rules-controls";

const WEEK_DAYS = 7;

export interface PreviewContext {
  /** The column headings: the spans of time, such as a day or a week, for which each row gives a chance. */
  spans: string[];
  tables: { title: string; rows: { label: string; chances: string[]; pace: string }[] }[];
}

/**
 * Builds two tables of the chance of getting lost and the pace: one for each terrain, and one for each other condition
 * when it is the only change from the initial conditions.
 */
export function previewContext(formatter: Formatter, rules: Rules): PreviewContext {
  const { hoursPerDay, milesPerDay } = rules.pace;
  const hasSeveralChecks = rules.period === "cell" || checksPerDay(rules, hoursPerDay, milesPerDay) > 1;
  const spans = [...(hasSeveralChecks ? (["check"] as const) : []), "day", "week"] as const;
  const usual = initialConditions(rules);
  const row = (label: string, changes: Conditions): PreviewContext["tables"][number]["rows"][number] => {
    const assessment = assess(rules, { ...usual, ...changes });
    const paid = milesPerDay / assessment.costPerMile;
    const miles = rules.wholeMoves && rules.cellMiles ? inWholeMoves(paid, rules.cellMiles) : paid;
    const daily = checksPerDay(rules, hoursPerDay, miles);
    const checks = { check: 1, day: daily, week: daily * WEEK_DAYS };
    return {
      label,
      chances: spans.map((span) => percent(formatter, chanceOver(lostChance(rules, assessment), checks[span]))),
      pace: distance(formatter, miles),
    };
  };
  const terrain = terrainOf(rules);
  const name = (field: string, option?: string): string => causeLabel(formatter, rules, { field, option });
  const others = rules.fields.flatMap((field) => {
    const { key } = field;
    if (field.kind === "tick") return [row(name(key), { [key]: true })];
    const options = field.kind === "choice" && field !== terrain ? field.options : [];
    return options
      .filter((option) => option.key !== usual[key])
      .map((option) => row(name(key, option.key), { [key]: option.key }));
  });
  const base = terrain ? name(terrain.key, terrain.initial) : formatter.t("Editor.usual");
  const tables = [
    {
      title: formatter.t("Editor.preview.title"),
      rows: terrain?.options.map(({ key }) => row(name(terrain.key, key), { [terrain.key]: key })) ?? [row(base, {})],
    },
    { title: formatter.t("Editor.preview.with", { name: base }), rows: others },
  ];
  return {
    spans: spans.map((span) => formatter.t(`Editor.preview.${span}`)),
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
}
