/* global PIXI */
const LEAST_DRAG_PX = 5;

let isDragging = false;

/**
 * Follows the mouse until the token is dropped. Letting go with Ctrl held sets a waypoint, and the drag goes on until a
 * plain click. Shift turns snapping off. Escape or the right button cancels.
 */
export function startDrag(token, { clientX, clientY }) {
  if (isDragging || token.document.locked) return;
  isDragging = true;
  const { document } = token;
  const grip = canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY });
  const [holdX, holdY] = [grip.x - document.x, grip.y - document.y];
  const ruler = canvas.controls.addChild(Object.assign(new PIXI.Graphics(), { eventMode: "none" }));
  const waypoints = [];
  let hasLeft = false;

  const listening = new AbortController();
  const on = (type, listener) => addEventListener(type, listener, { signal: listening.signal, capture: true });
  const tearDown = Hooks.on("canvasTearDown", end);

  function end() {
    isDragging = false;
    listening.abort();
    Hooks.off("canvasTearDown", tearDown);
    ruler.destroy();
  }

  function waypointAt(event) {
    const { x, y } = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
    const free = { x: x - holdX, y: y - holdY };
    const snapped = !event.shiftKey && !canvas.grid.isGridless;
    return { ...(snapped ? document.getSnappedPosition(free) : free), snapped, explicit: true, checkpoint: true };
  }

  on("pointermove", (event) => {
    hasLeft ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) >= LEAST_DRAG_PX;
    if (!hasLeft) return;
    const [start, ...rest] = [{}, ...waypoints, waypointAt(event)].map((place) => document.getCenterPoint(place));
    ruler.clear().lineStyle(6, 0xff9829, 0.8).moveTo(start.x, start.y);
    for (const { x, y } of rest) ruler.lineTo(x, y);
    for (const { x, y } of rest) ruler.drawCircle(x, y, 12);
  });
  on("keydown", ({ key }) => key === "Escape" && end());
  on("pointerup", (event) => {
    if (!hasLeft || event.button !== 0) return end();
    waypoints.push(waypointAt(event));
    if (event.ctrlKey || event.metaKey) return;
    end();
    document.move(waypoints, { method: "dragging", showRuler: true }).catch(console.warn);
  });
}
