import { menu } from "./fields";
import type { OrderForm } from "./order-dialog";

// Joins the forms of several orders into one, whose menu says which of them is on show.

export interface MenuChoice {
  value: string;
  label: string;
  form: Omit<OrderForm, "id" | "title" | "icon">;
}

/** What stays the same whichever choice is on show. */
interface MenuFrame extends Pick<OrderForm, "id" | "title" | "icon"> {
  /** The label of the menu. */
  label: string;
  /** Whether the focus starts in the first text field, and not on the menu. */
  startsInField?: boolean;
}

/** Returns the form for the choice whose value is `chosen`, or else for the first. */
export function menuForm(frame: MenuFrame, choices: MenuChoice[], chosen?: string): OrderForm {
  const { label, startsInField = false, ...heading } = frame;
  const shown = choices.find(({ value }) => value === chosen) ?? choices[0];
  if (!shown) throw new Error(`The form ${frame.id} has nothing to choose from`);
  const labels = choices.map(({ value, label }): [string, string] => [value, label]);
  return {
    ...shown.form,
    ...heading,
    menu: {
      field: { name: "menu", label, options: menu(labels, shown.value) },
      startsInField,
      formFor: (value) => menuForm(frame, choices, value),
    },
    submit: ({ menu: _menu, ...values }, choice, initialValues) => shown.form.submit(values, choice, initialValues),
  };
}
