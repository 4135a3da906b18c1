import type { Session } from "../session";

/** Foundry positions a window when it renders it. Fields that come or grow later can push its last button off the screen. */
function keepOnScreen(app: foundry.applications.api.ApplicationV2.Any, element: HTMLElement): void {
  const observer = new ResizeObserver(() => app.rendered && app.setPosition({}));
  observer.observe(element);
  app.addEventListener("close", () => observer.disconnect(), { once: true });
}

/** Adds Astray's fields to Foundry's windows for regions, notes and pages. Their code loads when one is first opened. */
export function watchSheets(session: Session, onError: (error: unknown) => void): void {
  Hooks.on("renderRegionConfig", (app, element, _context, { isFirstRender }) => {
    if (isFirstRender) keepOnScreen(app, element);
    import("./region-form").then(({ addMarks }) => addMarks(session, app.document, element)).catch(onError);
  });
  Hooks.on("renderNoteConfig", (app, element, _context, { isFirstRender }) => {
    if (!app.isEditable) return;
    if (isFirstRender) keepOnScreen(app, element);
    import("./find-form").then(({ addToNote }) => addToNote(session, app, element)).catch(onError);
  });
  // A journal draws each page that it shows with a sheet in the mode "view".
  Hooks.on("renderJournalEntryPageSheet", (app, element) => {
    if (app.options.mode === "edit" && app.isEditable)
      import("./find-form").then(({ addToPage }) => addToPage(session, app, element)).catch(onError);
  });
}
