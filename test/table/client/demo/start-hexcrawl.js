/* global JournalEntry, RollTable, Scene */
import { ENCOUNTERS } from "../../demo/hexcrawl/encounters.js";
import { KEY, NAMED } from "../../demo/hexcrawl/key.js";
import { CHARTED, GOAL, HEXES, HEX_RADIUS, LAKE, MAP, ROUTES, START, centerOf } from "../../demo/hexcrawl/land.js";
import { HEXCRAWL, astray, journeyOf, sceneOf } from "./examples.js";

/**
 * With these dice the party keeps its course on the first day, and has an encounter in sight of the landmark. On the
 * second it strays east toward the fen, and has another that night.
 */
const SEED = "ember-307";
const NAVIGATOR = "Wren Ashby";
/** A note in the middle of its hex would cover the site, and take the clicks that are meant for a token there. */
const NOTE_OFFSET = 36;

/** Makes the hexcrawl's actors, key, scene, terrain and encounter tables, and starts its journey. */
export async function startHexcrawl() {
  if (await journeyOf(HEXCRAWL)) return;
  const player = game.users.getName("Player");
  const navigator = await ownedActor(NAVIGATOR, "character", player);
  await player.update({ character: navigator.id });
  const party = await ownedActor(HEXCRAWL.party, "group", player);
  const scene = sceneOf(HEXCRAWL) ?? (await createScene(party, await keyJournal()));
  await paintTerrain(scene);
  await giveChart(scene);
  await setEncounterTables(scene);
  await astray().start({
    name: HEXCRAWL.party,
    token: scene.tokens.getName(HEXCRAWL.party),
    rules: "bx",
    course: { label: GOAL },
    byCells: true,
    playersMap: true,
    navigator,
    dice: "blind",
    // The painted map answers for the terrain.
    ask: "never",
    encounters: HEXCRAWL.encounters,
    seed: SEED,
  });
}

async function ownedActor(name, type, owner) {
  const ownership = { [owner.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  return game.actors.getName(name) ?? CONFIG.Actor.documentClass.create({ name, type, ownership });
}

const pageName = ({ label, name }) => `${label} ${name}`;

/** Players have no permission for the journal, so they see none of its notes. */
async function keyJournal() {
  const name = `Key to ${HEXCRAWL.scene}`;
  const pages = KEY.map((key) => ({ name: pageName(key), text: { content: `<p>${key.text}</p>` } }));
  return game.journal.getName(name) ?? JournalEntry.create({ name, pages });
}

/** Without sight, the token would be invisible to its players. Their sheet hides the picture from the first frame. */
function createScene(party, journal) {
  const { x, y } = centerOf(START);
  const corner = { x: Math.round(x - HEX_RADIUS), y: y - MAP.grid.size / 2 };
  const sight = { enabled: true };
  const token = { name: party.name, actorId: party.id, actorLink: true, disposition: 1, sight, ...corner };
  const note = (key) => ({
    x: centerOf(key.label).x + NOTE_OFFSET,
    y: centerOf(key.label).y,
    entryId: journal.id,
    pageId: journal.pages.getName(pageName(key)).id,
    flags: key.find ? { astray: { find: key.find } } : {},
  });
  const background = { src: ROUTES.trueMap };
  const pictures =
    game.release.generation >= 14 ? { levels: [{ _id: "defaultLevel0000", background }] } : { background };
  const contents = {
    tokens: [token],
    notes: KEY.map(note),
    environment: { globalLight: { enabled: true } },
    flags: { astray: { sheet: { hidePicture: true, numbers: true } } },
  };
  return Scene.create({ name: HEXCRAWL.scene, active: true, tokenVision: true, ...MAP, ...pictures, ...contents });
}

async function paintTerrain(scene) {
  const api = astray();
  if (!(await api.terrainKinds()).some(({ key }) => key === "lake")) await api.setTerrainKind(LAKE);
  await api.setNumbering(scene, centerOf(START), START);
  await api.paint(
    scene,
    HEXES.map((hex) => ({ ...hex, impassable: hex.terrain === "sea" || null })),
  );
}

/** Draws the river and the road on the players' map, and names the places that they have heard of. */
async function giveChart(scene) {
  const charted = CHARTED.map((label) => ({ label }));
  await astray().giveMap(scene, charted);
  for (const { label, name } of NAMED) await astray().setMapSite(scene, { label }, name);
}

async function rollTable(name, rows) {
  const results = rows.map((description, index) => ({ range: [index + 1, index + 1], description }));
  return game.tables.getName(name) ?? RollTable.create({ name, formula: `1d${rows.length}`, results });
}

async function setEncounterTables(scene) {
  const tables = { terrain: {} };
  for (const { name, terrains, day, night } of ENCOUNTERS) {
    const pair = { day: await rollTable(`${name} by day`, day), night: await rollTable(`${name} by night`, night) };
    if (terrains.length === 0) tables.default = pair;
    for (const terrain of terrains) tables.terrain[terrain] = pair;
  }
  await astray().setEncounterTables(scene, tables);
}
