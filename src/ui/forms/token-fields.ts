import { isBlank } from "../../core/input/values";
import { isUnderWay } from "../../core/journey/carry-over";
import type { Party } from "../../core/journey/party";
import { ownMilesPerCell, sceneOf } from "../../foundry/map/read-scene";
import type { Formatter } from "../text/formatter";
import { degreesTyped } from "../text/typed-text";
import { menu, milesTyped, typedDistance, type FieldContext, type Values } from "./fields";

/** Returns a menu of the tokens on the chosen token's scene, followed by those on the scene in view. */
export function tokenMenu(formatter: Formatter, chosen: unknown): FieldContext {
  const scenes = new Set([sceneOf({ token: String(chosen) }), game.scenes.current]);
  const tokens = [...scenes].flatMap(
    (scene) =>
      scene?.tokens.map(({ uuid, name }): [string, string] => [
        uuid,
        formatter.t("Map.tokenOn", { name, scene: scene.name }),
      ]) ?? [],
  );
  // A deleted token stays on the menu, so that the form can be saved without taking the journey off its map.
  if (typeof chosen === "string" && chosen && !tokens.some(([uuid]) => uuid === chosen))
    tokens.unshift([chosen, formatter.t("Map.deletedToken")]);
  const options = menu([["", formatter.t("Map.noToken")], ...tokens], chosen);
  return { name: "token", label: formatter.t("Map.token.label"), hint: formatter.t("Map.token.hint"), options };
}

export function scaleField(formatter: Formatter, value: unknown): FieldContext {
  return {
    name: "scale",
    refusedAs: "token.milesPerCell",
    label: formatter.t("Map.scale.label", { unit: formatter.t(`Unit.${formatter.unit}`) }),
    hint: formatter.t("Map.scale.hint"),
    placeholder: formatter.t("Map.scale.own"),
    value: String(value ?? ""),
  };
}

/**
 * Guesses the party's token on the scene in view, if that is an overland map: the selected token, or else the only one
 * that players own. It never returns a token that a journey under way is using.
 */
export function likelyToken(parties: readonly Party[]): string {
  const scene = game.scenes.current;
  if (!scene) return "";
  const owned = scene.tokens.filter(({ actor }) => actor?.hasPlayerOwner ?? false);
  const selected = canvas.ready ? canvas.tokens?.controlled[0]?.document : undefined;
  const uuid = (selected ?? (owned.length === 1 ? owned[0] : undefined))?.uuid;
  const onToken = parties.filter(({ map }) => map && map.token === uuid);
  const isOverland = Boolean(ownMilesPerCell(scene)) || onToken.length > 0;
  return uuid && isOverland && !onToken.some((party) => party.map?.follows && isUnderWay(party)) ? uuid : "";
}

/**
 * Returns the start dialog's menu of tokens, and an input for the scale if the scene has no usable one. There are no
 * inputs if the scene has no tokens. `lastMiles` is the scale that the token's last journey had.
 */
export function tokenFields(formatter: Formatter, values: Values, lastMiles?: number): FieldContext[] {
  const scene = game.scenes.current;
  if (!scene?.tokens.size) return [];
  const token = tokenMenu(formatter, values.token);
  if (ownMilesPerCell(scene)) return [token];
  return [
    token,
    {
      ...scaleField(formatter, values.scale ?? (lastMiles && typedDistance(formatter, lastMiles))),
      placeholder: "",
      aside: formatter.t("Map.scale.needed", { units: scene.grid.units }),
    },
  ];
}

/** Returns the token as the API takes it. */
export function tokenFrom(
  formatter: Formatter,
  { token, scale, north, follows }: Values,
  shownMiles?: unknown,
): Values | null {
  return isBlank(token)
    ? null
    : { token, north: degreesTyped(formatter, north), follows, milesPerCell: milesTyped(formatter, scale, shownMiles) };
}
