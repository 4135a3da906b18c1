import { chromium } from "playwright-core";
import { findHeadlessShell, requireBrowser } from "../../scripts/lib/browser.js";

/**
 * Chromium opens a window for each context, and would load its toolbar as a web page and start a spare process for
 * it. Together they cost as much as the table's own page.
 */
const UNUSED_FEATURES = [
  "InitialWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
];

/** Chromium reads only the last `--disable-features`, so Playwright's own list is repeated. Renew it with Playwright. */
const DISABLED_BY_PLAYWRIGHT = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "TcpPortRandomizationWin",
  "ThirdPartyStoragePartitioning",
  "msEdgeUpdateLaunchServicesPreferredVersion",
  "msForceBrowserSignIn",
];

const ARGS = [
  "--disable-gpu",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--no-proxy-server",
  "--host-resolver-rules=MAP *.test 127.0.0.1",
  `--disable-features=${[...DISABLED_BY_PLAYWRIGHT, ...UNUSED_FEATURES].join(",")}`,
];

let launched;

/** The benchmark and the guide's pictures keep to the whole browser, which is what people play in. */
const program = () => (process.env.VITEST && findHeadlessShell()) || requireBrowser();

export function sharedBrowser() {
  return (launched ??= chromium.launch({ executablePath: program(), args: ARGS }));
}

/** A test file needn't call this. A plain script must, or it never ends. */
export async function closeBrowser() {
  const browser = await launched;
  launched = undefined;
  await browser?.close();
}
