import { isDiceEvent, type JourneyEvent } from "../../core/journey/events";
import type { Rules } from "../../core/rules/rules";
import { viewOf } from "../rolls/roll-views";
import { cellCount, roughLength } from "./cell-text";
import type { Formatter } from "./formatter";
import { causeLabel } from "./labels";

export function describeEvent(formatter: Formatter, rules: Rules, event: JourneyEvent): string {
  if (isDiceEvent(event)) return viewOf(event).describe(formatter, rules, event);
  switch (event.kind) {
    case "found": {
      const where = formatter.t(event.miles > 0 ? "Event.found.elsewhere" : "Event.found.asBelieved", {
        distance:
          formatter.cells && event.cells
            ? cellCount(formatter, formatter.cells, event.cells)
            : roughLength(formatter, event.miles),
      });
      return event.endedStep ? `${where} ${formatter.t("Event.found.endedStep")}` : where;
    }
    case "waived":
      return formatter.t("Event.waived", { cause: causeLabel(formatter, rules, event) });
    case "restored":
      return formatter.t("Event.restored", { cause: causeLabel(formatter, rules, event) });
    case "verified":
      return event.onCourse ? formatter.t("Event.verified.yes") : formatter.t("Event.verified.no");
    case "stop":
      if (event.isAtEdge) return formatter.t(event.stop === "impassable" ? "Event.edge.real" : "Event.edge.believed");
      if (event.isAfterSearch) return formatter.t("Event.searched");
      return event.place
        ? formatter.t(`StopAt.${event.stop}`, { place: event.place })
        : formatter.t(`Stop.${event.stop}`);
    case "cellSearch": {
      const found = new Set(event.sites.filter(({ isNew }) => isNew).map(({ name }) => name));
      return formatter.t(`Event.cellSearch.${found.size > 0 ? "found" : "nothing"}`, {
        sites: formatter.list([...found]),
      });
    }
    case "excused":
      return formatter.t("Event.excused");
    case "fork":
      return formatter.t("Event.fork");
  }
}
