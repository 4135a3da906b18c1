// The palette's buttons that ask the GM before they change the scene in view.

import { unpaintedAnswers } from "../../foundry/terrain/kept-answers";
import { repairPainting, savePaint } from "../../foundry/terrain/write-painting";
import { confirm } from "../commands/confirm";
import type { Session } from "../session";
import { warn } from "../errors";
import { sceneToPaint } from "./palette-context";

export async function paintKeptAnswers(session: Session): Promise<void> {
  const { t } = session.formatter();
  const scene = sceneToPaint();
  // The changes are found first, so that an answer which is given while the warning is open is not painted unseen.
  const changes = unpaintedAnswers(scene, session.ledgers.all());
  if (await confirm(t("Terrain.kept.title"), t("Terrain.kept.warning"))) await savePaint(scene, changes);
}

export async function repairSceneInView(session: Session): Promise<void> {
  const { t } = session.formatter();
  const { scene } = canvas;
  if (scene && (await confirm(t("Terrain.repair.label"), t("Terrain.repair.warning"))))
    await repairPainting(scene, (error) => warn(session, error));
}
