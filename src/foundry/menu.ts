/** A settings button. Foundry makes and renders an application for it, so this one only passes the click on. */
export function registerMenu(key: string, icon: string, open: () => void): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      open();
      return this;
    }
  }
  const text = `ASTRAY.Settings.${key}`;
  game.settings.registerMenu("astray", key, {
    name: `${text}.name`,
    label: `${text}.label`,
    hint: `${text}.hint`,
    icon,
    type: Opener,
    restricted: true,
  });
}
