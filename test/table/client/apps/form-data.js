const CASTS = {
  String: (value) => value,
  Boolean: (value) => value === true || value === "true",
  Number: (value) => (value === "" ? null : Number(value)),
  JSON: (value) => JSON.parse(value),
};

/** `object` is flat, with dotted keys. Buttons are never in it, not even the one that submitted the form. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true, dtypes = {} } = {}) {
    super();
    const named = [...form.elements].filter((field) => field.name && field.matches("input, select, textarea"));
    for (const field of named) {
      const isLeftOut = (!disabled && field.matches(":disabled")) || (!readonly && field.readOnly);
      if (isLeftOut || Object.hasOwn(this.object, field.name)) continue;
      const namesakes = named.filter(({ name }) => name === field.name);
      this.set(field.name, valueOf(namesakes, dtypes[field.name]));
    }
  }

  set(name, value) {
    this.object[name] = value;
    super.set(name, Array.isArray(value) ? JSON.stringify(value) : value);
  }
}

/** Fields that share a name, other than radio buttons, give a list, with null for each unticked box. */
function valueOf(fields, dtype) {
  if (fields.every(({ type }) => type === "radio")) {
    const chosen = fields.find((field) => field.checked);
    return chosen ? fieldValue(chosen, dtype) : null;
  }
  return fields.length > 1 ? fields.map((field) => fieldValue(field, dtype)) : fieldValue(fields[0], dtype);
}

function fieldValue(field, dtype = field.dataset.dtype) {
  const cast = CASTS[dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String")] ?? CASTS.String;
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value) : null;
  }
  if (field.type === "select-multiple") return [...field.selectedOptions].map((option) => cast(option.value));
  return cast(field.value);
}
