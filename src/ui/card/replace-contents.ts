/** If the chat log is scrolled to within this many pixels of its end, it stays at its end when a card changes. */
const NEAR_END_PIXELS = 40;

function replaceContent(content: HTMLElement, html: string): void {
  const focused = content.querySelector<HTMLElement>(":focus")?.dataset;
  const openClassNames = [...content.querySelectorAll<HTMLElement>("details[open]")].map(({ className }) => className);
  content.innerHTML = html;
  for (const details of content.querySelectorAll("details")) details.open = openClassNames.includes(details.className);
  if (!focused) return;
  const same = content.querySelector<HTMLElement>(`[data-command="${focused.command}"], [data-uuid="${focused.uuid}"]`);
  (same ?? content.querySelector("summary"))?.focus({ preventScroll: true });
}

/** Replaces the content of cards, and preserves the GM's scroll position, focus and open `details` elements. */
export function replaceContents(cards: { content: HTMLElement; html: string }[]): void {
  const scrollers = new Set(cards.flatMap(({ content }) => content.closest(".chat-scroll") ?? []));
  const atEnd = [...scrollers].filter(
    ({ scrollHeight, scrollTop, clientHeight }) => scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS,
  );
  for (const { content, html } of cards) replaceContent(content, html);
  for (const scroller of atEnd) scroller.scrollTop = scroller.scrollHeight;
}
