import { UNMARKED_TERRAINS } from "../../core/sketch/sketch-format";
import { sceneCellsOf } from "../../foundry/map/ground-cache";
import { sheetOptions } from "../../foundry/sketch/sheet-options";
import { menu, type FieldContext } from "../forms/fields";
import type { Sketches } from "../session";
import { markChoices, terrainChoices } from "../terrain/mark-choices";
import type { Formatter } from "../text/formatter";

// The parts of the window of the players' map.

/** The things to draw that are not a terrain. No terrain's key begins with a colon. */
export const [GIVE, SITE, CLEAR, RESET] = [":give", ":site", ":clear", ":reset"];

export interface OptionsContext {
  name: string;
  ticks: FieldContext[];
}

export function optionsContext({ t }: Formatter, scene: Scene): OptionsContext {
  const { hidePicture, numbers } = sheetOptions(scene);
  const tick = (name: string, checked: boolean): FieldContext => ({
    name,
    label: t(`Sketch.form.${name}`),
    hint: t(`Sketch.form.${name}Hint`),
    isTick: true,
    checked,
  });
  return {
    name: scene.name,
    ticks: [
      tick("show", game.settings.get("astray", "showSketch")),
      tick("hidePicture", hidePicture),
      tick("numbers", numbers),
    ],
  };
}

export interface DrawContext {
  fields: FieldContext[];
}

export function drawContext(formatter: Formatter): DrawContext {
  const { t } = formatter;
  const choices: [string, string][] = [
    [GIVE, t("Sketch.form.give")],
    [SITE, t("Sketch.form.site")],
    [CLEAR, t("Sketch.form.clear")],
    [RESET, t("Sketch.form.reset")],
    ...terrainChoices(formatter),
    ...markChoices(formatter, UNMARKED_TERRAINS),
  ];
  return {
    fields: [
      { name: "terrain", label: t("Sketch.form.terrain"), options: menu(choices, GIVE) },
      { name: "name", label: t("Sketch.site.name"), shownWith: { name: "terrain", option: SITE } },
      { name: "found", label: t("Sketch.site.found"), isTick: true, shownWith: { name: "terrain", option: SITE } },
      { name: "cell", refusedAs: "place place.label", label: t("Sketch.form.cell") },
    ],
  };
}

export interface SitesContext {
  sites: { id: string; name: string; label: string; rename: string; remove: string }[];
}

export function sitesContext({ t }: Formatter, scene: Scene, sketches: Sketches): SitesContext {
  const sites = sketches.sketchOf(scene)?.sites ?? [];
  return {
    sites: sites.map(({ id, name, ...cell }) => {
      const label = sceneCellsOf(scene).labelOf(cell);
      return { id, name, label, rename: t("Sketch.site.rename", { label }), remove: t("Sketch.site.remove", { name }) };
    }),
  };
}
