import { hasEnded, type Ledger } from "../../core/ledger/ledger";
import { redateEnded } from "../../core/ledger/redate-ended";
import { isRewound } from "../../core/ledger/whereabouts";
import { Refusal } from "../../core/refusal";
import { withImportNoted, withRulesRenamed } from "../../core/ledger/imported";
import { hoursInDay } from "../../core/schedule";
import { readFileText } from "../../foundry/files";
import { retries } from "../../foundry/retries";
import { journeyIdentity } from "../../service/store/journey-copies";
import { journeyName, writeBackup } from "../../service/store/export-backup";
import { BackupImport, type ChooseForCopy } from "../../service/store/import-backup";
import { readBackup } from "../../service/store/read-backup";
import type { SealedStore } from "../../service/store/sealed-store";
import { confirm } from "../commands/confirm";
import { warn } from "../errors";
import { importRules } from "./imported-rules";
import type { Session } from "../session";
import { counted, dateAndTime, type Formatter } from "../text/formatter";
import { rulesName } from "../text/labels";

const MAX_NAMES_LISTED = 8;

/** Lists the first few names and counts the rest, since a backup can hold hundreds of journeys. */
function listOfNames(formatter: Formatter, names: string[]): string {
  const rest = names.length - MAX_NAMES_LISTED;
  if (rest <= 1) return formatter.list(names);
  const more = counted(formatter, "Backups.more", rest);
  return formatter.list([...names.slice(0, MAX_NAMES_LISTED), more]);
}

/** Returns a sentence that lists the names, or no sentence if there are none. */
function sentenceListing(formatter: Formatter, key: string, names: string[]): string[] {
  return names.length > 0 ? [formatter.t(`Backups.${key}`, { names: listOfNames(formatter, names) })] : [];
}

/** Downloads the readable journeys as one or more files. Returns sentences that say what was done. */
export function exportBackup(session: Session, store: SealedStore): string[] {
  const formatter = session.formatter();
  const ledgers = session.ledgers.all();
  if (ledgers.length === 0) throw new Refusal("nothingToExport");
  const { files, tooBig } = writeBackup(ledgers);
  const name = `astray-${game.world.id}-${new Date().toISOString().slice(0, 10)}`;
  for (const [index, text] of files.entries()) {
    foundry.utils.saveDataToFile(text, "application/json", `${name}${index > 0 ? `-${index + 1}` : ""}.json`);
  }
  return [
    counted(formatter, "Backups.exported", ledgers.length - tooBig.length),
    ...sentenceListing(formatter, "tooBig", tooBig),
    ...(store.unreadable().length > 0 ? [formatter.t("Backups.notExported")] : []),
  ];
}

/** Asks the GM what to do with a journey that this world has another copy of. Closing the dialog skips the journey. */
function askAboutCopy({ t }: Formatter): ChooseForCopy {
  return async (name, hasOwnHistory) => {
    const kind = hasOwnHistory ? "different" : "later";
    const answer = await foundry.applications.api.DialogV2.wait({
      window: { title: t("Backups.copyHere.title") },
      position: { width: 460 },
      content: `<p>${foundry.utils.escapeHTML(t(`Backups.copyHere.${kind}.text`, { name }))}</p>`,
      buttons: [
        { action: "update", label: t(`Backups.copyHere.${kind}.update`), default: !hasOwnHistory },
        { action: "add", label: t("Backups.copyHere.add") },
        { action: "skip", label: t("Backups.copyHere.skip"), default: hasOwnHistory },
      ],
      modal: true,
      rejectClose: false,
    });
    return answer === "update" || answer === "add" ? answer : "skip";
  };
}

/** Offers to move the journeys that are ahead of this world's clock back to now. Returns the names of those moved. */
async function offerToCarryOn(session: Session, ids: readonly string[]): Promise<string[]> {
  const { api, clock, ledgers } = session;
  const formatter = session.formatter();
  const findAhead = (): Ledger[] =>
    ids.flatMap((id) => ledgers.find(id) ?? []).filter((ledger) => isRewound(ledger, clock.now()));
  const offered = findAhead();
  if (offered.length === 0) return [];
  const text = formatter.t("Backups.carryOn.text", {
    names: listOfNames(formatter, offered.map(journeyName)),
    now: dateAndTime(formatter, clock.now()),
  });
  if (!(await confirm(formatter.t("Backups.carryOn.title"), text))) return [];
  // The clock may have moved while the question was open.
  const ahead = findAhead();
  for (const ledger of ahead) {
    if (!hasEnded(ledger)) await api.answerJump(ledger.id, "date-set");
    else await ledgers.save(redateEnded(ledger, clock.now(), foundry.utils.randomID(), session.readWorld()));
  }
  return ahead.map(journeyName);
}

/** Returns a function that stores the journeys which this world lacks. After a failure, it can be called again. */
function importJob(session: Session, store: SealedStore, journeys: readonly Ledger[]): () => Promise<string[]> {
  const { ledgers, clock } = session;
  const formatter = session.formatter();
  const rulesAdded: string[] = [];
  const prepare = async (journey: Ledger): Promise<Ledger> => {
    const { rules, isAdded } = await importRules(session, journey, journeys);
    if (isAdded) rulesAdded.push(rulesName(formatter, rules));
    return withImportNoted(withRulesRenamed(journey, rules), clock.now(), session.readWorld());
  };
  const backupImport = new BackupImport(journeys, { ledgers, store, choose: askAboutCopy(formatter), prepare });
  return async () => {
    // Otherwise a journey that was once set aside would go out of play when a copy is added beside it.
    await store.clearAside(ledgers.all().map(({ id }) => id));
    const { added, updated, present, ids } = await backupImport.run();
    const carriedOn = await offerToCarryOn(session, ids);
    // Listing the journeys brings up any question that they wait on.
    session.api.list().catch((error: unknown) => warn(session, error));
    return Object.entries({ imported: added, updated, present, rulesAdded, carriedOn }).flatMap(([key, names]) =>
      sentenceListing(formatter, key, names),
    );
  };
}

/**
 * Imports the journeys in a backup file. Returns sentences that say what was done. If a write fails, the import is
 * finished later, and those sentences come as a notification.
 */
export async function importBackup(session: Session, store: SealedStore, file: Blob): Promise<string[]> {
  const formatter = session.formatter();
  const source = { size: file.size, text: () => readFileText(file) };
  const journeys = await readBackup(source, () => foundry.utils.randomID(), hoursInDay(formatter.calendar));
  if (journeys.length === 0) throw new Refusal("backupEmpty");
  if (!store.hasKey()) throw new Refusal("noKey");
  const finish = importJob(session, store, journeys);
  let report: string[] | undefined;
  await retries.run({
    key: `import/${journeys.map(({ lines }) => journeyIdentity(lines)).join()}`,
    async work() {
      const sentences = await finish();
      if (report) ui.notifications.info(foundry.utils.escapeHTML(sentences.join(" ")), { console: false });
      report = sentences;
    },
    warn: (error) => warn(session, error),
  });
  return (report ??= [formatter.t("Backups.cutOff")]);
}
