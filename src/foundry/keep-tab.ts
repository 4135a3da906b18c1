/** Foundry takes Tab to cycle through the tokens, unless a field or a form's button has the focus. */
export function keepTab(element: HTMLElement): void {
  element.addEventListener("keydown", (event) => event.key === "Tab" && event.stopPropagation());
}
