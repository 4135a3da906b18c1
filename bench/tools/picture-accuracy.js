/* global readers */
// Measures how many cells a fill gets right: `node bench/tools/picture-accuracy.js [FOLDER]`. Without a folder, it draws
// practice maps. docs/maintainers/terrain-readers.md describes the folder and the method.
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { MAP_STYLES } from "../../test/e2e/readers/draw-map.js";
import { openReaderPage } from "../../test/e2e/readers/reader-page.js";

/** Runs in the page. Returns the shares of cells that are right, for each draw of examples. */
async function measure({ map, draws, perTerrain }) {
  const CORRECTIONS = 20;
  const grid = readers.gridOf(map);
  const features = await readers.readPicture(new Blob([Uint8Array.fromBase64(map.base64)]), grid);
  const keyOf = ({ column, row }) => `${column},${row}`;
  const answers = map.cells.map(([x, y, terrain]) => ({ ...grid.offsetAt({ x, y }), terrain }));
  const byKey = new Map(answers.map((cell) => [keyOf(cell), cell]));
  const known = (cells) => cells.flatMap((cell) => byKey.get(keyOf(cell)) ?? []);
  const fill = (examples) => readers.inSlices(readers.guessTerrain(features, examples));
  const shareRight = ({ guesses }) =>
    guesses.filter((cell) => byKey.get(keyOf(cell))?.terrain === cell.terrain).length / known(guesses).length;
  let state = 1;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0);

  const results = [];
  for (let draw = 0; draw < draws; draw++) {
    const shuffled = answers.map((cell) => ({ ...cell, order: random() })).sort((a, b) => a.order - b.order);
    const groups = Object.values(Object.groupBy(shuffled, ({ terrain }) => terrain));
    const examples = groups.flatMap((group) => group.slice(0, perTerrain));
    const first = await fill(examples);
    const atOnce = await fill([...examples, ...known(first.unsure).slice(0, CORRECTIONS)]);
    const strict = await fill([...examples, ...known(first.unsure.slice(0, CORRECTIONS))]);
    let oneByOne = first;
    for (let count = 0; count < CORRECTIONS; count++) {
      examples.push(...known(oneByOne.unsure).slice(0, 1));
      oneByOne = await fill(examples);
    }
    results.push([first, atOnce, oneByOne, strict].map(shareRight));
  }
  return results;
}

function readMap(folder, name) {
  const picture = ["jpg", "jpeg", "png", "webp"]
    .map((type) => path.join(folder, `${name}.${type}`))
    .find(fs.existsSync);
  if (!picture) throw new Error(`There is no picture beside ${name}.json.`);
  const answers = JSON.parse(fs.readFileSync(path.join(folder, `${name}.json`), "utf8"));
  return { ...answers, base64: fs.readFileSync(picture, "base64") };
}

const options = { draws: { type: "string", default: "20" }, examples: { type: "string", default: "5" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [folder] = positionals;
const names = folder
  ? fs.readdirSync(folder).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? [])
  : Object.keys(MAP_STYLES);
const percent = (share) => `${(100 * share).toFixed(1)}%`;

const { page, close } = await openReaderPage();
try {
  console.log("| Picture | Cells | First fill | Worst draw | 20 at once | 20 one by one | First 20 only |");
  console.log("| --- | --- | --- | --- | --- | --- | --- |");
  for (const name of names) {
    const map = folder
      ? readMap(folder, name)
      : await page.evaluate((style) => readers.practiceMap(style, 500), MAP_STYLES[name]);
    const results = await page.evaluate(measure, {
      map,
      draws: Number(values.draws),
      perTerrain: Number(values.examples),
    });
    const [first, ...corrected] = [0, 1, 2, 3].map(
      (at) => results.reduce((sum, row) => sum + row[at], 0) / results.length,
    );
    const worst = Math.min(...results.map(([share]) => share));
    console.log(`| ${[name, map.cells.length, ...[first, worst, ...corrected].map(percent)].join(" | ")} |`);
  }
} finally {
  await close();
}
