import { request } from "../connection.js";
import { DMG_EXAMPLE, astray, journeyOf, sceneOf } from "./examples.js";
import { startHexcrawl } from "./start-hexcrawl.js";

/**
 * Sets up a new world's examples as a macro would, on the first GM's tab to ask. An earlier tab may have been closed
 * halfway, so nothing is made that is there already.
 */
export async function startDemo() {
  const world = astray() && game.user.isGM && (await request("claimDemo"));
  if (!world) return;
  const hasHexcrawl = world === "demo";
  if (hasHexcrawl) await startHexcrawl();
  await startDmgExample({ inCamp: hasHexcrawl });
  await request("finishDemo");
}

/** The example in the AD&D 2nd edition Dungeon Master's Guide. */
async function startDmgExample({ inCamp }) {
  if (await journeyOf(DMG_EXAMPLE)) return;
  const id = await astray().start({
    name: DMG_EXAMPLE.party,
    token: sceneOf(DMG_EXAMPLE)?.tokens.getName("Party")?.uuid,
    rules: "adnd2e",
    course: { east: -48, north: 0 },
    // The map has the little-used trail, which a lost party leaves.
    conditions: { terrain: "rough", landmark: true },
  });
  await astray().enterRolls(id, { check: 7 });
  if (inCamp) await astray().camp(id);
}
