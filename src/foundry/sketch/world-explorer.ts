import type { CellGrid, CellOffset } from "../../core/map/cell-grid";
import { isSameData } from "../../core/records";
import { messageOf, Refusal } from "../../core/refusal";
import {
  readUncovered,
  REVEALS,
  withConfirmedCells,
  type Fog,
  type FogPlace,
  type Reveal,
} from "../../core/sketch/uncovered-cells";
import { foundryOffsetOf, readFormat2Grid, readGrid } from "../map/read-grid";
import { flagAt } from "../read-flags";
import { retries } from "../tasks";
import { deletion, updateFlags, type FlagChange } from "../update-flags";
import { usesWorldExplorer } from "./sheet-options";

// Reads and changes the fog of the module World Explorer. Its own calls work only on the scene in view, so this writes
// the scene's flags as it does. docs/maintainers/foundry-calls.md has the evidence.

const MODULE = "world-explorer";
const GRID_DATA = `${MODULE}.gridData`;
const UNCOVERED_FLAG = "astray.sketchUncovered";
const KNOWN_VERSION = /^v?2\.1(\.|$)/;

let hasReportedVersion = false;
/** By scene: the cells that tokens have passed, until they are stored as uncovered. */
const notYetUncovered = new WeakMap<Scene, CellOffset[]>();

function revealsAround({ disposition, hasPlayerOwner }: TokenDocument): boolean {
  return disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY || hasPlayerOwner;
}

function fogOf(scene: Scene, grid: CellGrid): Fog {
  return {
    layout: grid.layout,
    placeOf(cell) {
      const { i, j } = foundryOffsetOf(scene, grid, cell);
      return [i, j];
    },
    read: ([i, j]) => REVEALS.find((each) => each === flagAt(scene, `${GRID_DATA}.${i}_${j}.reveal`)) ?? false,
  };
}

function changeOf([i, j]: FogPlace, reveal: Reveal): FlagChange {
  return reveal ? [`${GRID_DATA}.${i}_${j}`, { offset: { i, j }, reveal }] : deletion(GRID_DATA, `${i}_${j}`);
}

/** Rejects if the write fails. A version that Astray doesn't know is left alone, and reported once. */
async function save(scene: Scene, changes: FlagChange[], warn: (error: unknown) => void): Promise<void> {
  const version = String(game.modules.get(MODULE)?.version);
  if (!KNOWN_VERSION.test(version)) {
    if (!hasReportedVersion) warn(new Refusal("worldExplorerVersion", { version }));
    hasReportedVersion = true;
    return;
  }
  await updateFlags(scene, changes).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw new Refusal("worldExplorerFailed", { cause: messageOf(error) });
    throw error.code === "sceneNotSaved" ? new Refusal("worldExplorerRefused") : error;
  });
}

/** Keeps the confirmed cells uncovered. See `withConfirmedCells`. */
export async function uncoverConfirmed(
  scene: Scene,
  confirmed: readonly CellOffset[],
  staysUncovered: boolean,
  warn: (error: unknown) => void,
): Promise<void> {
  if (!usesWorldExplorer(scene)) return;
  const [grid, format2Grid, flag] = [readGrid(scene), readFormat2Grid(scene), flagAt(scene, UNCOVERED_FLAG)];
  if (!grid || !format2Grid) return;
  const stored = readUncovered(flag, fogOf(scene, format2Grid));
  const { uncovered, changes } = withConfirmedCells(stored, confirmed, staysUncovered, fogOf(scene, grid));
  if (uncovered.cells.length + stored.cells.length === 0) return;
  // Format 2's text has no layout, so it is rewritten even if no cell has changed.
  if (changes.length === 0 && typeof flag !== "string" && isSameData(uncovered.cells, stored.cells)) return;
  await save(scene, [...changes.map((change) => changeOf(...change)), [UNCOVERED_FLAG, uncovered]], warn);
}

/** Uncovers the cells that a token has passed, if World Explorer is set to uncover wherever that token goes. */
export async function uncoverPassed(
  scene: Scene,
  token: TokenDocument,
  passed: readonly CellOffset[],
  warn: (error: unknown) => void,
): Promise<void> {
  if (!usesWorldExplorer(scene) || !flagAt(scene, `${MODULE}.persistExploredAreas`) || !revealsAround(token)) return;
  const waiting = [...(notYetUncovered.get(scene) ?? []), ...passed];
  notYetUncovered.set(scene, waiting);
  const work = async (): Promise<void> => {
    const grid = readGrid(scene);
    if (!grid) return;
    const fog = fogOf(scene, grid);
    const places = waiting.map((cell) => fog.placeOf(cell));
    const changes = places.filter((place) => fog.read(place) !== true).map((place) => changeOf(place, true));
    if (changes.length > 0) await save(scene, changes, warn);
    if (notYetUncovered.get(scene) === waiting) notYetUncovered.delete(scene);
  };
  await retries.run({ key: `uncover/${scene.id}`, work, warn });
}
