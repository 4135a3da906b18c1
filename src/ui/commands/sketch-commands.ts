import { isContinued } from "../../core/ledger/earlier-journeys";
import { entryAt } from "../../core/ledger/ledger";
import { awaitsConfirmation } from "../../core/sketch/findings";
import { sceneOf } from "../../foundry/map/read-scene";
import { OrderDialog } from "../forms/order-dialog";
import type { JourneyView } from "../session";
import { openSketchWindow } from "../sketch/open-sketch-window";
import type { CommandDefinition } from "./command";
import { ORDER_COMMANDS } from "./order-commands";

// Commands for what the players are shown and told.

function drawsMap({ ledger, now, formatter }: JourneyView): boolean {
  return entryAt(ledger, now).party.plan.playersMap && Boolean(formatter.cells);
}

function sceneIn({ ledger, now, world }: JourneyView): Scene | null {
  const { party } = entryAt(ledger, now);
  return party.map && world.surroundingsOf(party).ground && sceneOf(party.map);
}

export const SKETCH_COMMANDS = {
  reveal: {
    ...ORDER_COMMANDS.reveal,
    textKey: (view) => (drawsMap(view) ? "confirmMap" : "reveal"),
    isOffered(view, ledgers) {
      const { map, halt } = entryAt(view.ledger, view.now).party;
      // The token and the map are now for the party's next journey to put right.
      if (halt === "ended" && isContinued(view.ledger, ledgers)) return false;
      const isWorthGiving = drawsMap(view)
        ? map?.withheld || awaitsConfirmation(view.ledger, view.now, ledgers)
        : map?.withheld && map.follows;
      return Boolean(isWorthGiving) && ORDER_COMMANDS.reveal.isOffered(view, ledgers);
    },
  },
  sketch: {
    icon: "pen-nib",
    isOffered: drawsMap,
    async run({ session }, view) {
      const scene = sceneIn(view);
      if (scene) await openSketchWindow(session, scene);
    },
  },
  tell: {
    icon: "bullhorn",
    isOffered: () => true,
    async run({ session, related }, view): Promise<void> {
      const { tellForm } = await import("../sketch/tell-form");
      return new OrderDialog(session, tellForm(view, this.icon), related).show();
    },
  },
} satisfies Record<string, CommandDefinition>;
