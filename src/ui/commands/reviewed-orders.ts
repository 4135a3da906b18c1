import { latestOrder, type Ledger } from "../../core/ledger/ledger";
import { exceeds, impactOf, NO_IMPACT, type Impact, type Intent, type Seen } from "../../core/ledger/review";
import { valueAt } from "../../core/ledger/terms";
import { Refusal } from "../../core/refusal";
import { OrderOptions } from "../../service/journey-client";
import type { JourneyView, Session } from "../session";
import { describeOrder } from "../text/describe-entry";
import { counted, dateAndTime } from "../text/formatter";
import { confirm } from "./confirm";
import { userName } from "./orders-taken-back";

// The window's side of core/ledger/review.ts. Every order from a window goes through here, with what the GM has seen.

/** A longer list would push the question's buttons off the screen. */
const MAX_LISTED_ORDERS = 12;

/** Returns the journey as it is now, for a form that may have been open since before it was deleted. */
export function currentView(session: Session, id: string): JourneyView {
  const ledger = session.ledgers.find(id);
  if (!ledger) throw new Refusal("journeyDeleted");
  return session.view(ledger);
}

function describeOrders({ ledger, formatter }: JourneyView, ids: string[]): string[] {
  return ledger.lines.flatMap((line) => {
    if (line.kind !== "order" || !ids.includes(line.id)) return [];
    const order = describeOrder(formatter, valueAt(ledger.terms.rules, line.time) ?? ledger.rules, line);
    const isOwn = line.by === undefined || line.by === game.user.id;
    const isStanding = ledger.record.some((entry) => entry.kind === "order" && entry.id === line.id);
    const key = !isStanding ? "DatedOrderUndone" : isOwn ? "DatedOrder" : "DatedOrderBy";
    return formatter.t(key, { moment: dateAndTime(formatter, line.time), order, user: userName(line.by) });
  });
}

/** Whether an undo would cancel an order that neither this user nor a player gave. */
function undoesOtherGm({ ledger }: JourneyView, { undoneOrder }: Impact): boolean {
  const order = latestOrder(ledger.record);
  const by = order?.id === undoneOrder ? order.by : undefined;
  return by !== undefined && by !== game.user.id && game.users.get(by)?.isGM !== false;
}

/** Asks about each part of an impact that the GM has not `accepted` yet. Resolves with whether they accept all of it. */
async function askAboutNew(view: JourneyView, impact: Impact, accepted: Impact): Promise<boolean> {
  const { t } = view.formatter;
  const conflicts = describeOrders(view, impact.conflicts).slice(-MAX_LISTED_ORDERS);
  const hasConflicts = impact.conflicts.some((id) => !accepted.conflicts.includes(id));
  if (hasConflicts && !(await confirm(t("Conflict.title"), t("Conflict.text"), conflicts))) return false;
  const isOtherOrder = impact.undoneOrder !== accepted.undoneOrder;
  return !exceeds({ ...impact, conflicts: [] }, accepted) || askAbout(view, impact, isOtherOrder);
}

/** `isOtherOrder` is set if the order is not the one that the GM was last shown. */
function askAboutUndo(view: JourneyView, impact: Impact, isOtherOrder: boolean): Promise<boolean> {
  const { t } = view.formatter;
  const [order = ""] = describeOrders(view, [impact.undoneOrder ?? ""]);
  const sentences = [isOtherOrder && t("Undo.changed"), order, impact.redoesMarching && t("Undo.text")];
  return confirm(t(undoesOtherGm(view, impact) ? "Undo.otherGms" : "Undo.title"), sentences.filter(Boolean).join(" "));
}

/** Tells the GM what an order would do. Resolves with whether they accept that. */
function askAbout(view: JourneyView, impact: Impact, isOtherOrder = false): Promise<boolean> {
  const { formatter } = view;
  const { t } = formatter;
  const moment = dateAndTime(formatter, impact.time);
  if (impact.undoneOrder !== null) return askAboutUndo(view, impact, isOtherOrder);
  if (impact.precedesAnswer) return confirm(t("Held.title"), t("Held.text", { moment }));
  const orders = describeOrders(view, impact.removedOrders);
  const removed = [counted(formatter, "Replace.checks", impact.removedChecks)];
  if (orders.length > 0) removed.push(counted(formatter, "Replace.orders", orders.length));
  const unlisted = orders.length - MAX_LISTED_ORDERS;
  const more = unlisted > 0 ? [counted(formatter, "Replace.more", unlisted)] : [];
  const text =
    impact.removedChecks > 0
      ? t("Replace.text", { moment, removed: formatter.list(removed) })
      : counted(formatter, "Replace.ordersOnly", orders.length, { moment });
  return confirm(t("Replace.title"), text, [...orders.slice(0, MAX_LISTED_ORDERS), ...more]);
}

/** Asks about an order's impact as this tab sees it, if there is any. Returns what was accepted, or null for a no. */
export async function confirmImpact(view: JourneyView, intent: Intent): Promise<Impact | null> {
  const impact = impactOf(view.ledger, intent, view.now, view.world);
  // The Undo button names its order, so that much has been seen. But a GM who presses it means their own.
  const isSeen = !exceeds(impact, { ...NO_IMPACT, undoneOrder: impact.undoneOrder }) && !undoesOtherGm(view, impact);
  return isSeen || (await askAbout(view, impact)) ? impact : null;
}

/**
 * Makes an API call with what the GM has seen. If the writer finds that it would do more, asks the GM and tries again.
 * Resolves with whether the order was given.
 */
export async function sendReviewed(
  session: Session,
  id: string,
  at: number | undefined,
  seen: Seen,
  call: (options: OrderOptions) => Promise<unknown>,
): Promise<boolean> {
  currentView(session, id);
  try {
    await call(new OrderOptions(at, seen));
    return true;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "unconfirmed") throw error;
    const accepted: Impact = JSON.parse(String(error.details.impact));
    return (
      (await askAboutNew(currentView(session, id), accepted, seen.accepted)) &&
      sendReviewed(session, id, at, { ...seen, accepted }, call)
    );
  }
}

/**
 * Asks about an order's impact, and sends it. Resolves with whether it was given. `opened` is the journey as it was when
 * the GM began on the order, if they took time over it.
 */
export async function giveReviewed(
  session: Session,
  id: string,
  intent: Intent,
  call: (options: OrderOptions) => Promise<unknown>,
  opened?: Ledger,
): Promise<boolean> {
  const accepted = await confirmImpact(currentView(session, id), intent);
  return accepted !== null && sendReviewed(session, id, intent.at, { accepted, lineCount: opened?.lines.length }, call);
}
