import { notProvided } from "../missing.js";
import { FormDataExtended } from "./form-data.js";

/** Nothing stops the click's default, so an action's button submits its form unless it has `type="button"`. */
export function onClick(app, event) {
  const target = event.target.closest("[data-action]");
  if (!target) return;
  const { action } = target.dataset;
  if (action === "close") return event.button === 0 && app.close();
  if (["tab", "toggleControls"].includes(action)) notProvided(`The reserved action "${action}"`);

  const entry = app.options.actions[action];
  if (!entry) return app._onClickAction(event, target);
  const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : entry;
  if (buttons.includes(event.button)) handler.call(app, event, target);
}

export function listenToForm(app, form, config) {
  form.addEventListener("submit", (event) => app._onSubmitForm(config, event));
  form.addEventListener("change", (event) => app._onChangeForm(config, event));
}

/** A handler that throws has its error shown and logged, and the window stays open. */
export async function submitForm(app, { handler, closeOnSubmit }, event) {
  event.preventDefault();
  const form = event.currentTarget;
  try {
    await handler?.call(app, event, form, new FormDataExtended(form));
  } catch (error) {
    ui.notifications.error(error, { console: true });
    return;
  }
  if (closeOnSubmit) await app.close({ submitted: true });
}

/** Fires the event on the application, then `renderName` or `closeName` for its class and each parent. */
export function announce(app, event, ...args) {
  app.dispatchEvent(new Event(event));
  for (const { name } of app.constructor.inheritanceChain()) {
    if (name) Hooks.callAll(event + name, app, ...args);
  }
}
