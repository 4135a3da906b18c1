import { milesBetween } from "../../core/geometry";
import { isOnCourse } from "../../core/journey/navigation";
import type { Party } from "../../core/journey/party";
import { entryAt, type Ledger } from "../../core/ledger/ledger";
import { joinableAt, mainAndJoining } from "../../core/ledger/meetings";
import { partyAtTime } from "../../core/ledger/whereabouts";
import { Refusal } from "../../core/refusal";
import type { CommandContext } from "../commands/command";
import { giveReviewed } from "../commands/reviewed-orders";
import { LEAST_WRITTEN_MILES } from "../reading";
import type { JourneyView } from "../session";
import { distanceOff, inCell, withCells } from "../text/cell-text";
import { dateAndTime, type Formatter } from "../text/formatter";
import { menu, type FieldContext } from "./fields";
import type { OrderForm } from "./order-dialog";

// The form that joins two parties, and asks whose belief stands.

/** Says what a party believes, and how far off that is. */
function describeBelief(formatter: Formatter, party: Party): string {
  const cell = inCell(formatter, party, "believed");
  const off =
    milesBetween(party.actual, party.believed) < LEAST_WRITTEN_MILES
      ? formatter.t("Join.right")
      : formatter.t("Join.off", { distance: distanceOff(formatter, party) });
  const facts = [...(cell ? [cell] : []), off, ...(isOnCourse(party) ? [] : [formatter.t("Join.lost")])];
  return formatter.t("Join.choice", { name: party.plan.name, belief: formatter.list(facts) });
}

/** `at` is the time at which the parties met, if they have since parted. */
export function joinForm(
  { session, showJourney }: CommandContext,
  view: JourneyView,
  icon: string,
  at?: number,
): OrderForm {
  const { ledger, now, formatter, world } = view;
  const { t } = formatter;
  const time = at ?? now;
  const others = joinableAt(ledger, session.ledgers.all(), time, world);
  // A button that joins them as of an earlier time is about a party that they are no longer with.
  const stillHere = joinableAt(ledger, session.ledgers.all(), now, world);
  const first = others.find((other) => !stillHere.includes(other)) ?? others[0];
  if (!first) throw new Refusal("nobodyToJoin");
  const nameOf = (each: Ledger): string => entryAt(each).party.plan.name;
  const sorted = (other: Ledger): [Ledger, Ledger] => mainAndJoining(ledger, other);
  const beliefOf = (each: Ledger): string => {
    const party = partyAtTime(each, time);
    return describeBelief(withCells(formatter, party, world), party);
  };
  const fields: FieldContext[] = [
    {
      name: "journey",
      label: t("Join.with"),
      options: menu(
        others.map((other) => [other.id, nameOf(other)]),
        first.id,
      ),
    },
    ...others.map((other) => ({
      name: `belief-${other.id}`,
      label: t("Join.belief"),
      options: menu(
        sorted(other).map((each) => [each.id, beliefOf(each)]),
        sorted(other)[0].id,
      ),
      aside: t("Join.goesOn", { name: nameOf(sorted(other)[0]) }),
      ...(others.length > 1 && { shownWith: { name: "journey", option: other.id } }),
    })),
  ];
  return {
    id: `join-${ledger.id}`,
    title: t("Command.join.title"),
    icon,
    width: 520,
    name: nameOf(ledger),
    text: [
      t("Command.join.hint"),
      ...(at === undefined ? [] : [t("Backdate.asOf", { moment: dateAndTime(formatter, at) })]),
    ].join(" "),
    fields: others.length > 1 ? fields : fields.slice(1),
    buttons: [{ label: t("Command.join.submit") }],
    async submit(values) {
      const other = others.find(({ id }) => id === values.journey) ?? first;
      const [main, joining] = sorted(other);
      const input = { journey: joining.id, belief: values[`belief-${other.id}`] };
      const isJoined = await giveReviewed(
        session,
        main.id,
        { kind: "join", at },
        (options) => session.api.join(main.id, input, options),
        main,
      );
      // The journey that the GM was looking at has just ended.
      if (isJoined && joining.id === ledger.id) showJourney(main.id);
      return isJoined;
    },
  };
}
