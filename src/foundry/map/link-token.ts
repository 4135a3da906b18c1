import { toHeading } from "../../core/geometry";
import { ifGiven, readDegrees, readFields, readNumber, readTick, valueAsText } from "../../core/input/values";
import type { MapLink, Party } from "../../core/journey/party";
import { shownPoint } from "../../core/journey/party-state";
import { alignedFrame, toPixel } from "../../core/map/frame";
import { sceneIdOf } from "../../core/map/relink";
import type { StartToken } from "../../core/orders/define-order";
import { Refusal } from "../../core/refusal";
import { pictureOf } from "./picture";
import { isWhereFlagged } from "./placed-flag";
import { currentLink, ownMilesPerCell, sceneOf, tokenOf } from "./read-scene";
import { cornerFor, pointUnder, standsAt } from "./token";

const MILES_PER_CELL_RANGE = { min: 0.001, max: 10_000 };

function uuidOf(value: unknown): unknown {
  return typeof value === "object" && value && "uuid" in value ? value.uuid : value;
}

type TokenFields = Partial<Record<"token" | "north" | "milesPerCell" | "follows", unknown>>;

/** Returns any form of the `token` argument as an object, with a token's document replaced by its uuid. */
export function readTokenFields(value: unknown): TokenFields {
  const input = uuidOf(value);
  if (typeof input !== "object") return { token: input };
  const fields = readFields("token", input, ["token", "north", "milesPerCell", "follows"]);
  return { ...fields, token: uuidOf(fields.token) };
}

/**
 * Makes a map link from a token's uuid, its document, or `{ token, north, milesPerCell, follows }`. On a new scene, the
 * party believes that it is where the token stands. On the scene that it was last on, the party stays where it is,
 * and any option that is not given keeps its value.
 */
export function linkToken(value: unknown, party?: Party): MapLink {
  const fields = readTokenFields(value);
  const uuid = fields.token ?? party?.map?.token;
  const latest = party?.map ?? party?.formerMap;
  const token = typeof uuid === "string" ? tokenOf({ token: uuid }) : undefined;
  // A journey keeps its link when its token is deleted, and the link's options can still be changed.
  const kept = party?.map && party.map.token === uuid ? party.map : undefined;
  const identity = token ? { token: token.uuid, actor: token.actorId ?? undefined } : kept;
  if (!identity) throw new Refusal("noSuchToken", { field: "token", value: valueAsText(uuid) });
  const scene = sceneOf(identity);
  const previous = latest && sceneIdOf(latest) === sceneIdOf(identity) ? currentLink(latest) : undefined;
  const options = readLinkOptions(fields, previous);
  if (!scene) {
    if (previous) return { ...previous, ...options };
    throw new Refusal("noSuchToken", { field: "token", value: valueAsText(uuid) });
  }

  const miles = options.milesPerCell ?? ownMilesPerCell(scene);
  if (!miles)
    throw new Refusal("notOverland", { field: "token.milesPerCell", scene: scene.name, units: scene.grid.units });
  const link: MapLink = {
    token: identity.token,
    actor: identity.actor,
    origin: previous?.origin ?? { x: 0, y: 0 },
    picture: pictureOf(scene),
    pixelsPerMile: scene.grid.size / miles,
    ...options,
    withheld: previous?.withheld ?? null,
  };
  if (previous || !token) return link;
  return alignedFrame(link, party?.believed ?? { east: 0, north: 0 }, pointUnder(scene, token));
}

function readLinkOptions(
  fields: TokenFields,
  previous: MapLink | undefined,
): Pick<MapLink, "northDegrees" | "milesPerCell" | "follows"> {
  const readMiles = (miles: unknown): number => readNumber("token.milesPerCell", miles, MILES_PER_CELL_RANGE);
  const north = ifGiven(fields.north, (degrees) => readDegrees("token.north", degrees));
  return {
    northDegrees: toHeading(north ?? previous?.northDegrees ?? 0),
    milesPerCell: ("milesPerCell" in fields ? ifGiven(fields.milesPerCell, readMiles) : previous?.milesPerCell) ?? null,
    follows: readTick("token.follows", fields.follows ?? previous?.follows ?? true),
  };
}

/** Takes what `linkToken` takes. A token that does not exist has had no journey, and is refused when it is linked. */
export function startToken(value: unknown): StartToken {
  const fields = readTokenFields(value);
  const token = typeof fields.token === "string" ? tokenOf({ token: fields.token }) : undefined;
  return {
    matches(link) {
      if (!token?.parent || sceneIdOf(link) !== token.parent.id) return false;
      return link.token === token.uuid || (link.actor !== undefined && link.actor === token.actorId && !tokenOf(link));
    },
    standsFor(party) {
      const [{ map }, scene] = [party, token?.parent];
      if (!map || !token || !scene) return false;
      // Nobody has moved a token that is where Astray last put it. It may only have yet to catch up with its party.
      if (map.follows && map.token === token.uuid && isWhereFlagged(scene, token)) return true;
      return standsAt(scene, token, cornerFor(scene, token, toPixel(currentLink(map), shownPoint(party))), true);
    },
    link: (last) => linkToken({ north: last?.northDegrees, milesPerCell: last?.milesPerCell, ...fields }),
  };
}
