import { cleanHTML, escapeHTML } from "../helpers/utils.js";

const MAX_ACTIVE = 5;
const LIFETIME_MS = 5000;
const CONSOLE_METHODS = { info: "info", success: "info", warning: "warn", error: "error" };

export class Notifications {
  #list = document.querySelector("#notifications");
  #all = new Map();
  #lastId = 0;

  info(message, options) {
    return this.notify(message, "info", options);
  }

  success(message, options) {
    return this.notify(message, "success", options);
  }

  warn(message, options) {
    return this.notify(message, "warning", options);
  }

  error(message, options) {
    return this.notify(message, "error", options);
  }

  notify(
    message,
    type = "info",
    { progress = false, permanent = progress, console: isLogged = true, ...options } = {},
  ) {
    const id = ++this.#lastId;
    const html = toHtml(String(message), options);
    const notification = { id, type, message: html, permanent, progress, active: false, remove: () => this.remove(id) };
    if (isLogged) console[CONSOLE_METHODS[type]](message instanceof Error ? message : html);
    this.#all.set(id, notification);
    this.#showWaiting();
    return notification;
  }

  /** A progress bar goes away when it is full. */
  update(notification, { pct = 0 }) {
    const shown = this.#all.get(notification.id ?? notification);
    if (!shown?.progress) return;
    if (pct >= 1) return this.remove(shown);
    const bar = Object.assign(document.createElement("progress"), { value: pct });
    shown.element?.querySelector("progress")?.remove();
    shown.element?.append(bar);
  }

  has(notification) {
    return this.#all.has(notification.id ?? notification);
  }

  remove(notification) {
    const id = notification.id ?? notification;
    this.#all.get(id)?.element?.remove();
    this.#all.delete(id);
    this.#showWaiting();
  }

  clear() {
    this.#all.clear();
    this.#list.replaceChildren();
  }

  #showWaiting() {
    for (const notification of [...this.#all.values()].slice(0, MAX_ACTIVE).filter(({ active }) => !active)) {
      const element = document.createElement("li");
      element.className = `notification ${notification.type}`;
      element.innerHTML = `<p>${notification.message}</p>`;
      element.addEventListener("click", notification.remove);
      this.#list.prepend(element);
      Object.assign(notification, { element, active: true });
      if (!notification.permanent) setTimeout(notification.remove, LIFETIME_MS);
    }
  }
}

/** A message is HTML. It is cleaned, not escaped: only the values of `format` are escaped. */
function toHtml(message, { localize = false, format, escape = true, clean = true }) {
  const value = (text) => (escape ? escapeHTML(text) : text);
  const data = format && Object.fromEntries(Object.entries(format).map(([name, text]) => [name, value(text)]));
  const text = format ? game.i18n.format(message, data) : localize ? game.i18n.localize(message) : message;
  const isTrusted = game.i18n.has(message) && (format ? escape : localize);
  return clean && !isTrusted ? cleanHTML(text) : text;
}
