import type { OrderKind } from "../../core/journey/orders";

export const ICONS = {
  answer: "circle-question",
  travelHour: "person-hiking",
  travelDay: "sun",
  travelStep: "shoe-prints",
  offerStep: "shoe-prints",
  repositioned: "up-down-left-right",
  pickGoal: "flag",
  map: "map",
  familiar: "signs-post",
  reveal: "location-crosshairs",
  showTrails: "eye",
  carryOn: "clock-rotate-left",
  dateSet: "calendar-check",
  backdate: "clock-rotate-left",
  undo: "rotate-left",
  log: "scroll",
  remove: "trash",
  setCourse: "compass",
  setConditions: "cloud-sun",
  setPlan: "gear",
  camp: "campground",
  resume: "play",
  march: "forward",
  cross: "bridge",
  end: "flag-checkered",
  enterRolls: "dice",
  reroll: "dice-d20",
  overrule: "gavel",
  makeLost: "shuffle",
  makeAware: "lightbulb",
  makeFound: "location-dot",
  wrongTurn: "code-fork",
  backtrack: "arrow-turn-up",
  sightLandmark: "mountain",
  plotCourse: "route",
  verifyPath: "wand-sparkles",
  mendPath: "wand-magic-sparkles",
} as const;

/** Something that a button does. */
export type Command = keyof typeof ICONS;
export type OrderCommand = Command & OrderKind;

export function isCommand(name: string | undefined): name is Command {
  return name !== undefined && Object.hasOwn(ICONS, name);
}
