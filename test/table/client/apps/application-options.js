import { deepClone, isPlainObject } from "../../shared/objects.js";

export const BASE_OPTIONS = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** Arrays are joined, objects are merged, and anything else is replaced. */
export function mergeOptions(target, source) {
  for (const [key, value] of Object.entries(source)) {
    if (Array.isArray(value) && Array.isArray(target[key])) target[key].push(...deepClone(value));
    else if (isPlainObject(value) && isPlainObject(target[key])) mergeOptions(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}
