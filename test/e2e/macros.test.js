import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tableFor } from "./gm.js";

const page = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");

test("the documented macros answer what their comments say, and every call is documented", async () => {
  const gm = await (await tableFor()).join("gm");
  const macros = [...page.matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);
  expect(macros).toHaveLength(3);
  for (const macro of macros) {
    const promised = JSON.parse(/; \/\/ (.*)\n$/.exec(macro)[1]);
    expect(await gm.evaluate(`(async () => {${macro}})()`)).toEqual(promised);
  }

  const calls = await gm.evaluate(() => Object.keys(game.modules.get("astray").api));
  expect(calls.filter((name) => !page.includes(`\`${name}(`))).toEqual([]);
});
