import { expect, test } from "vitest";
import { templateUses } from "./uses.js";

// Helpers are shared by every package in a world, and one named "date" would take the place of {{date}}.
test("a template writes its values as {{this.name}}", () => {
  expect(templateUses().bare).toEqual([]);
});
