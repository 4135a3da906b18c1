import { shortened } from "../../core/map/place-name";
import { entryAt } from "../../core/ledger/ledger";
import { Refusal } from "../../core/refusal";
import { sceneOf } from "../../foundry/map/read-scene";
import { addSite, changeSites, readSiteName, readSites, siteIdOf } from "../../foundry/sketch/sites";
import { inform, warn } from "../errors";
import { OrderDialog, type OrderForm } from "../forms/order-dialog";
import type { Session } from "../session";

// The buttons beside a keyed cell on a card, which put it on the players' map.

/** A site that a party found, as the players' map knows it. */
interface Find {
  scene: Scene;
  drawing: string;
  /** Its name on the map, if it is there already. */
  shownAs: string | undefined;
}

async function findAt(session: Session, journey: string, time: number): Promise<Find> {
  const sketches = await session.loadSketches();
  const ledger = session.ledgers.get(journey);
  const { map } = entryAt(ledger, time).party;
  const [scene, drawing] = [map && sceneOf(map), sketches.drawingAt(ledger, time)];
  if (!scene || !drawing) throw new Refusal("notOnPlayersMap");
  return { scene, drawing, shownAs: readSites(scene).find(({ id }) => id === siteIdOf(drawing))?.name };
}

async function put(session: Session, { scene, drawing }: Find, name: string): Promise<void> {
  await addSite(scene, { name, drawing, isKeyed: true });
  inform(session.formatter().t("Sketch.site.added", { name }));
}

function nameForm(session: Session, find: Find, keyName: string): OrderForm {
  const { t } = session.formatter();
  const takeOff = { label: t("Sketch.site.takeOff"), choice: "takeOff" };
  return {
    id: `site-${siteIdOf(find.drawing)}`,
    title: t("Command.sketch.title"),
    icon: "location-dot",
    name: keyName,
    text: t("Sketch.site.about"),
    fields: [{ name: "name", label: t("Sketch.site.name"), value: find.shownAs ?? keyName }],
    buttons: [{ label: t("Sketch.site.save") }, ...(find.shownAs === undefined ? [] : [takeOff])],
    async submit({ name }, choice) {
      if (choice === takeOff.choice) await changeSites(find.scene, [siteIdOf(find.drawing)], null);
      else await put(session, find, readSiteName(name));
      return true;
    },
  };
}

async function onSiteButton(session: Session, journey: string, { dataset }: HTMLElement): Promise<void> {
  const [find, keyName] = [await findAt(session, journey, Number(dataset.time)), shortened(dataset.name ?? "")];
  if (dataset.site === "put" && find.shownAs === undefined && keyName !== "") await put(session, find, keyName);
  else await new OrderDialog(session, nameForm(session, find, keyName)).show();
}

/** Makes the buttons inside a card work, including those that are drawn later. */
export function listenToSiteButtons(session: Session, journey: string, card: HTMLElement): void {
  card.addEventListener("click", ({ target, detail }) => {
    const buttons = [...card.querySelectorAll<HTMLElement>("[data-site]")];
    const button = buttons.find((each) => [each, ...each.children].some((part) => part === target));
    if (button && detail < 2) onSiteButton(session, journey, button).catch((error: unknown) => warn(session, error));
  });
}
