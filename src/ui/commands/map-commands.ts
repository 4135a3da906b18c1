import { positionsMatch } from "../../core/journey/headings";
import { isOnCourse, veerOf } from "../../core/journey/navigation";
import { stopOf } from "../../core/journey/party-state";
import { countUpTo, entryAt } from "../../core/ledger/ledger";
import { OrderDialog } from "../forms/order-dialog";
import { familiarChange, mayBeFamiliar } from "../map/familiar-path";
import { reposition } from "../map/reposition";
import { TokenQuestionWindow } from "../map/token-question-window";
import type { JourneyView } from "../session";
import type { CommandDefinition } from "./command";
import { canGive } from "./order-commands";
import { giveReviewed } from "./reviewed-orders";

// Commands for a journey that is on a map.

export const MAP_COMMANDS = {
  map: {
    icon: "map",
    isOffered: () => true,
    async run({ session }, view): Promise<void> {
      const { mapForm } = await import("../map/map-form");
      return new OrderDialog(session, mapForm(session, view, this.icon)).show();
    },
  },
  pickGoal: {
    icon: "flag",
    isOffered: (view) =>
      view.world.surroundingsOf(entryAt(view.ledger, view.now).party).ground !== null && canGive("setCourse", view),
    run: async ({ session }, view) => (await import("../map/pick-goal")).pickGoal(session, view),
  },
  repositioned: {
    icon: "up-down-left-right",
    isOffered(view) {
      const { course, map } = entryAt(view.ledger, view.now).party;
      return course?.kind === "step" && map !== null && canGive("reposition", view);
    },
    run: ({ session }, view) => reposition(session, view),
  },
  settleToken: {
    icon: "circle-question",
    isOffered: ({ tokenQuestion }) => tokenQuestion !== undefined,
    run: (context, { ledger }) => new TokenQuestionWindow(context, ledger.id, true).show(),
  },
  familiar: {
    icon: "signs-post",
    isOffered: (view, ledgers) => ledgers.length > 0 && mayBeFamiliar(view, ledgers),
    async run({ session }, view) {
      const change = familiarChange(view.ledger.rules);
      if (!change) return;
      const { id } = view.ledger;
      await giveReviewed(session, id, { kind: "setConditions" }, (options) =>
        session.api.setConditions(id, Object.fromEntries([change]), options),
      );
    },
  },
  showTrails: {
    icon: "eye",
    isOffered: wasJustFound,
    run: async (_context, view) => (await import("../map/share-trails")).shareTrails(view),
  },
} satisfies Record<string, CommandDefinition>;

/**
 * Whether a party that had strayed now knows where it is, and either has arrived or was found within a day of its
 * latest entry.
 */
function wasJustFound({ ledger: { record }, now, world }: JourneyView): boolean {
  const latest = countUpTo(record, now) - 1;
  const entry = record[latest];
  if (!entry || !isOnCourse(entry.party) || !positionsMatch(entry.party)) return false;
  const since = stopOf(entry.party) === "arrived" ? -Infinity : entry.time - world.calendar.daySeconds;
  for (let index = latest; (record[index]?.time ?? -Infinity) > since; index--) {
    const before = record[index - 1]?.party;
    if (before && (!positionsMatch(before) || veerOf(before))) return true;
  }
  return false;
}
