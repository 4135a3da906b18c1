import type { Point } from "../geometry";
import type { Ground, Site } from "../ground";
import { groundWith } from "../map/ground-with";
import type { World } from "../world";

/** Limits the memory of a long forecast. The points that come first are kept, since most runs pass through them. */
const MAX_POINTS = 50_000;

interface Answers extends Point {
  site?: Site;
  /** The latest walk from this point that was asked about. */
  walk?: { heading: number; withinMiles: number; milesToChange: number };
}

/** Returns a ground that remembers its answers. The runs of a simulation walk the same few paths again and again. */
function cachedGround(ground: Ground): Ground {
  const byPoint = new Map<number, Answers>();
  const answersAt = ({ east, north }: Point): Answers => {
    // A number is a much quicker key than a string. If two points share one, the second takes the first one's place.
    const key = east * Math.PI + north;
    const known = byPoint.get(key);
    if (known?.east === east && known.north === north) return known;
    const answers = { east, north, site: undefined, walk: undefined };
    if (byPoint.size < MAX_POINTS) byPoint.set(key, answers);
    return answers;
  };
  return groundWith(ground, {
    siteAt: (point) => (answersAt(point).site ??= ground.siteAt(point)),
    milesToChange(from, heading, withinMiles) {
      const answers = answersAt(from);
      if (answers.walk?.heading !== heading || answers.walk.withinMiles !== withinMiles)
        answers.walk = { heading, withinMiles, milesToChange: ground.milesToChange(from, heading, withinMiles) };
      return answers.walk.milesToChange;
    },
  });
}

/** Returns the world with a cached ground. Each call of its `surroundingsOf` starts a new cache. */
export function withCachedGround(world: World): World {
  return {
    ...world,
    surroundingsOf(party) {
      const surroundings = world.surroundingsOf(party);
      return { ...surroundings, ground: surroundings.ground && cachedGround(surroundings.ground) };
    },
  };
}
