import { entryAt, hasEnded, type Ledger } from "../../core/ledger/ledger";
import { statusAt } from "../../core/ledger/status";
import { sceneIdOf } from "../../core/map/relink";
import type { Calendar } from "../../core/schedule";
import type { JourneyView } from "../session";
import type { Formatter } from "../text/formatter";

interface JourneyOption {
  id: string;
  label: string;
  selected: boolean;
}

/** The selected journey's name or, if there are several journeys, a menu of them. */
export interface ChooserContext {
  /** Set if there is only one journey. */
  name: string | null;
  active: JourneyOption[];
  /** Latest first. */
  ended: JourneyOption[];
  /** Names the other journeys that need the GM's attention. */
  attention: string | null;
}

/** A campaign can have hundreds of ended journeys, so their dates are not written out again at every redraw. */
const cache = new WeakMap<Ledger, { calendar: Calendar; label: string }>();

function endedLabel(ledger: Ledger, formatter: Formatter): string {
  const { calendar } = formatter;
  const cached = cache.get(ledger);
  if (cached?.calendar === calendar) return cached.label;
  const { party, time } = entryAt(ledger);
  const label = formatter.t("Window.endedOn", { name: party.plan.name, date: formatter.date(time) });
  cache.set(ledger, { calendar, label });
  return label;
}

/** Returns a journey's name with the reason why it needs the GM's attention, or null if it needs none. */
function attentionLabel({ ledger, now, formatter, world }: JourneyView): string | null {
  const { name, activity, stop } = statusAt(ledger, now, world);
  if (activity !== "waiting" && activity !== "stopped") return null;
  return formatter.t(`Window.attention.${stop === "arrived" ? stop : activity}`, { name });
}

/**
 * Returns the journey to open while a scene is in view: one that is under way there, or else one under way with no map,
 * or else one that ended there. Within each group the selected journey comes first. It also stays if it is under way
 * with no map, or if the scene has had no journey.
 */
export function journeyToOpen(
  ledgers: readonly Ledger[],
  selected: Ledger | undefined,
  sceneId: string | null | undefined,
): Ledger | undefined {
  const here = ledgers.filter((ledger) => {
    const { map } = entryAt(ledger).party;
    return map !== null && sceneIdOf(map) === sceneId;
  });
  const mapless = ledgers.filter((ledger) => !hasEnded(ledger) && !entryAt(ledger).party.map);
  if (here.length === 0 || mapless.some((ledger) => ledger === selected)) return selected;
  const choices = [here.filter((ledger) => !hasEnded(ledger)), mapless].find(({ length }) => length > 0) ?? here;
  return choices.find((ledger) => ledger === selected) ?? choices.at(-1);
}

export function chooserContext(
  active: readonly JourneyView[],
  ended: readonly Ledger[],
  selected: Ledger | undefined,
  formatter: Formatter,
): ChooserContext {
  const option = (ledger: Ledger, label: string): JourneyOption => ({
    id: ledger.id,
    label,
    selected: ledger === selected,
  });
  const nameOf = (ledger: Ledger): string => entryAt(ledger).party.plan.name;
  const others = active.filter(({ ledger }) => ledger !== selected).flatMap((view) => attentionLabel(view) ?? []);
  return {
    name: selected && active.length + ended.length === 1 ? nameOf(selected) : null,
    active: active.map(({ ledger }) => option(ledger, nameOf(ledger))),
    ended: ended.map((ledger) => option(ledger, endedLabel(ledger, formatter))).reverse(),
    attention: others.join(" ") || null,
  };
}
