import { shownPoint } from "../../core/journey/party-state";
import { toPixel } from "../../core/map/frame";
import { sceneIdOf } from "../../core/map/relink";
import type { StartToken } from "../../core/orders/define-order";
import { linkToken, readTokenFields } from "./link-token";
import { isWhereFlagged } from "./placed-flag";
import { currentLink, tokenOf } from "./read-scene";
import { cornerFor, standsAt } from "./token";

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
