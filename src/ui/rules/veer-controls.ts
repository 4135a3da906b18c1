import { toDegrees } from "../../core/input/values";
import type { Rules } from "../../core/rules/rules";
import { menu } from "../forms/fields";
import { degreesTyped } from "../text/typed-text";
import { Controls, switchPart, type Item } from "./controls";
import type { Editing } from "./effect-controls";
import { usualRecheck } from "./recovery-controls";
import { blankTable, tableControls } from "./table-controls";

// The rules editor's controls for where a lost party goes.

function veerKey({ kind, changes }: Rules["veer"]): string {
  return `${kind}-${changes}`;
}

/** Returns the veers that the menu offers. A drift starts from the present angle, if there is one. */
function veersLike(veer: Rules["veer"]): Rules["veer"][] {
  const stepDegrees = veer.kind === "drift" ? veer.stepDegrees : 45;
  const drift = {
    kind: "drift",
    die: 6,
    stepDegrees,
    limitDegrees: Math.min(180, stepDegrees * 3),
    outwardUpTo: 4,
  } as const;
  const random = { kind: "random", die: 8 } as const;
  const table = { ...blankTable(), kind: "table" } as const;
  const again = ["each-period", "each-cell"] as const;
  return [
    { ...drift, changes: "never", limitDegrees: stepDegrees },
    ...again.map((changes) => ({ ...drift, changes })),
    ...[random, table].flatMap((kind) => (["never", ...again] as const).map((changes) => ({ ...kind, changes }))),
  ];
}

/** Veers of one family have the same inputs, and differ only in how often they are rolled. */
function familyOf({ kind, changes }: Rules["veer"]): string {
  return kind === "drift" && changes === "never" ? "fixed" : kind;
}

/** Gives the draft the chosen veer, with the numbers or the table that it last had for that family. */
function setVeer(draft: Rules, chosen: Rules["veer"]): void {
  const [wasTable, isTable] = [draft.veer.kind === "table", chosen.kind === "table"];
  draft.veer = {
    ...switchPart(draft, "veer", [familyOf(draft.veer), familyOf(chosen)], chosen),
    changes: chosen.changes,
  };
  if (wasTable === isTable) return;
  // A table says what one failed check does. With no way back on course, that would be the journey's last check.
  const needsRecheck = isTable && !draft.recheck && !draft.notice && !draft.retry;
  const choices: [string, string] = isTable ? ["no-table", "table"] : ["table", "no-table"];
  draft.recheck = switchPart(draft, "recheck", choices, needsRecheck ? usualRecheck() : draft.recheck);
  if (!draft.recheck) delete draft.recheck;
}

export function veerControls(editing: Editing): Item[] {
  const { formatter, draft } = editing;
  const { veer } = draft;
  const veers = veersLike(veer);
  const controls = new Controls(formatter, veer, "veer");
  const veerMenu = controls.custom("kind", "veer", {
    options: menu(controls.labelledChoices("veer", veers.map(veerKey)), veerKey(veer)),
    set: (typed) => setVeer(draft, veers.find((each) => veerKey(each) === typed) ?? veer),
  });
  if (veer.kind === "table") return [veerMenu, ...tableControls(editing, veer, "veer")];
  if (veer.kind === "random") return [veerMenu, controls.number("die", "directions")];
  const driftInputs = new Controls(formatter, veer, "veer");
  const angle = driftInputs.degrees("stepDegrees");
  if (veer.changes === "never")
    return [
      veerMenu,
      { ...angle, set: (typed) => (veer.limitDegrees = veer.stepDegrees = toDegrees(degreesTyped(formatter, typed))) },
    ];
  return [
    veerMenu,
    angle,
    driftInputs.degrees("limitDegrees"),
    controls.number("die"),
    driftInputs.number("outwardUpTo"),
  ];
}
