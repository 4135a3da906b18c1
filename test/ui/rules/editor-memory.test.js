import { expect, test } from "vitest";
import { SHIPPED_RULES } from "../../../src/core/rules/catalogue";
import { blankDraft, draftCopyOf } from "../../../src/ui/rules/draft";
import { EditorForm } from "../../../src/ui/rules/editor-form";
import { refuseSharedNames } from "../../../src/ui/rules/set-names";
import { formatter } from "./english";

const flat = (items) => items.flatMap((item) => [item, ...flat(item.group?.items ?? [])]);
const groups = (form) => flat(form.context()).flatMap(({ group }) => group ?? []);
const shown = (form, name) => form.controls().find((control) => control.name === name);
const newForm = () => new EditorForm(formatter, blankDraft(formatter));
const plain = ({ draft }) => JSON.parse(JSON.stringify(draft));

function unfoldedCopy(rules) {
  const form = new EditorForm(formatter, draftCopyOf(formatter, rules));
  for (let shut; (shut = groups(form).filter(({ open }) => !open)).length > 0;)
    for (const { id } of shut) form.press("fold", id);
  return form;
}

test.each(SHIPPED_RULES)("under $id, trying each way that they head, and going back, changes nothing", (rules) => {
  const form = unfoldedCopy(rules);
  const [before, { options }] = [plain(form), shown(form, "veer.kind")];
  for (const { value } of [...options, options.find(({ selected }) => selected)]) form.set("veer.kind", value);
  // Trying a veer by cells gives the set a width for them.
  expect({ ...plain(form), cellMiles: 0 }).toEqual({ ...before, cellMiles: 0 });
});

test.each([
  ["srd35", "notice", "on"],
  ["srd35", "plot", "on"],
  ["watches", "recheck", "on"],
])("under %s, clearing %s and ticking it again brings back its numbers", (id, name, value) => {
  const form = unfoldedCopy(SHIPPED_RULES.find((rules) => rules.id === id));
  const before = plain(form);
  form.set(name, "");
  expect(form.draft[name]).toBeUndefined();
  form.set(name, value);
  expect(plain(form)).toEqual(before);
});

test("a terrain that is made to differ with a tick starts with its own hours for a search", () => {
  const form = unfoldedCopy(SHIPPED_RULES.find(({ id }) => id === "pf1"));
  form.set("fields.0.options.3.instead", "map");
  expect(shown(form, "fields.0.options.3.instead.searchHours").value).toBe("24");
});

test("a new table goes on checking, by a tick that is on show and can be cleared", () => {
  const form = newForm();
  form.set("veer.kind", "table-never");
  expect([form.draft.recheck, shown(form, "recheck").checked]).toEqual([
    { onPass: "on-course", onFail: "reroll" },
    true,
  ]);
  form.set("recheck", "");
  for (const kind of ["table-each-period", "random-never", "table-never"]) form.set("veer.kind", kind);
  expect(form.draft.recheck).toBeUndefined();
});

test("a row's note is on show when the set is opened again, and can be emptied and typed anew", () => {
  const first = newForm();
  first.set("veer.kind", "table-never");
  first.press("fold", "veer.rows.1");
  first.set("veer.rows.1.note", "Wolves");
  const form = new EditorForm(formatter, plain(first));
  expect([shown(form, "veer.rows.0.note"), shown(form, "veer.rows.1.note").value]).toEqual([undefined, "Wolves"]);
  for (const typed of ["", "Bears"]) form.set("veer.rows.1.note", typed);
  expect(form.draft.veer.rows[1].note).toBe("Bears");
});

test("two terrains can't share a name, and no shipped set has such a pair", () => {
  for (const rules of SHIPPED_RULES) refuseSharedNames(formatter, draftCopyOf(formatter, rules));
  const form = newForm();
  const name = form.press("add", "fields.0.options.terrain");
  form.set(name, ` ${form.draft.fields[0].options[0].label.toUpperCase()}`);
  expect(() => refuseSharedNames(formatter, form.draft)).toThrow(
    expect.objectContaining({ code: "rules.nameShared", details: expect.objectContaining({ field: name }) }),
  );
});
