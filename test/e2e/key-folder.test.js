import { expect, test } from "vitest";
import { call, tableFor } from "./gm.js";

const FOLDER = "worlds/practice/astray-keys";

const files = (page, name, ...values) =>
  page.evaluate(
    ([name, values]) => foundry.applications.apps.FilePicker.implementation[name]("data", ...values),
    [name, values],
  );

test("a trusted player who takes the mark off the key's folder finds nothing in it", async () => {
  const table = await tableFor();
  const [gm, trusted] = [await table.join("gm"), await table.join("trusted")];
  await call(gm, "start", { course: "N" });
  expect((await files(gm, "browse", `${FOLDER}/*/*`, { wildcard: true })).files).toHaveLength(1);

  await files(trusted, "configurePath", FOLDER, { private: false });
  expect(await files(trusted, "browse", FOLDER)).toMatchObject({ files: [], dirs: [], privateDirs: [] });
});
