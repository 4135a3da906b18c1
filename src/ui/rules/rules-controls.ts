import { effectsOf, needsCellMiles } from "../../core/rules/features";
import { COMPARISONS, type ChoiceField, type Rules } from "../../core/rules/rules";
import { menu } from "../forms/fields";
import { conditionControls, optionControls } from "./condition-controls";
import { Controls, type Group, type Item } from "./controls";
import { itemName, type Editing } from "./effect-controls";
import { encounterControls } from "./encounter-controls";
import { recheckControls, recoveryControls } from "./recovery-controls";
import { veerControls } from "./veer-controls";

/** Returns the terrain field, if the rules have one. The editor gives its options their own section and preview. */
export function terrainOf({ fields }: Rules): ChoiceField | undefined {
  return fields.filter((field) => field.kind === "choice").find(({ key }) => key === "terrain");
}

function checkControls({ formatter, draft }: Editing): Item[] {
  const { check, period } = draft;
  const [controls, checkInputs] = [new Controls(formatter, draft), new Controls(formatter, check, "check")];
  return [
    controls.custom("often", "often", {
      options: menu(
        controls.labelledChoices("often", ["day", "hours", "cell"]),
        typeof period === "string" ? period : "hours",
      ),
      set: (typed) => (draft.period = typed === "day" || typed === "cell" ? typed : 4),
    }),
    typeof period === "number" && controls.number("period"),
    needsCellMiles(draft) && controls.miles("cellMiles"),
    checkInputs.dice("dice"),
    checkInputs.menu("lostWhen", controls.labelledChoices("lostWhen", COMPARISONS)),
  ];
}

function otherControls({ formatter, draft }: Editing): Item[] {
  const { pace, check } = draft;
  const controls = new Controls(formatter, draft);
  const [paceInputs, checkInputs] = [new Controls(formatter, pace, "pace"), new Controls(formatter, check, "check")];
  return [
    paceInputs.miles("milesPerDay"),
    paceInputs.number("hoursPerDay"),
    controls.miles("pointMiles", true),
    controls.tick("wholeMoves", true),
    !needsCellMiles(draft) && controls.miles("cellMiles", true),
    controls.optional("searchHours"),
    checkInputs.optional("hopelessAt"),
    {
      ...checkInputs.text("label", "numberName"),
      placeholder: formatter.t("Sum"),
      set: (typed) => (check.label = typed.trim() || undefined),
    },
    controls.text("hint", "about"),
  ];
}

/** Returns all of the editor's items. What most house rules change comes first, and the rest starts collapsed. */
export function rulesControls(editing: Editing): Item[] {
  const { formatter, draft } = editing;
  const terrain = terrainOf(draft);
  // A game with a table usually goes on checking, so there that choice is not folded away.
  const hasTable = draft.veer.kind === "table" || effectsOf(draft).some(({ effect }) => effect.table);
  const recheck = recheckControls(editing);
  const group = (textKey: string, layout: Group["layout"], body: () => Item[]): Group => ({
    id: `.${textKey}`,
    title: formatter.t(`Editor.section.${textKey}`),
    layout,
    body,
  });
  return [
    new Controls(formatter, draft).text("label"),
    group("check", "section", () => checkControls(editing)),
    group("veer", "section", () => [...veerControls(editing), ...(hasTable ? recheck : [])]),
    terrain && {
      id: ".terrain",
      title: itemName(editing, terrain),
      layout: "section",
      body: () => optionControls(editing, terrain, `fields.${draft.fields.indexOf(terrain)}`, true),
    },
    group("conditions", "fold", () => conditionControls(editing, terrain)),
    group("recovery", "fold", () => [...(hasTable ? [] : recheck), ...recoveryControls(editing)]),
    group("encounters", "fold", () => encounterControls(editing)),
    group("rest", "fold", () => otherControls(editing)),
  ];
}
