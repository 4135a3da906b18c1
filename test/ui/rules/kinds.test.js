import { expect, test } from "vitest";
import { readOwnRules } from "../../../src/core/rules/own-rules";
import { dnd5e } from "../../../src/core/rules/sets/dnd5e";
import { draftCopyOf } from "../../../src/ui/rules/draft";
import { EditorForm } from "../../../src/ui/rules/editor-form";
import { formatter } from "./english";

test("an option can be given one of the GM's own kinds, and keeps one that this world lacks", () => {
  const draft = draftCopyOf(formatter, dnd5e);
  draft.fields[0].options[0].marks.push("tundra");
  const form = new EditorForm(formatter, draft, [{ key: "fungal-forest", name: "Sporewood" }]);
  form.press("fold", "terrain.grassland");
  const ticks = form.controls().filter(({ name }) => name.startsWith("fields.0.options.0.marks."));
  expect(ticks.slice(-2)).toMatchObject([
    { label: "Sporewood", checked: false },
    { label: "tundra", checked: true },
  ]);
  form.set(ticks.at(-2).name, "on");
  expect(readOwnRules(form.draft, 24).fields[0].options[0].marks).toEqual([
    "plains",
    "urban",
    "tundra",
    "fungal-forest",
  ]);
});
