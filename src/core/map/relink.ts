import { shifted, type Point } from "../geometry";
import type { SceneScale } from "../ground";
import { withoutStep } from "../journey/detour";
import type { Course, Fork, MapLink, Party } from "../journey/party";
import { stretched, toPixel, toPoint } from "./frame";

// A party's positions belong to the scene's picture. When its link to the scene changes, its miles are worked out anew.

/** Takes the scene's id from the token's uuid, so that the scene is still known after the token is deleted. */
export function sceneIdOf({ token }: Pick<MapLink, "token">): string {
  return token.split(".")[1] ?? "";
}

/** Converts a point from the miles of one link to those of another on the same scene. */
export function convertedPoint(point: Point, from: MapLink, to: MapLink): Point {
  return toPoint(to, stretched(toPixel(from, point), from.picture, to.picture));
}

/** Returns the party with every point converted from one link to another on the same scene. */
function converted(party: Party, from: MapLink, to: MapLink): Party {
  const convert = (point: Point): Point => convertedPoint(point, from, to);
  const convertCourse = (course: Course | null): Course | null =>
    course && course.kind !== "heading" ? { ...course, at: convert(course.at), via: course.via.map(convert) } : course;
  const convertSides = (fork: Fork): Fork => ({
    ...fork,
    believed: convert(fork.believed),
    actual: convert(fork.actual),
  });
  const { believed, actual, course, detour, navigation, cellTravel } = party;
  const withheld = from.withheld && shifted(convert(believed), convert(shifted(believed, from.withheld, -1)), -1);
  return {
    ...party,
    cellTravel: cellTravel && { ...cellTravel, paidToward: cellTravel.paidToward && convert(cellTravel.paidToward) },
    map: { ...to, withheld },
    believed: convert(believed),
    actual: convert(actual),
    course: convertCourse(course),
    detour: detour && { ...detour, course: convertCourse(detour.course), from: convert(detour.from) },
    period: party.period.beganAt ? { ...party.period, beganAt: convert(party.period.beganAt) } : party.period,
    navigation: navigation.state === "wrong-turn" ? { ...navigation, fork: convertSides(navigation.fork) } : navigation,
  };
}

/** Links the party to a token, or takes it off its map. On the scene that it was last on, nothing moves. */
export function withMap(party: Party, map: MapLink | null): Party {
  const previous = party.map ?? party.formerMap;
  if (!map) return { ...party, map: null, formerMap: previous };
  if (previous && sceneIdOf(previous) === sceneIdOf(map))
    return converted({ ...party, formerMap: null }, previous, map);
  // The party is now where the new token stands, so a step that was dragged on the old scene is called off.
  const moved = party.course?.kind === "step" ? withoutStep(party) : party;
  return { ...moved, map, formerMap: null, cellTravel: moved.cellTravel && { ...moved.cellTravel, paidToward: null } };
}

/** Whether the scene's scale, or the size of its picture, is no longer what the link was made for. */
export function isOutOfScale(link: MapLink, { pixelsPerMile, picture }: SceneScale): boolean {
  const isResized = picture && (picture.width !== link.picture?.width || picture.height !== link.picture.height);
  return pixelsPerMile !== link.pixelsPerMile || Boolean(isResized);
}

/** Returns the party at the scene's present scale. */
export function atScale(party: Party, scale: SceneScale): Party {
  const { map } = party;
  if (!map || !isOutOfScale(map, scale)) return party;
  return withMap(party, { ...map, ...scale, origin: stretched(map.origin, map.picture, scale.picture) });
}
