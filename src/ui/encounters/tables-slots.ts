import {
  HALVES,
  halvesOf,
  isTableUuid,
  type Half,
  type Halves,
  type TableChoice,
} from "../../core/encounters/table-choice";
import { Refusal } from "../../core/refusal";
import type { Formatter } from "../text/formatter";

// A slot holds the table of one row for one half of the day. The Encounter tables window and a region's window both
// draw theirs with the partial table-slot.hbs.

export interface SlotContext {
  row: string;
  half: Half;
  /** Says which slot this is, as in "Forest, by night". */
  label: string;
  uuid: string | null;
  state: "empty" | "set" | "missing";
  /** The table's name, or else what applies in its place. */
  text: string;
  hint: string;
  icon: string;
  /** The label and the text together, for a screen reader. */
  spoken: string;
  clearLabel: string;
}

const ICONS = { day: "sun", night: "moon", missing: "triangle-exclamation" };

export interface SlotRow {
  /** A region's uuid, or a path such as "terrain.forest". */
  id: string;
  name: string;
  choice: TableChoice | undefined;
  /** Says what applies if the row has no table at all for that half. */
  fallback(half: Half): string;
}

/** Returns undefined for a table that is missing. A compendium's table is read from its index, and is not loaded. */
function tableName(uuid: string): string | undefined {
  const { name }: { name?: unknown } = Object(fromUuidSync<RollTable.Implementation>(uuid, { strict: false }));
  return typeof name === "string" ? name : undefined;
}

export function slotContexts({ t }: Formatter, { id, name, choice, fallback }: SlotRow): SlotContext[] {
  const halves = halvesOf(choice);
  const contents = (half: Half): Pick<SlotContext, "state" | "text"> => {
    const uuid = halves[half];
    if (!uuid) return { state: "empty", text: halves.day ? t("EncounterTables.asByDay") : fallback(half) };
    const text = tableName(uuid);
    return text === undefined ? { state: "missing", text: t("EncounterTables.missing") } : { state: "set", text };
  };
  return HALVES.map((half) => {
    const [{ state, text }, label] = [contents(half), t(`EncounterTables.slot.${half}`, { name })];
    return {
      row: id,
      half,
      label,
      uuid: halves[half],
      state,
      text,
      hint: state === "missing" ? t("EncounterTables.missingHint") : t("EncounterTables.slotHint"),
      icon: ICONS[state === "missing" ? state : half],
      spoken: t("EncounterTables.spoken", { slot: label, text }),
      clearLabel: t("EncounterTables.clear", { slot: label }),
    };
  });
}

export function regionSlots(formatter: Formatter, region: RegionDocument, choice?: TableChoice): SlotContext[] {
  const fallback = (): string => formatter.t("EncounterTables.asGround");
  return slotContexts(formatter, { id: region.uuid, name: region.name, choice, fallback });
}

/** Asks the GM for one of the world's roll tables. Returns its uuid, or null if they close the dialog. */
async function chooseTable({ t, lang }: Formatter, slot: string, current?: string): Promise<string | null> {
  const { escapeHTML } = foundry.utils;
  const tables = game.tables.contents.toSorted((a, b) => a.name.localeCompare(b.name, lang, { numeric: true }));
  if (tables.length === 0) throw new Refusal("noTables");
  const options = tables.map(
    ({ uuid, name }) => `<option value="${uuid}" ${uuid === current ? "selected" : ""}>${escapeHTML(name)}</option>`,
  );
  let onClose = (): void => undefined;
  const closed = new Promise<void>((resolve) => (onClose = resolve));
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: t("EncounterTables.choose.title") },
    classes: ["astray-table-chooser"],
    position: { width: 400 },
    content:
      `<label>${escapeHTML(slot)}<select name="table">${options.join("")}</select></label>` +
      `<p class="hint">${escapeHTML(t("EncounterTables.choose.hint"))}</p>`,
    buttons: [
      {
        action: "use",
        label: t("EncounterTables.choose.use"),
        default: true,
        callback: (_event, button) => button.form?.querySelector("select")?.value,
      },
    ],
    // Foundry focuses the first element that has this attribute, and may clean it out of `content`.
    render: (_event, dialog) => dialog.element.querySelector("select")?.toggleAttribute("autofocus", true),
    close: () => onClose(),
    modal: true,
    rejectClose: false,
  });
  // The answer comes while the dialog is still open, and until it closes nothing else can take the focus.
  await closed;
  return tables.find(({ uuid }) => uuid === answer)?.uuid ?? null;
}

function droppedTable(event: DragEvent): string {
  const { uuid }: { uuid?: unknown } = Object(
    foundry.applications.ux.TextEditor.implementation.getDragEventData(event),
  );
  if (!isTableUuid(uuid)) throw new Refusal("droppedNoTable");
  return uuid;
}

export interface SlotListener {
  formatter(): Formatter;
  change(row: string, change: Partial<Halves>): Promise<void>;
  onError(error: unknown): void;
}

/** Makes the slots inside `root` work, including those that are drawn later. */
export function listenToSlots(root: HTMLElement, { formatter, change, onError }: SlotListener): void {
  // In a window that is popped out, an event's target may not be an instance of this page's `Element`.
  const find = (event: Event, selector: string): HTMLElement | undefined =>
    [...root.querySelectorAll<HTMLElement>(selector)].find((element) => event.composedPath().includes(element));
  const highlight = (slot?: HTMLElement): void => {
    for (const each of root.querySelectorAll(".astray-slot")) each.classList.toggle("astray-dropping", each === slot);
  };
  const set = async ({ dataset: { row = "", half } }: HTMLElement, uuid: string | null): Promise<void> =>
    change(row, half === "night" ? { night: uuid } : { day: uuid });

  async function onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    highlight();
    const [uuid, slot] = [droppedTable(event), find(event, ".astray-slot")];
    if (!slot) throw new Refusal("droppedBesideSlot");
    await set(slot, uuid);
  }

  async function onClick(event: MouseEvent): Promise<void> {
    const slot = find(event, ".astray-slot");
    const chooser = slot?.querySelector("button");
    if (!slot || !chooser) return;
    if (find(event, "[data-clear]")) {
      // The button that was pressed is about to go.
      chooser.focus();
      return set(slot, null);
    }
    const uuid = await chooseTable(formatter(), slot.dataset.label ?? "", slot.dataset.table);
    // The slot may have been drawn again meanwhile.
    root.querySelector<HTMLElement>(`#${CSS.escape(chooser.id)}`)?.focus();
    if (uuid) await set(slot, uuid);
  }

  root.addEventListener("dragover", (event) => {
    event.preventDefault();
    highlight(find(event, ".astray-slot"));
  });
  root.addEventListener("dragleave", () => highlight());
  root.addEventListener("drop", (event) => void onDrop(event).catch(onError));
  root.addEventListener("click", (event) => void onClick(event).catch(onError));
}
