import { isBlank } from "../../core/input/values";
import { shownPoint } from "../../core/journey/party-state";
import { toPixel } from "../../core/map/frame";
import { isSameData } from "../../core/records";
import { isSameCell } from "../../core/map/cell-grid";
import { readPlace } from "../../foundry/map/api-input";
import { readCorrections } from "../../foundry/sketch/corrections";
import { confirm } from "../commands/confirm";
import type { MappedJourney } from "../../foundry/map/mapped-journey";
import { menu } from "../forms/fields";
import type { OrderForm } from "../forms/order-dialog";
import { assertInView, pickPath } from "../map/pick-path";
import type { JourneyView, Session } from "../session";
import { terrainChoices } from "../terrain/mark-choices";

/** The choices that are not a terrain. No terrain's key begins with a colon. */
const [CLEAR, RESET] = [":clear", ":reset"];

/** The form that shows or hides the players' map for this GM, and corrects or clears its cells. */
export function sketchForm(
  session: Session,
  view: JourneyView,
  { party, link }: MappedJourney,
  scene: Scene,
): OrderForm {
  const { t, cells } = view.formatter;
  const terrains: [string, string][] = [
    [CLEAR, t("Sketch.form.clear")],
    [RESET, t("Sketch.form.reset")],
    ...terrainChoices(view.formatter),
  ];
  const pickPlaces = async (): Promise<unknown[]> => {
    assertInView(scene);
    const picked = await pickPath(toPixel(link, shownPoint(party)), t("Sketch.form.picking"), () => undefined);
    return picked.map(({ x, y }) => ({ x, y }));
  };
  // A correction is not an order and is not in the ledger, so it is compared with the scene's flag instead.
  let known = readCorrections(scene);
  const confirmReplacing = async (places: unknown[]): Promise<boolean> => {
    const changed = places
      .map((place) => readPlace(scene, place))
      .filter((cell) => {
        const [then, now] = [known, readCorrections(scene)].map((all) => all.find((each) => isSameCell(each, cell)));
        return !isSameData(then, now);
      });
    const labels = changed.map(({ label }) => label);
    return changed.length === 0 || confirm(t("Conflict.title"), t("Conflict.text"), labels);
  };
  const correct = async (places: unknown[], terrain: unknown): Promise<void> => {
    if (terrain === RESET) await session.api.resetPlayersMap(scene, places);
    else await session.api.correctPlayersMap(scene, places, terrain === CLEAR ? null : terrain);
    known = readCorrections(scene);
  };
  return {
    id: `sketch-${scene.id}`,
    title: t("Command.sketch.title"),
    icon: "pen-nib",
    name: scene.name,
    text: t("Sketch.form.about"),
    fields: [
      {
        name: "cell",
        refusedAs: "place place.label",
        label: t("Sketch.form.cell"),
        placeholder: t("Form.goalCell.example", { example: cells?.cellAt(shownPoint(party))?.label ?? "" }),
      },
      { name: "terrain", label: t("Sketch.form.terrain"), options: menu(terrains, CLEAR) },
      { name: "show", label: t("Sketch.form.show"), isTick: true, checked: game.settings.get("astray", "showSketch") },
    ],
    buttons: [{ label: t("Sketch.form.save") }, { label: t("Sketch.form.pick"), choice: "pick" }],
    async submit({ cell, terrain, show }, choice) {
      await game.settings.set("astray", "showSketch", show === true);
      const typed = isBlank(cell) ? [] : [{ label: cell }];
      const places = choice === "pick" ? await pickPlaces() : typed;
      if (!(await confirmReplacing(places))) return false;
      if (places.length > 0) await correct(places, terrain);
      // After picking, the form stays open for the next cell.
      return choice !== "pick";
    },
  };
}
