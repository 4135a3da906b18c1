/** Foundry always has `PIXI`. Here it is fetched when first touched, so that a page with no map doesn't pay for it. */
export function offerPixi() {
  const define = (how) => Object.defineProperty(globalThis, "PIXI", { configurable: true, ...how });
  define({
    get() {
      const request = new XMLHttpRequest();
      request.open("GET", "vendor/pixi/dist/pixi.min.js", false);
      request.send();
      define({ value: undefined, writable: true });
      document.head.append(Object.assign(document.createElement("script"), { textContent: request.responseText }));
      return globalThis.PIXI;
    },
  });
}
