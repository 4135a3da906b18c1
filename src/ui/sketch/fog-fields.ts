import { tokenOf } from "../../foundry/map/read-scene";
import {
  fogSourcesOf,
  restoreFogSources,
  switchedOffSources,
  switchOffFogSources,
  type FogSource,
} from "../../foundry/sketch/fog-settings";
import { retries } from "../../foundry/retries";
import { warn } from "../errors";
import { menu, type FieldContext, type Values } from "../forms/fields";
import type { Session } from "../session";
import type { Formatter } from "../text/formatter";

// The inputs that propose the players' map where fog would uncover the cells that the party only believes it is in.

export function fogSourcesAt(token: unknown): FogSource[] {
  return typeof token === "string" ? fogSourcesOf(tokenOf({ token })) : [];
}

export function nameFogSources({ t }: Formatter, sources: FogSource[]): { sources: string } {
  return { sources: t(`Sketch.fog.source.${sources.length > 1 ? "both" : sources[0]}`) };
}

/** Returns the checkbox of the start dialog and of a journey's settings. The styles hide it until the players' map is ticked. */
export function fogTick(formatter: Formatter, token: unknown, values: Values): FieldContext[] {
  const sources = fogSourcesAt(token);
  if (sources.length === 0) return [];
  const label = formatter.t("Sketch.fog.switchOff", nameFogSources(formatter, sources));
  const [aside, hint] = [formatter.t("Sketch.fog.why"), formatter.t("Sketch.fog.hint")];
  return [{ name: "switchOffFog", label, aside, hint, isTick: true, checked: values.switchOffFog !== false }];
}

/** The dots of the uuid are replaced, because a dot in an input's name stands for a nested value. */
function menuName(token: unknown): string {
  return `fog-${String(token).replaceAll(".", "-")}`;
}

/**
 * Returns a menu for each token that would lift fog, which shows while that token is chosen. Each starts on the players'
 * map, except the one for `linked`, the token that the journey already has.
 */
export function fogMenus(formatter: Formatter, tokens: string[], linked: string): FieldContext[] {
  return tokens.flatMap((token) => {
    const sources = fogSourcesAt(token);
    if (sources.length === 0) return [];
    const options = ["sketch", "leave"].map((key): [string, string] => [key, formatter.t(`Sketch.fog.choice.${key}`)]);
    return {
      name: menuName(token),
      label: formatter.t("Sketch.fog.menu", nameFogSources(formatter, sources)),
      hint: formatter.t("Sketch.fog.hint"),
      options: menu(options, token === linked ? "leave" : "sketch"),
      shownWith: { name: "token", option: token },
    };
  });
}

export function isSketchChosen(values: Values): boolean {
  return values[menuName(values.token)] === "sketch";
}

function reportChange(formatter: Formatter, key: "done" | "restored", sources: FogSource[]): void {
  if (sources.length === 0) return;
  const text = formatter.t(`Sketch.fog.${key}`, nameFogSources(formatter, sources));
  ui.notifications.info(foundry.utils.escapeHTML(text), { console: false });
}

const retryKey = (token: unknown): string => `fog/${String(token)}`;

/** Tells the GM what was switched off. A failure is shown and not thrown, since the token is already linked by then. */
export async function switchOffFog(session: Session, uuid: unknown): Promise<void> {
  await retries.run({
    key: retryKey(uuid),
    async work() {
      const token = tokenOf({ token: String(uuid) });
      if (token) reportChange(session.formatter(), "done", await switchOffFogSources(token));
    },
    warn: (error) => warn(session, error),
  });
}

/** If this is cut off, its button stays on offer. */
export async function restoreFog(formatter: Formatter, scene: Scene): Promise<void> {
  for (const { uuid } of scene.tokens) retries.cancel(retryKey(uuid));
  const sources = switchedOffSources(scene);
  await restoreFogSources(scene);
  reportChange(formatter, "restored", sources);
}
