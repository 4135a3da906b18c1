import { entryAt } from "../../core/ledger/ledger";
import { sceneIdOf } from "../../core/map/relink";
import { tokenOf } from "../../foundry/map/read-scene";
import type { OrderOptions } from "../../service/journey-client";
import { currentView, giveReviewed } from "../commands/reviewed-orders";
import { changedValues, differs, typedDistance, type FieldContext, type Values } from "../forms/fields";
import type { OrderForm } from "../forms/order-dialog";
import { scaleField, tokenFrom, tokenMenu } from "../forms/token-fields";
import type { JourneyView, Session } from "../session";
import { fogMenus, isSketchChosen } from "../sketch/sheet-fields";
import { typedNumber } from "../text/formatter";
import { takeToken } from "./token-in-use";

/** The form that links a journey to a token, and sets the map's scale and north. */
export function mapForm(session: Session, { ledger, now, formatter }: JourneyView, icon: string): OrderForm {
  const { map, formerMap, plan } = entryAt(ledger, now).party;
  // A journey that was taken off its map is put back with the scale and north that it had.
  const link = map ?? formerMap;
  const shown = {
    token: map?.token ?? "",
    scale: link?.milesPerCell ? typedDistance(formatter, link.milesPerCell) : "",
    north: typedNumber(formatter, link?.northDegrees ?? 0),
    follows: map?.follows ?? true,
  };
  const field = (name: string): FieldContext => ({
    name,
    label: formatter.t(`Map.${name}.label`),
    hint: formatter.t(`Map.${name}.hint`),
  });
  const tokens = tokenMenu(formatter, shown.token);
  /** Returns what `setToken` takes. On the scene that the party is on, it keeps any option that is left out. */
  const changedLink = (values: Values, untouched: Values): Values | null => {
    const linkFrom = (form: Values): Values | null => tokenFrom(formatter, form, link?.milesPerCell);
    const present = entryAt(currentView(session, ledger.id).ledger, session.clock.now()).party.map;
    const [chosen, before] = [linkFrom(values), linkFrom({ ...untouched, token: link?.token })];
    if (!chosen || !before || !present || sceneIdOf({ token: String(chosen.token) }) !== sceneIdOf(present))
      return chosen;
    return changedValues(chosen, { ...before, token: untouched.token });
  };
  return {
    id: `map-${ledger.id}`,
    title: formatter.t("Command.map.title"),
    icon,
    name: plan.name,
    text: formatter.t(map && !tokenOf(map) ? "Map.tokenGone" : "Map.about"),
    fields: [
      tokens,
      ...(plan.playersMap ? [] : fogMenus(formatter, tokens.options?.map(({ value }) => value) ?? [], shown.token)),
      scaleField(formatter, shown.scale),
      { ...field("north"), refusedAs: "token.north", value: shown.north },
      { ...field("follows"), isTick: true, checked: shown.follows },
      { ...field("overlay"), isTick: true, checked: game.settings.get("astray", "overlay") },
    ],
    buttons: [{ label: formatter.t("Command.map.submit") }],
    async submit(values, _choice, untouched) {
      const changed = differs(values, untouched, Object.keys(shown));
      const setToken = (options: OrderOptions): Promise<void> =>
        session.api.setToken(ledger.id, changedLink(values, untouched), options);
      const give = (): Promise<boolean> => giveReviewed(session, ledger.id, { kind: "setMap" }, setToken, ledger);
      if (changed && !(await takeToken(session, values.follows && values.token, ledger.id, give))) return false;
      if (isSketchChosen(values)) {
        const drawMap = (options: OrderOptions): Promise<void> =>
          session.api.setPlan(ledger.id, { playersMap: true }, options);
        const { party } = entryAt(session.ledgers.get(ledger.id), session.clock.now());
        if (!party.plan.playersMap && !(await giveReviewed(session, ledger.id, { kind: "setPlan" }, drawMap, ledger)))
          return false;
      }
      if (differs(values, untouched, ["overlay"]))
        await game.settings.set("astray", "overlay", values.overlay === true);
      return true;
    },
  };
}
