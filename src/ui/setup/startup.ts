import { isCalendariaLoading } from "../../foundry/clock/calendaria-loading";
import { connection } from "../../foundry/connection";

// Every client loads this file. It tells a GM why Astray has not started, and so uses no template and nothing from the
// GM's script.

/** A start that takes longer than this is reported. */
const SLOW_MS = 5_000;
const DIALOG_ID = "astray-startup";

let problem: string | undefined;

/** Returns the reason why Astray is not running, if its start has failed or is taking a long time. */
export function startupProblem(): string | undefined {
  return problem;
}

/** Runs `start`. A notification stays on screen for as long as the start is overdue, or for good if it fails. */
export async function reportStartup<Client>(start: () => Promise<Client>): Promise<Client> {
  const { escapeHTML } = foundry.utils;
  const lasting = { permanent: true, console: false };
  let slowNotice: ReturnType<typeof ui.notifications.warn> | undefined;
  const timer = setTimeout(() => {
    problem = game.i18n.localize(isCalendariaLoading() ? "ASTRAY.Startup.calendaria" : "ASTRAY.Startup.slow");
    slowNotice = ui.notifications.warn(escapeHTML(problem), lasting);
  }, SLOW_MS);
  try {
    const client = await start();
    problem = undefined;
    void foundry.applications.instances.get(DIALOG_ID)?.close();
    return client;
  } catch (error) {
    // A tab that got as far as becoming the writer must leave that to the other GMs' tabs.
    connection.close();
    console.error(error);
    problem = game.i18n.format("ASTRAY.Startup.failed", { error: withoutSecrets(String(error)) });
    ui.notifications.error(escapeHTML(problem), lasting);
    throw new Error(problem, { cause: error });
  } finally {
    clearTimeout(timer);
    if (slowNotice) ui.notifications.remove(slowNotice);
  }
}

/**
 * Removes secrets from an error's message, which can hold the server's address, a path, a key or the name of a key
 * file. Paths of Astray's own files are kept.
 */
export function withoutSecrets(error: string): string {
  return error.replace(/\S*[/\\]\S*|[0-9a-f]{16,}/gi, (word) => /\bmodules\/astray\/[\w./-]+/.exec(word)?.[0] ?? "…");
}

/** Returns the versions in use, followed by `lines`, as plain text for pasting into a bug report. */
export function installReport(lines: string[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const install = game.i18n.format("ASTRAY.Setup.install", {
    foundry: game.version,
    system: `${game.system.id} ${game.system.version}`,
    modules: modules.join(", "),
    browser: navigator.userAgent,
  });
  return [install, ...lines].join("\n");
}

/** Takes the place of Check my set-up, and of every other window, while Astray is not running. */
export async function showStartupProblem(text: string): Promise<void> {
  await foundry.applications.instances.get(DIALOG_ID)?.close({ animate: false });
  const report = installReport([text]);
  const reportBox = Object.assign(document.createElement("textarea"), { textContent: report, rows: 8, readOnly: true });
  reportBox.setAttribute("aria-label", game.i18n.localize("ASTRAY.Setup.report"));
  const content = document.createElement("div");
  content.append(Object.assign(document.createElement("p"), { textContent: text }), reportBox);
  await foundry.applications.api.DialogV2.prompt({
    id: DIALOG_ID,
    classes: ["astray", "astray-setup"],
    window: { title: "ASTRAY.Settings.setup.label" },
    position: { width: 520 },
    content,
    ok: { label: "ASTRAY.Setup.copy", icon: "fa-solid fa-copy", callback: () => game.clipboard.copyPlainText(report) },
  });
}
