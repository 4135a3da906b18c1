import { RECHECK_FAILURES, RECHECK_PASSES, type Field, type Rules, type Test } from "../../core/rules/rules";
import { menu } from "../forms/fields";
import { Controls, type Group, type Item } from "./controls";
import { firstTarget } from "./draft";
import { choicesOf, fieldChoices, itemName, type Editing } from "./effect-controls";

// The rules editor's controls for how a lost party notices that it is lost and recovers, and for optional rules.

function givesBonus(field: Field): boolean {
  if (field.kind === "number") return true;
  return (field.kind === "tick" ? [field] : field.options).some(({ bonus, instead }) => bonus ?? instead?.bonus);
}

function testControls(editing: Editing, test: Test, path: string): Item[] {
  const { formatter, draft } = editing;
  const controls = new Controls(formatter, test, path);
  const { target } = test;
  const perOptionTarget = typeof target === "number" ? undefined : target;
  const options = draft.fields.flatMap((field) =>
    field.key === perOptionTarget?.field && "options" in field ? field.options : [],
  );
  const byOption = new Controls(formatter, perOptionTarget?.byOption ?? {}, `${path}.target.byOption`);
  const bonuses = draft.fields.filter((field) => givesBonus(field) || test.bonus.includes(field.key));
  return [
    controls.number("die"),
    !perOptionTarget && controls.number("target"),
    ...options.map((option) => ({
      ...byOption.number(option.key, "target"),
      label: formatter.t("Editor.target.for", { name: itemName(editing, option) }),
    })),
    controls.custom("target.field", "varies", {
      options: menu(
        [...controls.labelledChoices("varies", [""]), ...fieldChoices(editing, "choice")],
        perOptionTarget?.field,
      ),
      // `repairReferences` then copies this one target to each of the field's options.
      set: (field) => (test.target = field ? { field, byOption: { "": firstTarget(test) } } : firstTarget(test)),
    }),
    controls.optional("perHourLost"),
    bonuses.length > 0 && controls.ticks("bonus", choicesOf(editing, bonuses), "bonuses"),
  ];
}

function partOf({ formatter }: Editing, id: string, body: Item[]): Group {
  return { id, title: formatter.t(`Editor.${id}.title`), layout: "part", body: () => body };
}

export function usualRecheck(): Rules["recheck"] {
  return { onPass: "on-course", onFail: "reroll" };
}

export function recheckControls(editing: Editing): Item[] {
  const { formatter, draft } = editing;
  const { recheck } = draft;
  const tick = new Controls(formatter, draft).tick("recheck", usualRecheck());
  if (!recheck) return [tick];
  const controls = new Controls(formatter, recheck, "recheck");
  return [
    tick,
    partOf(editing, "recheck", [
      controls.menu("onPass", controls.labelledChoices("onPass", RECHECK_PASSES)),
      controls.menu("onFail", controls.labelledChoices("onFail", RECHECK_FAILURES)),
    ]),
  ];
}

export function recoveryControls(editing: Editing): Item[] {
  const { formatter, draft } = editing;
  const { notice, plot, retry } = draft;
  const controls = new Controls(formatter, draft);
  const part = (id: string, body: Item[]): Group => partOf(editing, id, body);
  const test: Test = { die: 20, bonus: [], target: 15 };
  return [
    controls.tick("notice", { trigger: "period", ...test }),
    notice &&
      part("notice", [
        new Controls(formatter, notice, "notice").menu(
          "trigger",
          controls.labelledChoices("trigger", ["period", "landmark"]),
        ),
        ...testControls(editing, notice, "notice"),
      ]),
    controls.tick("plot", { everyHours: 1, ...test }),
    plot &&
      part("plot", [
        new Controls(formatter, plot, "plot").number("everyHours"),
        ...testControls(editing, plot, "plot"),
      ]),
    controls.tick("retry", { hoursDie: 6 }),
    retry && part("retry", [new Controls(formatter, retry, "retry").number("hoursDie")]),
    controls.tick("wrongTurns", true),
    controls.tick("spells", true),
    controls.tick("mishaps", true),
  ];
}
