import type { Point } from "../../core/geometry";
import { shownPoint } from "../../core/journey/party-state";
import { toPixel, toPoint } from "../../core/map/frame";
import { meantPoint } from "../../core/map/token-path";
import { mappedJourneyAt, type MappedJourney } from "../../foundry/map/mapped-journey";
import { sceneOf, tokenOf } from "../../foundry/map/read-scene";
import { cornerFor, displace, isSamePlace, pointUnder } from "../../foundry/map/token";
import type { TokenQuestion } from "../../foundry/map/token-question";
import { giveReviewed } from "../commands/reviewed-orders";
import type { JourneyView, Session } from "../session";

/** A question about a token, with all that its answers need. */
export interface TokenSituation extends MappedJourney {
  kind: TokenQuestion["kind"];
  token: TokenDocument;
  scene: Scene;
  /** Where the token stands, in the journey's miles. It is null if the token is on another scene. */
  point: Point | null;
}

export function situationOf({ ledger, now, tokenQuestion }: JourneyView): TokenSituation | null {
  const journey = mappedJourneyAt(ledger, now);
  const token = tokenQuestion && tokenOf(tokenQuestion);
  const scene = token?.parent;
  if (!journey || !token || !scene) return null;
  const point = scene === sceneOf(journey.link) ? toPoint(journey.link, pointUnder(scene, token)) : null;
  return { ...journey, kind: tokenQuestion.kind, token, scene, point };
}

async function repositionToToken(session: Session, { ledger: { id }, party, point }: TokenSituation): Promise<boolean> {
  if (!point) return false;
  const to = meantPoint(party, point);
  return giveReviewed(session, id, { kind: "reposition" }, (options) => session.api.reposition(id, to, options));
}

async function orderStep(session: Session, { ledger: { id }, party, point }: TokenSituation): Promise<boolean> {
  if (!point) return false;
  const step = { ...meantPoint(party, point), step: true };
  return giveReviewed(session, id, { kind: "setCourse" }, (options) => session.api.setCourse(id, step, options));
}

function useToken(session: Session, { ledger: { id }, token }: TokenSituation): Promise<boolean> {
  return giveReviewed(session, id, { kind: "setMap" }, (options) => session.api.setToken(id, token.uuid, options));
}

interface TokenAnswer {
  /** Its label and hint are in the language file, under `ASTRAY.TokenQuestion.answer`. */
  name: string;
  icon: string;
  isOffered(situation: TokenSituation): boolean;
  run(session: Session, situation: TokenSituation): Promise<unknown>;
}

const wasMoved = ({ kind }: TokenSituation): boolean => kind === "moved";

export const TOKEN_ANSWERS: TokenAnswer[] = [
  { name: "there", icon: "up-down-left-right", isOffered: wasMoved, run: repositionToToken },
  { name: "walk", icon: "shoe-prints", isOffered: wasMoved, run: orderStep },
  {
    name: "back",
    icon: "arrow-rotate-left",
    isOffered: wasMoved,
    run: (_session, { token, scene, link, party }) =>
      displace(token, cornerFor(scene, token, toPixel(link, shownPoint(party)))),
  },
  { name: "use", icon: "link", isOffered: ({ kind }) => kind === "replaced", run: useToken },
  {
    name: "useThere",
    icon: "up-down-left-right",
    isOffered: ({ kind, point, scene, token, link, party }) =>
      kind === "replaced" &&
      point !== null &&
      !isSamePlace(scene, token, toPixel(link, point), toPixel(link, shownPoint(party))),
    run: async (session, situation) => (await repositionToToken(session, situation)) && useToken(session, situation),
  },
];
