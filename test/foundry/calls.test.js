import { expect, test } from "vitest";
import { hookUses, read, styleUses, templateUses } from "./uses.js";

const rows = read("docs/maintainers/foundry-calls.md")
  .split("\n")
  .filter((line) => line.startsWith("|"))
  .map((line) => line.split("|").slice(1));
const namesIn = (cell) => [...cell.matchAll(/`(.+?)`/g)].map((match) => match[1]);

function expectListed(used, listed, example) {
  // A search that has stopped finding anything would otherwise pass.
  expect(used).toContain(example);
  const unlisted = used.filter((name) => !listed.includes(name));
  expect(unlisted, "Confirm these, and add them to docs/maintainers/foundry-calls.md").toEqual([]);
}

const names = rows.flatMap(([first]) => (/^( +`[^`]+`)+ +$/.test(first) ? namesIn(first) : []));

test("every hook that the source listens to is listed", () => {
  expectListed(hookUses(), names, "updateWorldTime");
});

test("so is every helper, class and CSS variable", () => {
  expectListed(templateUses().helpers, names, "localize");
  expectListed(styleUses(), names, ".chat-scroll");
});
