import { recoveryUnder, type ForecastStart } from "../../core/forecast/dry-run";
import type { Forecast } from "../../core/forecast/forecast";
import type { Simulation } from "../../core/forecast/simulate";
import { roundOff, type Point } from "../../core/geometry";
import { isAstray } from "../../core/journey/navigation";
import { fit, toXY } from "../fit";
import { roughLength } from "../text/cell-text";
import { counted, number, percent, type Formatter } from "../text/formatter";
import { causeLabel } from "../text/labels";

/** The situation that a forecast starts from. `journey` is missing for a journey that has not started. */
export interface Scenario extends ForecastStart {
  journey?: string;
}

interface Row {
  label: string;
  value: string;
}

export interface ForecastContext {
  headline: string;
  /**
   * One bar for each day. `height` is in percent. In a long chart, only the bars that are `named` show their labels.
   */
  bars: (Row & { height: number; title: string; named: boolean })[];
  /** The conditions that would help the party, each with the chance of getting lost under it. */
  helps: Row[];
  goal: { rows: Row[]; note: string; fan: FanContext | null } | null;
}

/** A small picture of the simulated trails, as SVG coordinates in a square of 100 units. */
interface FanContext {
  trails: string[];
  start: string;
  goal: string;
}

const MAX_LABELLED_BARS = 7;
const FAN_MARGIN = 12;

function fanContext(trails: Point[][], start: Point, goal: Point): FanContext {
  const { project } = fit([start, goal, ...trails.flat()].map(toXY), 100, FAN_MARGIN, 1);
  const svgPoint = (point: Point): string => {
    const { x, y } = project(toXY(point));
    return `${x},${y}`;
  };
  return { trails: trails.map((trail) => trail.map(svgPoint).join(" ")), start: svgPoint(start), goal: svgPoint(goal) };
}

function goalRows(formatter: Formatter, { arrived, miss }: Simulation, day: string): Row[] {
  const misses = Object.entries(miss ?? {}).map(([kind, miles]) => ({
    label: formatter.t(`Forecast.miss.${kind}`),
    value: roughLength(formatter, miles),
  }));
  return [{ label: formatter.t("Forecast.arrives", { day }), value: percent(formatter, arrived) }, ...misses];
}

/** If the party has a goal and `simulated` is null, the context says that the simulation is still running. */
export function forecastContext(
  formatter: Formatter,
  { rules, party, journey }: Scenario,
  { lostBy, endsOnDay, helps, simulated }: Forecast,
): ForecastContext {
  const shown = isAstray(party) ? [] : lostBy.slice(0, endsOnDay || undefined);
  const labelInterval = Math.ceil(shown.length / MAX_LABELLED_BARS);
  const bars = shown.map((chance, index) => {
    const [label, value] = [number(formatter, index + 1), percent(formatter, chance)];
    const title = formatter.t("Forecast.lostBy", { day: label, chance: value });
    return {
      label,
      value,
      title,
      height: roundOff(chance * 100, 1),
      named: (shown.length - 1 - index) % labelInterval === 0,
    };
  });
  const recovery = formatter.t(`Forecast.assumes.${recoveryUnder(rules)}`);
  return {
    headline: bars.at(-1)?.title ?? formatter.t("Forecast.alreadyLost"),
    bars,
    helps: helps.map((help) => ({ label: causeLabel(formatter, rules, help), value: percent(formatter, help.lost) })),
    goal:
      party.course?.kind === "goal"
        ? {
            rows: simulated ? goalRows(formatter, simulated, number(formatter, lostBy.length)) : [],
            note: simulated
              ? counted(formatter, "Forecast.runs", simulated.runs, { recovery })
              : formatter.t("Forecast.working"),
            fan: simulated && !journey ? fanContext(simulated.trails, party.actual, party.course.at) : null,
          }
        : null,
  };
}
