export function createFrame({ id, options }) {
  const element = Object.assign(document.createElement(options.tag), { id, className: options.classes.join(" ") });
  if (options.tag === "form") element.autocomplete = "off";
  const { frame, contentTag, contentClasses, resizable } = options.window;
  if (!frame) return element;

  element.innerHTML = `
    <header class="window-header">
      <i class="window-icon hidden" inert></i>
      <h1 class="window-title"></h1>
      <button type="button" class="header-control icon fa-solid fa-xmark" data-action="close"
        aria-label="Close Window" data-tooltip></button>
    </header>
    <${contentTag} class="${["window-content", ...contentClasses].join(" ")}"></${contentTag}>
    ${resizable ? '<div class="window-resize-handle"></div>' : ""}`;
  return element;
}

export function frameParts(element) {
  const find = (selector) => element?.querySelector(selector) ?? undefined;
  return {
    header: find(".window-header"),
    title: find(".window-title"),
    icon: find(".window-icon"),
    close: find('.window-header [data-action="close"]'),
    content: find(".window-content"),
    resize: find(".window-resize-handle"),
  };
}

export function makeMovable(app) {
  const { header, resize } = app.window;
  app.element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  onDrag(app, header, ({ left, top }, x, y) => ({ left: left + x, top: top + y }));
  if (resize) onDrag(app, resize, ({ width, height }, x, y) => ({ width: width + x, height: height + y }));
}

function onDrag(app, handle, toPosition) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.target.closest("button")) return;
    const start = app.element.getBoundingClientRect();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (move) => app.setPosition(toPosition(start, move.x - down.x, move.y - down.y));
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

/** Sizes the element, and returns a position that keeps it in the viewport: the middle, if none was asked for. */
export function fitPosition(element, position) {
  const length = (value) => (typeof value === "number" ? `${value}px` : "");
  Object.assign(element.style, { width: length(position.width), height: length(position.height) });
  const within = (value, room) => Math.round(Math.max(0, Math.min(value ?? room / 2, room)));
  return {
    ...position,
    left: within(position.left, innerWidth - element.offsetWidth),
    top: within(position.top, innerHeight - element.offsetHeight),
  };
}
