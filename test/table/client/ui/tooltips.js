import { cleanHTML } from "../helpers/utils.js";
import { withMissing } from "../missing.js";

const DELAY_MS = 500;

/** Returns `game.tooltip`. */
export function startTooltips() {
  const tooltip = document.querySelector("#tooltip");
  let timer;

  function hide() {
    clearTimeout(timer);
    tooltip.togglePopover(false);
  }

  /** `data-tooltip` is a translation key or HTML. Only `data-tooltip-text` is plain text. */
  function show(owner, { text, html } = {}) {
    if (!owner.isConnected) return;
    const {
      tooltip: key,
      tooltipText,
      tooltipHtml,
    } = (text ?? html) ? { tooltipText: text, tooltipHtml: html?.outerHTML ?? html } : owner.dataset;
    if (tooltipHtml || (key && !tooltipText)) tooltip.innerHTML = cleanHTML(tooltipHtml ?? game.i18n.localize(key));
    else tooltip.textContent = tooltipText ?? owner.ariaLabel;
    if (!tooltip.textContent) return;

    tooltip.togglePopover(true);
    const { left, width, top, bottom } = owner.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = tooltip;
    tooltip.style.left = `${Math.max(0, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth))}px`;
    tooltip.style.top = `${bottom + offsetHeight + 5 > innerHeight ? top - offsetHeight - 5 : bottom + 5}px`;
  }

  addEventListener("pointerdown", hide);
  addEventListener("pointerover", ({ target }) => {
    hide();
    const owner = target.closest("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (owner) timer = setTimeout(show, DELAY_MS, owner);
  });
  return withMissing("game.tooltip", { tooltip, activate: show, deactivate: hide }, "createLockedTooltip lockTooltip");
}
