function runScript(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.send();
  document.head.append(Object.assign(document.createElement("script"), { textContent: request.responseText }));
}

/** Foundry always has `PIXI`. Here it is fetched when first touched, so that a page with no map doesn't pay for it. */
export function offerPixi() {
  const define = (how) => Object.defineProperty(globalThis, "PIXI", { configurable: true, ...how });
  define({
    get() {
      define({ value: undefined, writable: true });
      runScript("vendor/pixi/dist/pixi.min.js");
      runScript("vendor/pixi-smooth/dist/pixi-graphics-smooth.js");
      const { PIXI } = globalThis;
      // As in Foundry, whose lines are therefore built and drawn by another library than PIXI's own.
      return Object.assign(PIXI, { LegacyGraphics: PIXI.Graphics, Graphics: PIXI.smooth.SmoothGraphics });
    },
  });
}
