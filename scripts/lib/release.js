/**
 * The manifest with the addresses from which Foundry installs and updates it.
 * @param {{ version: string }} manifest
 * @param {NodeJS.ProcessEnv} env As GitHub Actions sets it for a tag.
 */
export function releaseManifest(manifest, env) {
  const missing = ["GITHUB_SERVER_URL", "GITHUB_REPOSITORY", "GITHUB_REF_NAME"].filter((name) => !env[name]);
  if (missing.length)
    throw new Error(`A release takes its addresses from GitHub Actions. Not set: ${missing.join(", ")}.`);
  const tag = env.GITHUB_REF_NAME;
  if (tag !== `v${manifest.version}`) {
    throw new Error(
      `The tag is ${tag}, but module.json has version ${manifest.version}, whose tag is v${manifest.version}.`,
    );
  }
  const url = `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`;
  return {
    ...manifest,
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${tag}/module.zip`,
  };
}
