import * as v from "valibot";
import { ROUTE_MARKS, TERRAIN_MARKS, type Marks } from "../../core/map/marks";
import { readMarks } from "../../core/map/regions/region-marks";
import { keySchema } from "../../core/schema-parts";
import { cellScaleOf } from "../../foundry/map/cell-scale";
import { flagAt } from "../../foundry/read-flags";
import { allKinds } from "../../foundry/terrain/own-kinds";
import { listenToRegionSlots } from "../encounters/tables-in-region-form";
import { regionSlots, type SlotContext } from "../encounters/tables-slots";
import type { Session } from "../session";
import { templateRenderer } from "../templates";
import { CheckedInput, sightLabel, sightReader } from "./checked-input";

interface MarkInput {
  name: string;
  label: string;
  value: string | number | boolean | undefined;
}

interface MarkOption {
  value: string;
  label: string;
}

/** What Foundry's `formGroup` helper is given. */
interface MarkField extends MarkInput {
  field: foundry.data.fields.DataField.Any;
  options?: MarkOption[];
}

interface MarksContext {
  uid: string;
  selects: MarkField[];
  quality: MarkField;
  sightLabel: string;
  sightMiles: number | undefined;
  checkboxes: MarkField[];
  slots: SlotContext[];
}

const renderMarks = templateRenderer<MarksContext>("region");

/** Returns the GM's own kinds. One that is deleted or unknown is listed if the region has it, so that saving keeps it. */
function kindOptions(current: string | undefined): MarkOption[] {
  const kinds = allKinds().filter(({ key, isDeleted }) => !isDeleted || key === current);
  const isListed = [...TERRAIN_MARKS, ...kinds.map(({ key }) => key)].some((key) => key === current);
  const unknown = !isListed && v.is(keySchema, current) ? [{ key: current, name: current }] : [];
  return [...kinds, ...unknown].map(({ key, name }) => ({ value: key, label: name }));
}

/**
 * Adds the fields for Astray's marks to a region's configuration window. Foundry saves them with the rest of its form.
 */
export async function addMarks(session: Session, region: RegionDocument, element: HTMLElement): Promise<void> {
  const formatter = session.formatter();
  const { BooleanField, NumberField, StringField } = foundry.data.fields;
  const flags: Record<string, unknown> = Object(flagAt(region, "astray"));
  // The form shows what is stored, and not what a kind of the GM's own implies.
  const marks = { ...readMarks(flags), terrain: typeof flags.terrain === "string" ? flags.terrain : undefined };
  const input = (key: Exclude<keyof Marks, "kind" | "encounterTable" | "sightMiles">): MarkInput => ({
    name: `flags.astray.${key}`,
    label: formatter.t(`Region.${key}`),
    value: marks[key],
  });
  const select = (key: "terrain" | "route", choices: readonly string[], more: MarkOption[] = []): MarkField => ({
    ...input(key),
    field: new StringField(),
    options: [...choices.map((mark) => ({ value: mark, label: formatter.t(`Mark.${mark}`) })), ...more],
  });
  const checkbox = (key: "known" | "impassable"): MarkField => ({ ...input(key), field: new BooleanField() });
  const kinds = kindOptions(marks.terrain);
  const uid = `astray-${region.id}`;
  const html = await renderMarks({
    uid,
    selects: [
      select(
        "terrain",
        TERRAIN_MARKS,
        kinds.map(({ value }) => ({ value, label: value })),
      ),
      select("route", ROUTE_MARKS),
    ],
    quality: { ...input("landmarkQuality"), field: new NumberField({ min: 1, max: 100, step: 1 }) },
    sightLabel: sightLabel(formatter),
    sightMiles: marks.sightMiles,
    checkboxes: [checkbox("known"), checkbox("impassable")],
    slots: regionSlots(formatter, region, marks.encounterTable),
  });
  // If Foundry rendered only another tab of the window, the fields are still there, and hold what the GM has typed.
  if (element.querySelector(".astray-marks")) return;
  element
    .querySelector('.tab[data-tab="identity"], .tab[data-tab="appearance"]')
    ?.insertAdjacentHTML("beforeend", html);
  // The names are the GM's text, and it is unconfirmed that `formGroup` escapes a label, so it was given only the keys.
  for (const { value, label } of kinds)
    element.querySelector(`.astray-marks [name$=terrain] [value="${value}"]`)?.replaceChildren(label);
  const tables = element.querySelector<HTMLElement>(".astray-region-tables");
  if (tables) listenToRegionSlots(formatter, region, tables, uid);
  const group = element.querySelector(".astray-sight");
  const stored = group?.querySelector<HTMLInputElement>("[type=hidden]");
  if (!group || !stored) return;
  const reader = sightReader(formatter, () => cellScaleOf(region.parent, session.ledgers));
  const sight: CheckedInput = new CheckedInput(group, reader, () => {
    stored.value = String((sight.value === undefined ? marks.sightMiles : sight.value) ?? "");
  });
  sight.show(marks.sightMiles);
}
