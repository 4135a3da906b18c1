import { isHeld, isSearchingCell, stopOf } from "../../core/journey/party-state";
import { entryAt } from "../../core/ledger/ledger";
import { sceneIdOf } from "../../core/map/relink";
import { openTablesWindow } from "../encounters/open-tables-window";
import type { CommandDefinition } from "./command";
import { ORDER_COMMANDS } from "./order-commands";

export const ENCOUNTER_COMMANDS = {
  encounterTables: {
    icon: "table-list",
    isOffered: ({ ledger, now }) => entryAt(ledger, now).party.checksAhead !== undefined,
    run({ session }, { ledger, now }) {
      const { map } = entryAt(ledger, now).party;
      return openTablesWindow(session, map && sceneIdOf(map));
    },
  },
  /** The same order ends an encounter or a stay, under other names. */
  resume: {
    ...ORDER_COMMANDS.resume,
    textKey({ ledger, now }) {
      const { party } = entryAt(ledger, now);
      if (stopOf(party) === "encounter") return "endEncounter";
      if (isHeld(party)) return "resume";
      return isSearchingCell(party, now) ? "endSearch" : "endStay";
    },
  },
} satisfies Record<string, CommandDefinition>;
