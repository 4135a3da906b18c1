import type { RollEvent } from "../../core/journey/events";
import type { OrderOf } from "../../core/orders/all-orders";
import type { Additions } from "../../core/roll-request";
import { diceText, number, signed, type Formatter } from "./formatter";

/** Lists what a player added, such as "advantage, +1d4". It is empty if they added nothing. */
export function listAdditions(formatter: Formatter, { edge, extra }: Additions): string {
  return formatter.list([edge ? formatter.t(`Added.${edge}`) : "", diceText(formatter, extra ?? "")].filter(Boolean));
}

/** Says what the player added to a check, and what the extra came to. */
export function describeAdditions(formatter: Formatter, added: NonNullable<RollEvent["added"]>): string {
  const data = { additions: listAdditions(formatter, added), value: signed(formatter, added.value) };
  return added.extra ? formatter.t("Added.withValue", data) : formatter.t("Added.sentence", data);
}

export function describeNavigatorRoll(formatter: Formatter, { added, rolled }: OrderOf<"navigatorRoll">): string {
  const additions = listAdditions(formatter, added);
  const roll = rolled
    ? formatter.t("Added.rolledOpenly", {
        totals: formatter.list(rolled.totals.map((total) => number(formatter, total))),
      })
    : formatter.t("Added.rolledBlind");
  return additions ? `${roll} ${formatter.t("Added.sentence", { additions })}` : roll;
}
