/** On every client. The drawing's code is loaded only when a GM shows the trails. */
export function watchSharedTrails(): void {
  Hooks.on("createChatMessage", ({ author, content, visible }) => {
    if (author?.isGM && content.includes("data-astray-trails") && visible)
      void import("./shared-trails").then(({ showSharedTrails }) => showSharedTrails(content));
  });
}
