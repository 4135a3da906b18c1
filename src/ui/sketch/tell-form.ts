import { readText } from "../../core/input/values";
import { entryAt } from "../../core/ledger/ledger";
import { refuseUnless } from "../../core/refusal";
import { asChatText, postToEveryone } from "../../foundry/chat";
import { allKinds } from "../../foundry/terrain/own-kinds";
import type { OrderForm } from "../forms/order-dialog";
import type { JourneyView } from "../session";
import { publicView } from "../text/describe-view";
import { publicLine } from "./public-line";

const MAX_CHARACTERS = 2000;

/** The form that posts a few sentences to everyone, after the GM has had the chance to edit them. */
export function tellForm(view: JourneyView, icon: string): OrderForm {
  const { ledger, now, formatter } = view;
  return {
    id: `tell-${ledger.id}`,
    title: formatter.t("Command.tell.title"),
    icon,
    width: 660,
    name: entryAt(ledger, now).party.plan.name,
    text: formatter.t("Tell.about"),
    fields: [
      {
        name: "line",
        label: formatter.t("Tell.line"),
        isLong: true,
        value: [publicLine(view, allKinds()), ...publicView(view)].join(" "),
      },
    ],
    buttons: [{ label: formatter.t("Command.tell.submit") }],
    async submit(values) {
      const line = readText("line", values.line, MAX_CHARACTERS);
      refuseUnless(line !== "", "empty", "line");
      await postToEveryone(`<p>${asChatText(line)}</p>`, formatter.t("Tell.speaker"));
      return true;
    },
  };
}
