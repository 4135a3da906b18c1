import { toHeading } from "../../core/geometry";
import type { Party, SiteMarks } from "../../core/journey/party";
import type { Neighbour, View } from "../../core/journey/view";
import { bearingError, presentView } from "../../core/ledger/present-view";
import { partyAtTime } from "../../core/ledger/whereabouts";
import { isFitForPlayers, terrainName } from "../passed";
import type { JourneyView } from "../session";
import { lengthInCells, pathLength } from "./cell-text";
import { pointName, shortPoint, toMainPoint, towardPoint } from "./directions";
import { counted, distance, unitsPerMile } from "./formatter";

// Puts what a party sees into words: for the GM as it is, and for the players in the directions that they believe in.

/** Beyond this many landmarks, only the nearest are named. */
const MAX_LANDMARKS = 5;

export interface ViewText {
  /** The terrain in each direction, or why it can't be seen. Null if nothing is marked there. */
  around: string | null;
  inSight: string | null;
}

/** Returns the directions in which each terrain lies, clockwise from north. `nameOf` gives null for ground to leave out. */
function bearingsByTerrain(
  around: readonly Neighbour[],
  nameOf: (marks: SiteMarks) => string | null,
): [string, number[]][] {
  const byTerrain = new Map<string, number[]>();
  for (const { bearing, marks } of around.toSorted((a, b) => a.bearing - b.bearing)) {
    const name = nameOf(marks);
    if (name) byTerrain.set(name, [...(byTerrain.get(name) ?? []), bearing]);
  }
  return [...byTerrain];
}

/** Describes the true view from a party's actual position. */
export function describeView({ formatter, world }: JourneyView, party: Party, view: View): ViewText {
  const { t, list } = formatter;
  const { ground } = world.surroundingsOf(party);
  const side = (degrees: number): string => shortPoint(formatter, toMainPoint(degrees));
  const terrains = bearingsByTerrain(view.seesAround ? view.around : [], (marks) =>
    terrainName(formatter, ground, marks),
  ).map(([terrain, bearings]) =>
    bearings.length === view.around.length
      ? t("View.allRound", { terrain })
      : t("View.toward", { terrain, ways: bearings.map(side).join(" ") }),
  );
  const landmarks = view.landmarks.slice(0, MAX_LANDMARKS).map(({ place: { name }, bearing, at }) =>
    bearing === null
      ? t("View.here", { name })
      : t("View.landmark", {
          name,
          way: shortPoint(formatter, bearing),
          distance: pathLength(formatter, [party.actual, at]),
        }),
  );
  const { limit } = view;
  const more = view.landmarks.length - landmarks.length;
  return {
    around:
      [limit && t(`View.limit.${limit.cause}`, { distance: lengthInCells(formatter, limit.miles) }), list(terrains)]
        .filter(Boolean)
        .join(" ") || null,
    inSight: [...landmarks, ...(more > 0 ? [counted(formatter, "Card.moreFinds", more)] : [])].join(" · ") || null,
  };
}

/**
 * Returns sentences for the players about what the party sees now. A lost party has north wrong, so each direction is
 * turned by its error. A neighbour's stays one of the grid's own, or it would give the error away.
 */
export function publicView({ ledger, now, formatter, world }: JourneyView): string[] {
  const { t, lang, cells } = formatter;
  const [party, view] = [partyAtTime(ledger, now), presentView(ledger, now, world)];
  if (!view) return [];
  const { ground } = world.surroundingsOf(party);
  const error = bearingError(ledger, now);
  const step = 360 / (cells?.headings.length ?? 8);
  const turned = view.around.map((each) => ({
    ...each,
    bearing: toHeading(each.bearing + Math.round(error / step) * step),
  }));
  const and = (items: string[]): string => new Intl.ListFormat(lang).format(items);
  const plainWay = (degrees: number): string => pointName(formatter, toMainPoint(degrees));
  const nameOf = ({ kind, terrain }: SiteMarks): string | null =>
    ground?.kinds.find(({ key }) => key === kind)?.name ?? (terrain ? t(`Tell.ground.${terrain}`) : null);
  const terrains = bearingsByTerrain(view.seesAround ? turned : [], nameOf).map(([terrain, bearings]) =>
    bearings.length === turned.length
      ? t("Tell.view.allRound", { terrain })
      : t("Tell.view.toward", { terrain, ways: and(bearings.map(plainWay)) }),
  );
  const landmarks = view.landmarks.slice(0, MAX_LANDMARKS).map(({ place, bearing, at, miles }) => {
    const name = isFitForPlayers(place.name, cells?.cellAt(at)?.label) ? place.name : t("Tell.view.unnamed");
    if (bearing === null) return t("Tell.view.at", { name });
    const rounded = Math.max(1, Math.round(miles * unitsPerMile(formatter))) / unitsPerMile(formatter);
    return t("Tell.view.landmark", {
      name,
      way: towardPoint(formatter, bearing + error),
      distance: distance(formatter, rounded),
    });
  });
  const { limit } = view;
  const hindrance = limit ? [t(`Tell.view.limit.${limit.cause}`, { distance: distance(formatter, limit.miles) })] : [];
  return [...hindrance, ...terrains, ...landmarks];
}
