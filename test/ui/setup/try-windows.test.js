import { expect, test } from "vitest";
import { filesIn, read } from "../../foundry/uses.js";

test("Check my set-up tries every window but its own", () => {
  const windows = filesIn("src/ui")
    .flatMap((file) => [...read(file).matchAll(/^export class (\w+) extends (?:Astray|Form)Window/gm)])
    .map(([, name]) => name);
  const tried = read("src/ui/setup/try-windows.ts");
  expect(windows.filter((name) => !tried.includes(`${name}: `))).toEqual(["SetupWindow"]);
});
