import { readTimeOfDay } from "../../core/input/times";
import { readChoice } from "../../core/input/values";
import { entryAt, startTimeOf } from "../../core/ledger/ledger";
import { BUTTON_ORDERS, rulesAllow, type ButtonOrderKind } from "../../core/orders/all-orders";
import { toSeconds } from "../../core/schedule";
import type { Clock } from "../../service/ports";
import type { JourneyView } from "../session";
import { dayStart, typedTime } from "../text/formatter";
import { hoursTyped } from "../text/typed-text";
import { menu } from "./fields";
import type { OrderForm } from "./order-dialog";

/** A menu with more days than this would be unusable. A macro can still backdate an order to any time. */
const MAX_DAYS = 400;

/** The form that asks which order to backdate, and to when. It stays open until `giveOrder` resolves with true. */
export function backdateForm(
  view: JourneyView,
  clock: Clock,
  icon: string,
  giveOrder: (kind: ButtonOrderKind, at: number) => Promise<boolean>,
): OrderForm {
  const { ledger, now, formatter } = view;
  const { calendar } = formatter;
  const { plan } = entryAt(ledger, now).party;
  const today = dayStart(calendar, now);
  const dayCount = (today - dayStart(calendar, startTimeOf(ledger))) / calendar.daySeconds + 1;
  const days = Array.from(
    { length: Math.min(dayCount, MAX_DAYS) },
    (_, daysAgo) => today - daysAgo * calendar.daySeconds,
  );
  const orders = BUTTON_ORDERS.filter(({ kind, button }) => button.backdatable && rulesAllow(kind, ledger.rules)).map(
    ({ kind }) => kind,
  );
  const orderLabels = orders.map((order): [string, string] => [order, formatter.t(`Command.${order}.label`)]);
  const dayNumber = (day: number): string => String(Math.round((day - calendar.midnight) / calendar.daySeconds));
  const dayLabels = days.map((day): [string, string] => [dayNumber(day), formatter.date(day)]);
  return {
    id: `backdate-${ledger.id}`,
    title: formatter.t("Command.backdate.title"),
    icon,
    name: plan.name,
    text: formatter.t("Command.backdate.hint"),
    fields: [
      { name: "order", label: formatter.t("Backdate.order"), options: menu(orderLabels, "camp") },
      { name: "day", label: formatter.t("Backdate.day"), options: menu(dayLabels, dayNumber(today)) },
      {
        name: "time",
        refusedAs: "at",
        label: formatter.t("Backdate.time"),
        short: true,
        value: typedTime(calendar, toSeconds(plan.setOutAt, calendar)),
      },
    ],
    buttons: [{ label: formatter.t("Command.backdate.submit") }],
    async submit(values) {
      // The clock's offset may have changed since the form opened, and midnight with it.
      const present = clock.calendar();
      const midnight = present.midnight + Number(values.day) * present.daySeconds;
      const at = midnight + toSeconds(readTimeOfDay("time", hoursTyped(formatter, values.time), present), present);
      return giveOrder(readChoice("order", values.order, orders), at);
    },
  };
}
