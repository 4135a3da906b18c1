const WIDTH_PIXELS = 320;
const TOP_PIXELS = 40;

/** Returns the position for a window that is used together with the map. It covers Foundry's sidebar instead. */
export function overSidebar(): { width: number; top: number; left: number } {
  return { width: WIDTH_PIXELS, top: TOP_PIXELS, left: Math.max(0, innerWidth - WIDTH_PIXELS) };
}
