import type { Plan } from "../../core/journey/party";
import { toSeconds } from "../../core/schedule";
import { clockFace, milesTyped, typedDistance, type Words } from "../words/words";
import { menu, type FieldContext, type Values } from "./fields";

function textsOf(words: Words, plan: Plan): Record<keyof Plan, string> {
  return {
    ...plan,
    milesPerDay: typedDistance(words, plan.milesPerDay),
    setOutAt: clockFace(words.calendar, toSeconds(plan.setOutAt, words.calendar)),
    hoursPerDay: String(plan.hoursPerDay),
  };
}

export function planFields(words: Words, plan: Plan, values: Values): Record<"names" | "habits", FieldContext[]> {
  const texts = textsOf(words, plan);
  const field = (name: keyof Plan): FieldContext => ({
    name,
    label: words.t(`Plan.${name}.label`),
    hint: words.t(`Plan.${name}.hint`),
    value: String(values[name] ?? texts[name]),
  });
  const choice = (name: keyof Plan, options: string[]): FieldContext => ({
    ...field(name),
    options: menu(
      options.map((option) => [option, words.t(`Plan.${name}.${option}`)]),
      field(name).value,
    ),
  });
  return {
    names: [field("name"), field("leader")],
    habits: [
      { ...field("milesPerDay"), short: true, aside: words.t(`Unit.${words.unit}`) },
      { ...field("setOutAt"), short: true },
      { ...field("hoursPerDay"), short: true },
      choice("ask", ["daily", "never"]),
      choice("dice", ["secret", "table"]),
    ],
  };
}

/** The plan, as the API takes it. `plan` is what the form started from, and stands where a field is as it was. */
export function planFrom(words: Words, plan: Plan, values: Values): Record<keyof Plan, unknown> {
  const { name, leader, milesPerDay, setOutAt, hoursPerDay, ask, dice } = values;
  return {
    name,
    leader,
    milesPerDay: milesTyped(words, milesPerDay, plan.milesPerDay),
    setOutAt: setOutAt === textsOf(words, plan).setOutAt ? plan.setOutAt : setOutAt,
    hoursPerDay,
    ask,
    dice,
  };
}
