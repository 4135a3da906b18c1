import { DialogV2 } from "../apps/dialog.js";
import { SettingsWindow } from "./settings-window.js";

const find = (selector) => document.querySelector(selector);

function setTheme(element, theme) {
  element.classList.toggle("theme-light", theme === "light");
  element.classList.toggle("theme-dark", theme !== "light");
}

export function applyTheme(theme, chatTheme) {
  setTheme(document.body, theme);
  setTheme(find("#interface"), theme);
  if (chatTheme) setTheme(find(".chat-log"), chatTheme);
}

/** The strip above the chat: who this is, the time, and the ways to the theme, the settings and an empty log. */
export function startTableBar() {
  const settings = new SettingsWindow();
  find("#table-user").textContent = game.user.name;
  find("#table-theme").onclick = () => applyTheme(document.body.matches(".theme-dark") ? "light" : "dark");
  find("#table-settings").onclick = () => settings.render({ force: true });
  Object.assign(find("#table-flush"), { hidden: !game.user.isGM, onclick: clearChat });
  Hooks.on("updateWorldTime", showClock);
  showClock();
}

async function clearChat() {
  const question = { window: { title: "Clear Chat Log" }, content: "<p>Delete every chat message?</p>" };
  if (await DialogV2.confirm(question)) await ChatMessage.deleteDocuments([], { deleteAll: true });
}

function showClock() {
  const { worldTime, calendar, components } = game.time;
  const day = Math.floor(worldTime / calendar.componentsToTime({ day: 1 })) + 1;
  const clock = `Day ${day}, ${[components.hour, components.minute].map((n) => String(n).padStart(2, "0")).join(":")}`;
  find("#table-clock").textContent = clock;
  if (parent !== window && game.user.isGM) parent.postMessage({ clock }, location.origin);
}
