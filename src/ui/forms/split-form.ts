import { readPlanChanges } from "../../core/input/plan";
import type { MapLink } from "../../core/journey/party";
import { entryAt } from "../../core/ledger/ledger";
import { Refusal } from "../../core/refusal";
import { connection } from "../../foundry/connection";
import { sceneOf, tokenOf } from "../../foundry/map/read-scene";
import { unusedName } from "../../service/split-and-join";
import { currentView } from "../commands/reviewed-orders";
import { Session, type JourneyView } from "../session";
import type { Formatter } from "../text/formatter";
import { menu, type FieldContext } from "./fields";
import type { OrderForm } from "./order-dialog";

// The form that splits a party in two.

/** The value in the menu of tokens that has Astray make one. */
const COPY = "copy";

/** Offers a copy of the party's token, the tokens on its scene that no journey is using, and none. */
function tokenField({ ledgers }: Session, { t }: Formatter, map: MapLink): FieldContext {
  const taken = new Set(ledgers.active().map((ledger) => entryAt(ledger).party.map?.token));
  const free = sceneOf(map)?.tokens.filter(({ uuid }) => !taken.has(uuid)) ?? [];
  const copy: [string, string][] = tokenOf(map) ? [[COPY, t("Split.copy")]] : [];
  const options = [
    ...copy,
    ...free.map(({ uuid, name }): [string, string] => [uuid, name]),
    ["", t("Split.noToken")],
  ] satisfies [string, string][];
  return { name: "token", label: t("Split.token"), options: menu(options, copy.length > 0 ? COPY : "") };
}

async function copyToken(token: TokenDocument | undefined, name: string): Promise<TokenDocument> {
  const scene = token?.parent;
  if (!token || !scene) throw new Refusal("tokenNotCopied");
  const [copy] =
    (await connection.guard(() => scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), name }]))) ?? [];
  // Foundry answers with nothing if another module's hook has vetoed the new token.
  if (!copy) throw new Refusal("tokenNotCopied");
  return copy;
}

export function splitForm(session: Session, { ledger, now, formatter }: JourneyView, icon: string): OrderForm {
  const { t } = formatter;
  const { plan, map } = entryAt(ledger, now).party;
  const nameField = { name: "name", label: t("Split.name"), value: unusedName(plan.name, session.ledgers.active()) };
  return {
    id: `split-${ledger.id}`,
    title: t("Command.split.title"),
    icon,
    name: plan.name,
    text: t("Command.split.hint"),
    fields: [nameField, ...(map ? [tokenField(session, formatter, map)] : [])],
    buttons: [{ label: t("Command.split.submit") }],
    async submit(values) {
      const present = currentView(session, ledger.id);
      const { name = "" } = readPlanChanges({ name: values.name }, formatter.calendar);
      const link = entryAt(present.ledger, present.now).party.map;
      const copy = values.token === COPY ? await copyToken(link ? tokenOf(link) : undefined, name) : undefined;
      try {
        await session.api.split(ledger.id, { name, token: copy?.uuid ?? values.token });
      } catch (error) {
        if (error instanceof Refusal) await copy?.delete();
        throw error;
      }
      return true;
    },
  };
}
