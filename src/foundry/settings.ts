import { Emitter } from "../service/emitter";

// Every client loads this file. It registers all of Astray's settings, and the settings buttons that open a window.

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "astray.unit": "miles" | "km";
    "astray.overlay": boolean;
    /** Whether a GM sees the players' map. Players always do. */
    "astray.showSketch": boolean;
    /** Whether painted cells stay on show while the palette is closed. */
    "astray.showTerrain": boolean;
    /** The GM's own kinds of terrain. See terrain/own-kinds.ts. */
    "astray.terrainKinds": ObjectConstructor;
    /** The roll tables for journeys with no map. See encounter-tables/stored-tables.ts. */
    "astray.encounterTables": ObjectConstructor;
    "astray.travelOnDrag": boolean;
    "astray.familiarAfter": ReturnType<typeof walksField>;
    /** The GM's correction: how many seconds to add to the time of day that the calendar reports. */
    "astray.clockOffset": number;
    /** The GM's own sets of rules. See rules/rule-sets.ts. */
    "astray.rules": ObjectConstructor;
    /** This browser's copy of the keys. See store/browser-store.ts. */
    "astray.browser": ObjectConstructor;
    "astray.forecastOpen": boolean;
    "astray.compactWindow": boolean;
    /** How far this browser has fired `astray.cellEntered`. See api-hooks.ts. */
    "astray.reportedLegs": ObjectConstructor;
    /** What the clock showed before its latest jumps. See clock/advances.ts. */
    "astray.clockJumps": ObjectConstructor;
    /** The time that has passed on scenes that are not overland. See clock/watch-interludes.ts. */
    "astray.interludes": ObjectConstructor;
  }
}

const MENU_KEYS = ["journeys", "terrain", "safekeeping", "clock", "rules", "setup"] as const;

export type MenuKey = (typeof MENU_KEYS)[number];

export const MENU_ICONS: Record<MenuKey, string> = {
  journeys: "fa-solid fa-compass",
  terrain: "fa-solid fa-paintbrush",
  safekeeping: "fa-solid fa-key",
  clock: "fa-solid fa-clock",
  rules: "fa-solid fa-book",
  setup: "fa-solid fa-stethoscope",
};

const WALKS = { required: true, nullable: false, integer: true, min: 0, max: 10, step: 1, initial: 3 } as const;
const walksField = (): foundry.data.fields.NumberField<typeof WALKS> => new foundry.data.fields.NumberField(WALKS);

const changed = new Emitter();

/** Calls back after a change to any setting that the windows, the cards or the overlay depend on. */
export const onSettingChange = changed.on;

const interludesStored = new Emitter();
export const onInterludesStored = interludesStored.on;

/** Call at `init`. `openMenu` opens the window of a settings button. */
export function registerSettings(openMenu: (key: MenuKey) => void): void {
  // These come first, so that Check my set-up is there even if something below fails.
  for (const key of MENU_KEYS) registerMenu(key, () => openMenu(key));

  const { settings } = game;
  const onChange = (): void => changed.emit();
  const hiddenInWorld = { scope: "world", config: false } as const;
  const hiddenInBrowser = { scope: "client", config: false } as const;
  const shownToGms = (key: string): { name: string; hint: string; config: boolean; onChange: () => void } => ({
    name: `ASTRAY.Settings.${key}.name`,
    hint: `ASTRAY.Settings.${key}.hint`,
    config: isGmAtInit(),
    onChange,
  });

  settings.register("astray", "unit", {
    ...shownToGms("unit"),
    scope: "world",
    type: String,
    choices: { miles: "ASTRAY.Unit.miles", km: "ASTRAY.Unit.km" },
    default: "miles",
  });
  settings.register("astray", "overlay", { ...shownToGms("overlay"), scope: "client", type: Boolean, default: true });
  settings.register("astray", "showSketch", { ...hiddenInBrowser, type: Boolean, default: false, onChange });
  settings.register("astray", "travelOnDrag", {
    ...shownToGms("travelOnDrag"),
    scope: "world",
    type: Boolean,
    default: false,
  });
  settings.register("astray", "familiarAfter", {
    ...shownToGms("familiarAfter"),
    scope: "world",
    // A plain `range` only shapes the slider. Foundry checks a field's limits whenever the setting is set.
    type: walksField(),
    default: WALKS.initial,
  });

  settings.register("astray", "showTerrain", { ...hiddenInBrowser, type: Boolean, default: false, onChange });
  settings.register("astray", "terrainKinds", { ...hiddenInWorld, type: Object, default: {}, onChange });
  settings.register("astray", "encounterTables", { ...hiddenInWorld, type: Object, default: {}, onChange });

  settings.register("astray", "clockOffset", { ...hiddenInWorld, type: Number, default: 0 });
  settings.register("astray", "rules", { ...hiddenInWorld, type: Object, default: {}, onChange });
  settings.register("astray", "reportedLegs", { ...hiddenInBrowser, type: Object, default: {} });
  settings.register("astray", "clockJumps", { ...hiddenInBrowser, type: Object, default: {} });
  settings.register("astray", "interludes", {
    ...hiddenInWorld,
    type: Object,
    default: {},
    onChange: () => interludesStored.emit(),
  });
  settings.register("astray", "browser", { ...hiddenInBrowser, type: Object, default: {} });
  settings.register("astray", "forecastOpen", { ...hiddenInBrowser, type: Boolean, default: false });
  settings.register("astray", "compactWindow", { ...hiddenInBrowser, type: Boolean, default: false });
}

/** `game.user` is not there yet at `init`, but the data that it will be made from is. */
function isGmAtInit(): boolean {
  const role = game.data.users?.find(({ _id }) => _id === game.userId)?.role ?? CONST.USER_ROLES.NONE;
  return role >= CONST.USER_ROLES.ASSISTANT;
}

function registerMenu(key: MenuKey, open: () => void): void {
  // Foundry makes and renders an application when the button is clicked. This one only passes the click on.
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
    icon: MENU_ICONS[key],
    type: Opener,
    restricted: true,
  });
}

/** Returns the world's Setting documents, including those that were never registered. */
export function settingDocuments(): Setting.Implementation[] {
  const world = game.settings.storage.get("world");
  return world && "contents" in world ? world.contents : [];
}
