import { entryAt, type Ledger } from "../../core/ledger/ledger";
import { confirm } from "../commands/confirm";
import { giveReviewed } from "../commands/reviewed-orders";
import type { Session } from "../session";

function journeysMovingToken({ ledgers }: Session, token: unknown, except?: string): Ledger[] {
  return ledgers.active().filter((ledger) => {
    const { map, stop } = entryAt(ledger).party;
    return ledger.id !== except && map !== null && map.token === token && map.follows && stop?.kind !== "arrived";
  });
}

/**
 * Runs `give`, which gives a token to a journey and resolves with whether it did. If the token follows another journey
 * that is under way, the GM is asked first, and that journey then stays on its map but no longer moves the token.
 */
export async function takeToken(
  session: Session,
  token: unknown,
  journey: string | undefined,
  give: () => Promise<boolean>,
): Promise<boolean> {
  const others = journeysMovingToken(session, token, journey);
  const { t, list } = session.formatter();
  const names = list(others.map((ledger) => entryAt(ledger).party.plan.name));
  if (others.length > 0 && !(await confirm(t("Map.inUse.title"), t("Map.inUse.text", { names })))) return false;
  if (!(await give())) return false;
  for (const { id } of others)
    await giveReviewed(session, id, { kind: "setMap" }, (options) =>
      session.api.setToken(id, { follows: false }, options),
    );
  return true;
}
