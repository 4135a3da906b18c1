import type { Point } from "../geometry";
import type { Ground, Site } from "../ground";
import type { MapLink } from "../journey/party";
import type { World } from "../world";
import type { CellOffset } from "./cell-grid";
import { cellsFor, groundWith, withGrounds } from "./ground-with";

/** What one ground was asked, with its answers as texts. */
interface Reads {
  link: MapLink;
  marksDigest: string;
  sites: [Point, answer: string][];
  /** Set if it was asked about more than single points, so that any change to the paint may matter. */
  hasReadAllMarks: boolean;
  keys: [CellOffset, answer: string | undefined][];
  keysDigest?: string;
}

/** The id of a painted place says what it is, and only an obstacle's name depends on other cells. */
function describeSite({ covering, landmarks }: Site, point: Point, ground: Ground): string {
  const inSight = landmarks.map((place) => JSON.stringify([place, ground.nearestPointOf(place, point)]));
  return covering.map(({ id, name }) => id + name).join() + inSight.join();
}

/** Returns a ground that notes in `reads` all that it is asked about paint and keys. */
function watchedGround(ground: Ground, reads: Reads): Ground {
  const scene = ground.cells?.scene;
  const readAllMarks = (): Ground => {
    reads.hasReadAllMarks = true;
    return ground;
  };
  const watched = groundWith(ground, {
    cells: scene
      ? cellsFor(reads.link, {
          ...scene,
          keyOf(cell) {
            const key = scene.keyOf(cell);
            reads.keys.push([cell, JSON.stringify(key)]);
            return key;
          },
          keysDigest: () => (reads.keysDigest = scene.keysDigest()),
        })
      : null,
    siteAt(point) {
      const site = ground.siteAt(point);
      reads.sites.push([point, describeSite(site, point, ground)]);
      return site;
    },
    mayHaveObstaclesNear: (point, miles) => readAllMarks().mayHaveObstaclesNear(point, miles),
    milesToChange: (from, heading, withinMiles) => readAllMarks().milesToChange(from, heading, withinMiles),
    turnsAlongRoute: (from, to) => readAllMarks().turnsAlongRoute(from, to),
  });
  return Object.defineProperty(watched, "marksDigest", { get: () => readAllMarks().marksDigest });
}

function hasSameSites(reads: Reads, ground: Ground): boolean {
  if (reads.marksDigest === ground.marksDigest) return true;
  if (
    reads.hasReadAllMarks ||
    reads.sites.some(([point, answer]) => describeSite(ground.siteAt(point), point, ground) !== answer)
  )
    return false;
  reads.marksDigest = ground.marksDigest;
  return true;
}

function hasSameKeys({ keys, keysDigest }: Reads, { cells }: Ground): boolean {
  if (keysDigest !== undefined && keysDigest !== cells?.scene.keysDigest()) return false;
  return keys.every(([cell, answer]) => {
    const key = cells?.scene.keyOf(cell);
    return (key && JSON.stringify(key)) === answer;
  });
}

/**
 * Notes what some work asks about the paint and the keys of maps. After a stroke or an edit of a note, the work need be
 * done again only if an answer has changed. It does not notice other changes to a scene.
 */
export class MapReads {
  readonly #all: Reads[] = [];

  /** Returns the world to do the work in. */
  watch(world: World): World {
    return withGrounds(world, (ground, link) => {
      const reads = { link, marksDigest: ground.marksDigest, sites: [], hasReadAllMarks: false, keys: [] };
      this.#all.push(reads);
      return watchedGround(ground, reads);
    });
  }

  stillHold(groundOf: (link: MapLink) => Ground | null): boolean {
    return this.#all.every((reads) => {
      const ground = groundOf(reads.link);
      return ground !== null && hasSameSites(reads, ground) && hasSameKeys(reads, ground);
    });
  }
}
