/** Asks the GM a yes-or-no question. `items` are listed under the text. */
export async function confirm(title: string, text: string, items: string[] = []): Promise<boolean> {
  const { escapeHTML } = foundry.utils;
  const list = items.length > 0 ? `<ul>${items.map((item) => `<li>${escapeHTML(item)}</li>`).join("")}</ul>` : "";
  let onClose = (): void => undefined;
  const closed = new Promise<void>((resolve) => (onClose = resolve));
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title },
    content: `<p>${escapeHTML(text)}</p>${list}`,
    close: () => onClose(),
    modal: true,
    rejectClose: false,
  });
  // The answer comes while the dialog is still open, and until it closes no form that follows can take the focus.
  await closed;
  return answer === true;
}
