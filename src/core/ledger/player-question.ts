import { isLowBetter } from "../checks/navigator-roll";
import { digest } from "../dice";
import type { Question } from "../journey/questions";
import type { RollRequest } from "../roll-request";
import type { World } from "../world";
import { entryAt, type Ledger } from "./ledger";
import type { Line } from "./lines";
import { rulesForOrder } from "./record-terms";

/** Whether a line answers a question about a roll, or can bring back one that was answered. */
function changesAnswers(line: Line): boolean {
  return line.kind === "undo" || (line.kind === "order" && ["navigatorRoll", "enterRolls"].includes(line.order.kind));
}

/**
 * Returns what a player is sent for a question. It leaves out every condition, since those can depend on where the
 * party really is. Every GM tab works out the same id, so an answer still counts after another tab has taken over.
 */
export function rollRequestFor(
  ledger: Ledger,
  question: Question,
  player: Pick<RollRequest, "to" | "character">,
  now: number,
  world: World,
): RollRequest {
  const { party } = entryAt(ledger, now);
  const { check, fields } = rulesForOrder(ledger, now, world);
  const addsBonus = fields.some(
    (field) => field.kind === "number" && field.follows === "navigator" && field.counts === "roll",
  );
  const content = {
    journey: ledger.id,
    to: player.to,
    character: player.character,
    die: check.die,
    count: check.count ?? 1,
    bonus: addsBonus ? world.surroundingsOf(party).navigatorBonus : null,
    isLowBetter: isLowBetter(check),
    isOpen: party.plan.dice === "open",
  };
  const id = digest(
    JSON.stringify([content, question.heldSince ?? question.time, ledger.lines.filter(changesAnswers).length]),
  );
  return { id, ...content };
}
