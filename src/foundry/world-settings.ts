/** Returns the world's Setting documents, including those that were never registered. */
export function settingDocuments(): Setting.Implementation[] {
  const world = game.settings.storage.get("world");
  return world && "contents" in world ? world.contents : [];
}
