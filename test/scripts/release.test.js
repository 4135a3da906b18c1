import fs from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { releaseManifest } from "../../scripts/lib/release.js";
import { zipModule } from "../../scripts/lib/zip.js";
import { folderWith, MODULE_FILES } from "./module-folder.js";

const read = (name) => JSON.parse(fs.readFileSync(new URL(`../../${name}`, import.meta.url), "utf8"));
const env = { GITHUB_SERVER_URL: "https://git.test", GITHUB_REPOSITORY: "owner/name", GITHUB_REF_NAME: "v1.2.3" };

test("a release's addresses are its repository's, and are in the zip too", () => {
  const manifest = JSON.stringify(releaseManifest({ id: "astray", version: "1.2.3" }, env));
  expect(JSON.parse(strFromU8(unzipSync(zipModule(folderWith(MODULE_FILES), manifest))["module.json"]))).toMatchObject({
    id: "astray",
    manifest: "https://git.test/owner/name/releases/latest/download/module.json",
    download: "https://git.test/owner/name/releases/download/v1.2.3/module.zip",
  });
});

test("a tag that disagrees with the manifest is refused, and so is a run with no repository", () => {
  expect(() => releaseManifest({ version: "1.2.4" }, env)).toThrow(
    "The tag is v1.2.3, but module.json has version 1.2.4",
  );
  expect(() => releaseManifest({ version: "1.2.3" }, { ...env, GITHUB_REPOSITORY: "" })).toThrow("GITHUB_REPOSITORY");
});

test("the manifest has the package's version, and claims no address and no verified Foundry", () => {
  const manifest = read("module.json");
  expect(manifest.version).toBe(read("package.json").version);
  expect(manifest.compatibility).toEqual({ minimum: "13.351" });
  expect(JSON.stringify(manifest)).not.toContain("://");
});
