import { clamp } from "../../core/arithmetic";
import type { CellGrid, CellOffset } from "../../core/map/cell-grid";
import { readCellFeatures, type CellFeatures } from "../../core/picture/cell-features";
import { PATCH_SIZE, type PatchReader } from "../../core/picture/patch";
import type { ProgressListener } from "../../core/task";
import { Refusal } from "../../core/refusal";
import { inSlices } from "../tasks";
import type { Background } from "./background";

// Reads a map's picture with the browser's own decoder.

const VIDEO_PATH = /\.(webm|mp4|m4v|ogv|mov)([?#]|$)/i;
/** A decoded picture takes four bytes for each pixel, so this is 1 GiB. */
const MAX_PIXELS = 16_384 ** 2;
/** A drawing in SVG has no pixels of its own, and is given at most this many. */
const MAX_DRAWING_PIXELS = 4096 ** 2;
/** A large cell is read at up to this many times a patch's resolution and then averaged, so thin lines are not missed. */
const MAX_OVERSAMPLING = 4;

async function download(path: string, name: string, signal?: AbortSignal): Promise<Blob> {
  if (VIDEO_PATH.test(path)) throw new Refusal("pictureIsVideo", { name });
  let isOtherSite = false;
  try {
    const url = new URL(path, document.baseURI);
    isOtherSite = url.origin !== location.origin && url.protocol.startsWith("http");
    // The browser's cache may hold a copy that was loaded without CORS headers, and a script may not read that.
    const response = await fetch(url, { signal, cache: isOtherSite ? "no-cache" : "default" });
    if (response.ok) return await response.blob();
    isOtherSite &&= [401, 403].includes(response.status);
  } catch {
    signal?.throwIfAborted();
  }
  throw new Refusal(isOtherSite ? "pictureForbidden" : "pictureMissing", { name });
}

async function decode(blob: Blob, name: string, grid: CellGrid): Promise<ImageBitmap> {
  if (blob.type.startsWith("video/") || VIDEO_PATH.test(name)) throw new Refusal("pictureIsVideo", { name });
  const image = new Image();
  try {
    // Loading an image gives its size without decoding it.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: URL.createObjectURL(blob) }));
    if (blob.type.startsWith("image/svg")) {
      const { width, height } = grid.layout.picture;
      const scale = Math.min((2 * PATCH_SIZE) / grid.layout.size, Math.sqrt(MAX_DRAWING_PIXELS / (width * height)));
      const context = newCanvasContext(Math.ceil(width * scale), Math.ceil(height * scale));
      context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
      return await createImageBitmap(context.canvas);
    }
    if (image.width * image.height <= MAX_PIXELS) return await createImageBitmap(blob);
  } catch {
    throw new Refusal("notAPicture", { name });
  } finally {
    URL.revokeObjectURL(image.src);
  }
  throw new Refusal("pictureTooLarge", { name, width: image.width, height: image.height });
}

function newCanvasContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no 2D canvas.");
  return context;
}

/** Reads one cell at a time, so no canvas the size of the picture is needed. */
function patchReader(bitmap: ImageBitmap, placement: DOMMatrix, cellSize: number): PatchReader {
  const { a, b, c, d, e, f } = placement.scale(1 / bitmap.width, 1 / bitmap.height);
  const pixelSize = Math.min(Math.hypot(a, b), Math.hypot(c, d));
  const doublings = Math.round(Math.log2(cellSize / pixelSize / PATCH_SIZE));
  const side = PATCH_SIZE * Math.min(2 ** Math.max(0, doublings), MAX_OVERSAMPLING);
  const [large, small] = [newCanvasContext(side, side), newCanvasContext(PATCH_SIZE, PATCH_SIZE)];
  small.imageSmoothingQuality = "medium";
  // Black ink on a transparent ground must not read as all black.
  large.fillStyle = "#ccc";
  return ({ x, y, size }) => {
    large.fillRect(0, 0, side, side);
    large.scale(side / size, side / size);
    large.transform(a, b, c, d, e - x, f - y);
    large.drawImage(bitmap, 0, 0);
    large.resetTransform();
    if (side === PATCH_SIZE) return large.getImageData(0, 0, side, side).data;
    small.drawImage(large.canvas, 0, 0, PATCH_SIZE, PATCH_SIZE);
    return small.getImageData(0, 0, PATCH_SIZE, PATCH_SIZE).data;
  };
}

/** Returns a test of whether the picture lies under a cell. It need not, if it has been moved or made smaller. */
function coverTest(grid: CellGrid, placement: DOMMatrix): (cell: CellOffset) => boolean {
  const [{ size, picture }, toImage] = [grid.layout, placement.inverse()];
  // A cell that the scene's edge cuts is judged by a point of it that is well on the scene.
  const within = (at: number, length: number): number => clamp(at, size / 4, length - size / 4);
  return (cell) => {
    const centre = grid.centreOf(cell);
    const { x, y } = toImage.transformPoint({
      x: within(centre.x, picture.width),
      y: within(centre.y, picture.height),
    });
    return Math.min(x, y) >= 0 && Math.max(x, y) <= 1;
  };
}

interface ReadOptions extends Pick<Background, "placement"> {
  onProgress?: ProgressListener;
  signal?: AbortSignal;
}

/** Reads how each cell on the picture looks, from a file or a path. The decoded picture is released before this returns. */
export async function readPicture(
  picture: Blob | string | null | undefined,
  grid: CellGrid,
  {
    placement = new DOMMatrix().scale(grid.layout.picture.width, grid.layout.picture.height),
    onProgress,
    signal,
  }: ReadOptions = {},
): Promise<CellFeatures[]> {
  if (!picture) throw new Refusal("noPicture");
  const name =
    typeof picture === "string" ? picture.slice(0, 200) : picture instanceof File ? picture.name : picture.type;
  const blob = typeof picture === "string" ? await download(picture, name, signal) : picture;
  const bitmap = await decode(blob, name, grid);
  try {
    const reader = patchReader(bitmap, placement, grid.layout.size);
    const features = await inSlices(readCellFeatures(grid, reader, onProgress), signal);
    return features.filter(coverTest(grid, placement));
  } finally {
    bitmap.close();
  }
}
