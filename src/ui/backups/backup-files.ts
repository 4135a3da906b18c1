import { hasEnded, type Ledger } from "../../core/ledger/ledger";
import { redateEnded } from "../../core/ledger/redate-ended";
import { isRewound } from "../../core/ledger/whereabouts";
import { Refusal } from "../../core/refusal";
import { withImportNoted, withRulesRenamed } from "../../core/ledger/imported";
import { hoursInDay } from "../../core/schedule";
import { restorePreferences, restoreTables, worldBackup } from "../../foundry/backups/world-backup";
import { readFileText } from "../../foundry/files";
import { retries } from "../../foundry/tasks";
import { readPainting } from "../../foundry/terrain/read-painting";
import { isEmptyBackup, type Backup } from "../../service/store/backup-contents";
import { journeyIdentity } from "../../service/store/journey-copies";
import { journeyName, writeBackup } from "../../service/store/export-backup";
import { BackupImport, type ChooseForCopy } from "../../service/store/import-backup";
import { readBackup } from "../../service/store/read-backup";
import type { SealedStore } from "../../service/store/sealed-store";
import { confirm } from "../commands/confirm";
import { inform, warn } from "../errors";
import { journeysToRelink, MapImport, withScenesFound } from "./imported-maps";
import { importAllSets, importRulesOf } from "./imported-rules";
import { listOfNames, sentencesListing } from "./name-lists";
import type { Session } from "../session";
import { counted, dateAndTime, type Formatter } from "../text/formatter";
import { rulesName } from "../text/labels";

/** Downloads all that can be read as one or more files. Returns sentences that say what was done. */
export function exportBackup(session: Session, store: SealedStore): string[] {
  const formatter = session.formatter();
  const backup = { ...worldBackup(), journeys: session.ledgers.all() };
  if (isEmptyBackup(backup)) throw new Refusal("nothingToExport");
  const { files, tooBig } = writeBackup(backup);
  const name = `astray-${game.world.id}-${new Date().toISOString().slice(0, 10)}`;
  for (const [index, text] of files.entries()) {
    foundry.utils.saveDataToFile(text, "application/json", `${name}${index > 0 ? `-${index + 1}` : ""}.json`);
  }
  return [
    counted(formatter, "Backups.exported", backup.journeys.length - tooBig.length),
    ...sentencesListing(formatter, {
      mapsExported: backup.scenes.map((scene) => scene.name),
      tooBig,
      paintNotExported: game.scenes.filter((scene) => readPainting(scene).problem !== null).map((scene) => scene.name),
    }),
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

/** Returns a function that stores what this world lacks of a backup. After a failure, it can be called again. */
function importJob(session: Session, store: SealedStore, backup: Backup): () => Promise<string[]> {
  const { ledgers, clock } = session;
  const formatter = session.formatter();
  const rulesAdded: string[] = [];
  const prepare = async (journey: Ledger): Promise<Ledger> => {
    const { rules, isAdded } = await importRulesOf(session, journey, backup);
    if (isAdded) rulesAdded.push(rulesName(formatter, rules));
    return withImportNoted(withRulesRenamed(journey, rules), clock.now(), session.readWorld());
  };
  let areTablesAdded = false;
  const hadJourneys = ledgers.all().length > 0;
  const mapImport = new MapImport(formatter, backup);
  const toRelink = journeysToRelink(backup, ledgers.all());
  const others = backup.journeys.filter((journey) => !toRelink.includes(journey));
  const relinking = new BackupImport(toRelink, { ledgers, store, choose: async () => "update", prepare });
  const journeyImport = new BackupImport(others, { ledgers, store, choose: askAboutCopy(formatter), prepare });
  return async () => {
    // The journeys come last, so that they march on with their own terrain and settings.
    const areSettingsKept = await restorePreferences(backup.preferences, hadJourneys);
    rulesAdded.push(...(await importAllSets(session, backup)).map((rules) => rulesName(formatter, rules)));
    const tables = await restoreTables(backup.encounterTables);
    areTablesAdded ||= tables.isAnyAdded;
    await mapImport.run();
    // Otherwise a journey that was once set aside would go out of play when a copy is added beside it.
    await store.clearAside(ledgers.all().map(({ id }) => id));
    const [relinked, { added, updated, present, ids }] = [await relinking.run(), await journeyImport.run()];
    const carriedOn = await offerToCarryOn(session, [...relinked.ids, ...ids]);
    // Listing the journeys brings up any question that they wait on.
    session.api.list().catch((error: unknown) => warn(session, error));
    const journeys = { imported: added, updated: [...relinked.updated, ...updated], present };
    const sentences = sentencesListing(formatter, { ...journeys, rulesAdded, carriedOn, ...mapImport.outcomes });
    if (areTablesAdded) sentences.push(formatter.t("Backups.tablesAdded"));
    if (areSettingsKept || tables.isAnyKept) sentences.push(formatter.t("Backups.settingsKept"));
    return sentences.length > 0 ? sentences : [formatter.t("Backups.nothingNew")];
  };
}

/**
 * Imports a backup file. Returns sentences that say what was done. If a write fails, the import is
 * finished later, and those sentences come as a notification.
 */
export async function importBackup(session: Session, store: SealedStore, file: Blob): Promise<string[]> {
  const formatter = session.formatter();
  const source = { size: file.size, text: () => readFileText(file) };
  const backup = await readBackup(source, () => foundry.utils.randomID(), hoursInDay(formatter.calendar));
  if (isEmptyBackup(backup)) throw new Refusal("backupEmpty");
  if (!store.hasKey()) throw new Refusal("noKey");
  const finish = importJob(session, store, withScenesFound(backup));
  let report: string[] | undefined;
  await retries.run({
    key: `import/${backup.journeys.map(({ lines }) => journeyIdentity(lines)).join()}`,
    async work() {
      const sentences = await finish();
      if (report) inform(sentences.join(" "));
      report = sentences;
    },
    warn: (error) => warn(session, error),
  });
  return (report ??= [formatter.t("Backups.cutOff")]);
}
