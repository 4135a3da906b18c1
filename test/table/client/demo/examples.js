import { TITLE } from "../../demo/hexcrawl/land.js";

/** `scene` and `party` are the names of an example's scene and of its journey. */
export const HEXCRAWL = {
  title: "Keyed hexcrawl",
  scene: TITLE,
  party: "The Lamplighters",
  hint: "Press Travel here, then Roll on the player's side. Do that for three days, and compare the maps.",
  /** In pixels of the canvas: the way to the tower, and room to stray from it. */
  inView: { x: 564, y: 575, width: 720, height: 1150 },
};

export const DMG_EXAMPLE = {
  title: "The DMG's example",
  scene: "The Harrow Hills",
  party: "The Company",
  hint: "Press Travel. The first check is a 7, so the party strays while its token walks west.",
  inView: { x: 1000, y: 750, width: 1050, height: 450 },
};

export const EXAMPLES = [HEXCRAWL, DMG_EXAMPLE];

export const astray = () => game.modules.get("astray")?.api;
export const sceneOf = (example) => game.scenes.getName(example.scene);
export const exampleOn = (scene) => EXAMPLES.find((example) => example.scene === scene?.name);

/** The status of an example's journey, unless the GM has deleted or renamed it. */
export async function journeyOf(example) {
  return (await astray().list()).find(({ name }) => name === example.party);
}
