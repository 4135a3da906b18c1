import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../../shared/allowed-html.js";

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(value) {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

export function cleanHTML(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    for (const { name, value } of [...element.attributes]) {
      if (!isAllowed(element.localName, name, value)) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}

function isAllowed(tag, name, value) {
  const allowed = [...ALLOWED_ATTRIBUTES["*"], ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
  if (!allowed.includes(name.replace(/^(data|aria)-.*/, "$1-*"))) return false;
  if (!["href", "src", "cite"].includes(name)) return true;
  return URL.canParse(value, location) && ALLOWED_SCHEMES.includes(new URL(value, location).protocol.slice(0, -1));
}

export function debounce(callback, delayMs) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delayMs);
  };
}

export function getRoute(path, { prefix = location.pathname.replace(/game$/, "") } = {}) {
  const parts = [prefix ?? "", path].map((part) => part.replace(/^\/+|\/+$/g, ""));
  return `/${parts.filter(Boolean).join("/")}`;
}

export function saveDataToFile(data, type, filename) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

export function readTextFromFile(file) {
  return file.text();
}
