import { expect, test } from "vitest";
import { lineSchema } from "../../../src/core/ledger/lines";
import { planSchema } from "../../../src/core/journey/schemas/plan";
import { rulesSchema } from "../../../src/core/rules/rules";
import { playForFixtures } from "../../fixtures/play";

// A fixture protects only what it holds. These tests fail if the format gains something that test/fixtures never stores.

const { files } = await playForFixtures();

const hasContent = (value) => value !== null && value !== undefined && !(Array.isArray(value) && value.length === 0);
const kindsOf = ({ entries }, key = "kind") => entries[key].options ?? [entries[key].literal];
const variantsOf = (schema) => (schema.type === "variant" ? schema.options.flatMap(variantsOf) : [schema]);

/** Whether two objects differ only in their kind, as the rolls that use the check's dice do. */
const sharesFields = (a, b) =>
  a === b ||
  (Object.keys(a).length > 1 && Object.keys({ ...a, ...b }).every((key) => key === "kind" || a[key] === b[key]));

/** Returns the paths of the kinds and the fields that a schema allows, and that none of some stored values has. */
function unstoredParts(rootSchema, rootValues) {
  // One schema can be used in several places. It is enough for each of its fields to be stored in one of them.
  const objects = new Map();
  const kindsOfVariants = new Set();
  const unstored = [];
  function visit(schema, all, path) {
    const values = all.filter(hasContent);
    if (schema === rulesSchema) return;
    if (schema.wrapped) visit(schema.wrapped, values, path);
    else if (schema.type === "array") visit(schema.item, values.flat(), path);
    else if (schema.type === "record") visit(schema.value, values.flatMap(Object.values), path);
    else if (schema.type === "variant") {
      for (const option of variantsOf(schema)) {
        kindsOfVariants.add(option.entries[schema.key]);
        const ofKind = values.filter((value) => kindsOf(option, schema.key).includes(value[schema.key]));
        visit(option, ofKind, `${path}(${kindsOf(option, schema.key)})`);
      }
    } else if (schema.entries) {
      const known = objects.get(schema) ?? { path, values: [] };
      objects.set(schema, { path: known.path, values: [...known.values, ...values] });
      for (const [key, child] of Object.entries(schema.entries))
        visit(
          child,
          values.map((value) => value[key]),
          `${path}.${key}`,
        );
    }
  }
  visit(rootSchema, rootValues, "line");
  for (const [{ entries }, { path, values }] of objects) {
    // The changes of a plan have the plan's own fields.
    if (Object.keys(entries).join() === Object.keys(planSchema.entries).join() && entries !== planSchema.entries)
      continue;
    const alike = [...objects].flatMap(([other, known]) => (sharesFields(entries, other.entries) ? known.values : []));
    const keys = Object.keys(entries).filter((key) => !alike.some((value) => hasContent(value[key])));
    const kinds = kindsOfVariants.has(entries.kind)
      ? kindsOf({ entries }).filter((kind) => !values.some((value) => value.kind === kind))
      : [];
    unstored.push(...keys.map((key) => `${path}.${key}`), ...kinds.map((kind) => `${path}.kind=${kind}`));
  }
  return unstored;
}

test("the fixtures store every kind of line, order and event, and every field", () => {
  const lines = JSON.parse(files.backup).journeys.flatMap((journey) => journey.lines);
  expect(unstoredParts(lineSchema, lines)).toEqual([]);
});

test("the fixtures store every kind of setting that a readable world has", () => {
  const { settings } = JSON.parse(files.world);
  const patterns = [/^journey\.\w+$/, /\.page\.\w+$/, /\.page\.\w+\.1$/, /\.spare\.1$/, /\.posted$/];
  expect(patterns.filter((pattern) => !Object.keys(settings).some((name) => pattern.test(name)))).toEqual([]);
  expect(Object.values(settings)).toEqual(expect.arrayContaining(["live", "retired"]));
});

test("the fixtures' scene has every kind of paint entry, and a players' map whose symbols have moved", () => {
  const { painted, sketch } = JSON.parse(files.scene).flags;
  const kinds = Object.keys(painted.entries).map((key) => key.split("-")[1]);
  expect(new Set(kinds)).toEqual(new Set(["snapshot", "paint", "undo"]));
  expect(sketch.moves).not.toBe("");
});
