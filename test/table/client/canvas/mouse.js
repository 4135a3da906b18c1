const ZOOM_STEP = 1.05;

/** The right button drags the map, the wheel zooms it, and a click on bare ground lets go of the tokens. */
export function listenToMouse(view) {
  const { stage } = canvas;
  let held;
  view.oncontextmenu = (event) => event.preventDefault();
  view.onwheel = (event) => {
    event.preventDefault();
    if (canvas.ready) canvas.pan({ scale: stage.scale.x * ZOOM_STEP ** -Math.sign(event.deltaY) });
  };
  stage.on("pointerdown", (event) => {
    held = event.getLocalPosition(stage);
    if (event.button === 0 && event.target === stage && !event.ctrlKey) canvas.tokens.releaseAll();
  });
  stage.on("globalpointermove", (event) => {
    const { x, y } = (canvas.mousePosition = event.getLocalPosition(stage));
    if (event.buttons === 2 && held) canvas.pan({ x: stage.pivot.x + held.x - x, y: stage.pivot.y + held.y - y });
    else held = event.buttons ? held : undefined;
  });
}
