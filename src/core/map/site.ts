import type { Point } from "../geometry";
import type { Ground, Place, Site } from "../ground";
import type { SiteMarks } from "../journey/party";
import type { Marks } from "./marks";

// Reads what a `Site` means for a party.

/** Returns as much of a site as sets the conditions there. This is what a journey keeps of the ground that it walks. */
export function marksOf({ terrain, route, landmarks }: Site): SiteMarks {
  const marks = terrainMarksIn(terrain);
  if (route) marks.route = route.route;
  if (landmarks[0]) marks.landmarkQuality = landmarks[0].landmarkQuality;
  return marks;
}

export function terrainMarksIn({ terrain, kind }: Marks = {}): SiteMarks {
  if (!terrain) return {};
  return kind ? { terrain, kind: kind.key } : { terrain };
}

/** Returns what the map says about a point now, or undefined with no map. */
export function marksAt(ground: Ground | null, point: Point): SiteMarks | undefined {
  return ground ? marksOf(ground.siteAt(point)) : undefined;
}

/** Returns the terrain as the GM painted or marked it: the key of a kind, or else the mark. */
export function terrainKeyAt(site: SiteMarks | undefined): string | null {
  return site?.kind ?? site?.terrain ?? null;
}

/** Returns the named regions that decide what is at a site, and the landmarks that it lies within. */
export function regionsAt({ terrain, route, known, impassable, covering }: Site): Place[] {
  const landmarks = covering.filter(({ landmarkQuality }) => landmarkQuality);
  return [...new Set([known, ...landmarks, terrain, route, impassable])].flatMap((place) =>
    place?.isRegion ? [place] : [],
  );
}
