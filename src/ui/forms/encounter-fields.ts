import { levelOf, stopsAtEncounters } from "../../core/encounters/procedure";
import { diceName } from "../../core/dice";
import type { Plan } from "../../core/journey/party";
import type { Rules } from "../../core/rules/rules";
import { diceText, number, typedNumber, type Formatter } from "../text/formatter";
import { encounterLevelLabel } from "../text/labels";
import { diceTyped, hoursTyped } from "../text/typed-text";
import { menu, type FieldContext, type Values } from "./fields";

// A journey's settings for encounters. All but the first checkbox are hidden until that is ticked.

/** The choices of how to check that are not levels. A level's key can't begin with a colon. */
const BY_RULES = ":rules";
const OWN = ":own";

const PROPOSED = { everyHours: 12, die: 6, atMost: 1 };

export function encounterFields(formatter: Formatter, rules: Rules, plan: Plan, values: Values): FieldContext[] {
  const { t } = formatter;
  const labelled = (name: string): FieldContext => ({
    name,
    label: t(`Plan.${name}.label`),
    hint: t(`Plan.${name}.hint`),
  });
  const whenOn = { name: "encounters" };
  const levels = rules.encounters?.levels ?? [];
  const ways = levels.map(({ key }): [string, string] => [key, encounterLevelLabel(formatter, rules, key)]);
  if (ways.length === 0) ways.push([BY_RULES, t("Plan.encounterLevel.rules")]);
  ways.push([OWN, t("Plan.encounterLevel.own")]);
  const stored = typeof plan.encounters === "object" ? OWN : (levelOf(plan, rules)?.key ?? BY_RULES);
  const chosen = ways.some(([key]) => key === values.encounterLevel) ? values.encounterLevel : stored;

  const own = typeof plan.encounters === "object" ? plan.encounters : PROPOSED;
  const ownField = (name: keyof typeof PROPOSED, text: string): FieldContext => ({
    ...labelled(name),
    refusedAs: `encounters.${name}`,
    short: true,
    value: String(values[name] ?? text),
    shownWith: rules.encounters ? { name: "encounterLevel", option: OWN } : whenOn,
  });
  return [
    { ...labelled("encounters"), isTick: true, checked: Boolean(values.encounters ?? plan.encounters) },
    ...(rules.encounters ? [{ ...labelled("encounterLevel"), options: menu(ways, chosen), shownWith: whenOn }] : []),
    ownField("everyHours", typedNumber(formatter, own.everyHours)),
    ownField("die", diceText(formatter, diceName(own.die))),
    ownField("atMost", String(own.atMost)),
    {
      ...labelled("stopAtEncounters"),
      isTick: true,
      checked: (values.stopAtEncounters ?? stopsAtEncounters(plan)) === true,
      shownWith: whenOn,
    },
  ];
}

/** Returns those settings as the API takes them. Rules with no procedure of their own have no choice of level. */
export function encountersFrom(
  formatter: Formatter,
  { encounters, encounterLevel = OWN, everyHours, die, atMost, stopAtEncounters }: Values,
): Values {
  if (!encounters) return { encounters: false };
  const own = { everyHours: hoursTyped(formatter, everyHours), die: diceTyped(formatter, die), atMost };
  if (encounterLevel === OWN) return { encounters: own, stopAtEncounters };
  return { encounters: true, stopAtEncounters, ...(encounterLevel !== BY_RULES && { encounterLevel }) };
}

/** Says how a journey checks for encounters, or returns null if it does not. */
export function describeEncounters(formatter: Formatter, rules: Rules, plan: Plan): string | null {
  const { encounters } = plan;
  if (!encounters) return null;
  if (encounters !== true)
    return formatter.t("Encounter.ownChecks", {
      hours: number(formatter, encounters.everyHours, 2),
      atMost: number(formatter, encounters.atMost),
      dice: diceText(formatter, diceName(encounters.die)),
    });
  if (!rules.encounters) return formatter.t("Encounter.noProcedure");
  const level = levelOf(plan, rules);
  return level ? encounterLevelLabel(formatter, rules, level.key) : formatter.t("Plan.encounterLevel.rules");
}
