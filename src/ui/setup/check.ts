import { dnd5eHasCalendar } from "../../foundry/clock/adapters/dnd5e";
import { clockFacts } from "../../foundry/clock/local-time";
import { connection } from "../../foundry/connection";
import { found, type Finding } from "../../foundry/setup/finding";
import { tryGrid, tryMarks } from "../../foundry/setup/try-map";
import { tryKeyFile, tryOptions, tryStore } from "../../foundry/setup/try-store";
import { tryPicture, tryPlayers, tryWhisper } from "../../foundry/setup/try-whisper";
import type { SealedStore } from "../../service/store/sealed-store";
import { clockContext } from "../clock/clock-context";
import type { Session } from "../session";
import { trySheet } from "./try-sheet";
import { tryWindows } from "./try-windows";

export type Findings = Record<
  "store" | "key" | "whisper" | "players" | "picture" | "clock" | "options" | "grid" | "marks" | "sheet" | "windows",
  Finding
>;

/** Only reads the clock, because advancing it would trigger other modules even if the advance were then reversed. */
function tryClock(session: Session): Finding {
  const facts = clockFacts();
  const { rows, warnings } = clockContext(session.formatter(), facts);
  const reading = [...rows.map(({ label, value }) => `${label}: ${value}.`), ...warnings].join(" ");
  // A new version of a game system may have renamed the calls by which Astray recognises its calendar.
  if (facts.id === "core" && (game.system.id === "pf2e" || dnd5eHasCalendar()))
    return found("warning", "clock.systemNotRead", { reading });
  return found(warnings.length > 0 ? "warning" : "passed", "clock.read", { reading });
}

async function runTest(test: () => Finding | Promise<Finding>): Promise<Finding> {
  try {
    return await test();
  } catch (error) {
    return found("failed", "error", { error: String(error) });
  }
}

/** Runs each test of the setup check. A test that fails does not stop the others. */
export async function checkSetup(session: Session, realStore: SealedStore): Promise<Findings> {
  connection.assertOpen();
  const store = await runTest(() => tryStore(realStore));
  const key = await runTest(() => tryKeyFile(realStore));
  let players = found("skipped", "players.notAsked");
  let picture = found("skipped", "picture.notTried");
  const whisper = await runTest(() =>
    tryWhisper(async (message) => {
      picture = tryPicture(message);
      // The players' test is skipped if the key's folder may be public, because listing that folder would give a
      // player's browser the address of the key file.
      if (key.verdict !== "failed") players = await runTest(() => tryPlayers(String(message.id)));
    }),
  );
  const clock = await runTest(() => tryClock(session));
  const options = await runTest(tryOptions);
  const grid = await runTest(tryGrid);
  const marks = await runTest(tryMarks);
  const sheet = await runTest(trySheet);
  const windows = await runTest(() => tryWindows(session, realStore));
  return { store, key, whisper, players, picture, clock, options, grid, marks, sheet, windows };
}
