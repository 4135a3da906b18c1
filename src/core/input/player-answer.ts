import * as v from "valibot";
import type { NavigatorRoll } from "../journey/party";
import { formulaOf, parseExtra, termsAsText, type Additions, type RollRequest } from "../roll-request";
import { additionsSchema } from "../rolls/roll-fields";

// Reads the answer from a player's client. A client can send anything, so an invalid answer gives null, never an error.

/** A roll in the chat: its formula, and each die in the formula's order, including those that were not kept. */
export interface PostedRoll {
  formula: string;
  dice: { sides: unknown; face: unknown }[];
}

export type PlayerAnswer = Pick<NavigatorRoll, "added" | "rolled">;

function readAdditions(value: unknown): Additions | null {
  const { success, output } = v.safeParse(additionsSchema, value);
  const terms = success && !Array.isArray(value) ? parseExtra(output.extra) : null;
  if (!success || !terms) return null;
  return { ...(output.edge && { edge: output.edge }), ...(terms.length > 0 && { extra: termsAsText(terms) }) };
}

/** Adds up the faces of the dice itself, because a total from the player's client can't be trusted. */
function readOpenRoll(request: RollRequest, added: Additions, { formula, dice }: PostedRoll): PlayerAnswer["rolled"] {
  if (formula.replace(/\s/g, "") !== formulaOf(request, added)) return undefined;
  const unread = [...dice];
  const sumOfNext = (count: number, die: number): number => {
    const faces = unread
      .splice(0, count)
      .flatMap(({ sides, face }) =>
        sides === die && typeof face === "number" && Number.isInteger(face) && face >= 1 && face <= die ? face : [],
      );
    return faces.length === count ? faces.reduce((sum, face) => sum + face, 0) : NaN;
  };
  const totals = Array.from({ length: added.edge ? 2 : 1 }, () => sumOfNext(request.count, request.die));
  const extra = (parseExtra(added.extra) ?? []).reduce(
    (sum, { amount, die }) => sum + (die ? Math.sign(amount) * sumOfNext(Math.abs(amount), die) : amount),
    0,
  );
  return unread.length === 0 && [...totals, extra].every(Number.isFinite) ? { totals, extra } : undefined;
}

/** An open roll must come with the roll that was asked for, and a blind one with none. */
export function readPlayerAnswer(request: RollRequest, additions: unknown, posted?: PostedRoll): PlayerAnswer | null {
  const added = readAdditions(additions);
  if (!added || request.isOpen !== (posted !== undefined)) return null;
  if (!posted) return { added };
  const rolled = readOpenRoll(request, added, posted);
  return rolled ? { added, rolled } : null;
}
