import { readFindMarks } from "../../core/map/find-marks";
import { pixelsBetween } from "../../core/map/frame";
import { toPicturePixel } from "../map/picture";
import { ownMilesPerCell } from "../map/read-scene";
import { cornerFor, middleOf } from "../map/token";
import { flagAt } from "../read-flags";
import { found, type Finding } from "./finding";

/**
 * Checks that the map's arithmetic suits the grid of the scene in view, by working out where a token would stand in the
 * middle of the scene. Nothing is moved.
 */
export function tryGrid(): Finding {
  const scene = game.scenes.current;
  if (!scene) return found("skipped", "grid.noScene");
  const { grid, dimensions } = scene;
  const data = { type: grid.type, size: grid.size };
  const token = scene.tokens.find(({ width, height }) => width === 1 && height === 1);
  if (!token) return found("skipped", "grid.noToken", data);
  const middle = toPicturePixel(scene, grid.getCenterPoint({ x: dimensions.width / 2, y: dimensions.height / 2 }));
  const error = pixelsBetween(middleOf(scene, token, cornerFor(scene, token, middle)), middle);
  if (!(error < 1)) return found("failed", "grid.off", { ...data, pixels: error });
  return ownMilesPerCell(scene) ? found("passed", "grid.works", data) : found("warning", "grid.notOverland", data);
}

function isUnreadable(document: NoteDocument | JournalEntryPage): boolean {
  return readFindMarks(flagAt(document, "astray")).unreadable.length > 0;
}

/** Looks for map notes and journal pages whose marks can't be read, as a macro or an import may leave them. */
export function tryMarks(): Finding {
  const documents = [
    ...game.scenes.contents.flatMap(({ name, notes }) =>
      notes.filter(isUnreadable).map(({ label }) => ({ kind: "note" as const, name: label, parent: name })),
    ),
    ...game.journal.contents.flatMap(({ name, pages }) =>
      pages.filter(isUnreadable).map((page) => ({ kind: "page" as const, name: page.name, parent: name })),
    ),
  ];
  if (documents.length === 0) return found("passed", "marks.readable");
  return { ...found("warning", "marks.unreadable", { count: documents.length }), documents };
}
