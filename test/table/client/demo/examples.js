import { TITLE } from "../../demo/hexcrawl/land.js";

/** `scene` and `party` are the names of an example's scene and of its journey. */
export const HEXCRAWL = {
  title: "Keyed hexcrawl",
  scene: TITLE,
  party: "The Lamplighters",
  hint: "Travel, and Roll for the player. At the hidden site: Spend time, Search the hex. Travel on, and compare the maps.",
  /** B/X checks only at noon, which would leave the night's tables unused. */
  encounters: { everyHours: 6, die: 8, atMost: 1 },
  /** In pixels of the canvas: the river, the way to the tower, and room to stray from it. */
  inView: { x: 490, y: 575, width: 840, height: 1150 },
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
