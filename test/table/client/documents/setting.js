import { Collection } from "./collection.js";
import { Document } from "./document.js";

const values = new WeakMap();

export class Setting extends Document {
  static documentName = "Setting";

  static get collection() {
    return game.settings.storage.get("world");
  }

  static defaults() {
    return { key: "", value: null, user: null };
  }

  /** Text that happens to be valid JSON is taken as already serialised: "12" is stored as the number. */
  static clean(fields) {
    if ("key" in fields && !/^[^.]+\../.test(fields.key)) {
      throw new Error("Setting validation errors:\n  key: must have the format {scope}.{field}");
    }
    const { value = null } = fields;
    return value === null || isJson(value) ? fields : { ...fields, value: JSON.stringify(value) };
  }

  get key() {
    return this._source.key;
  }

  get user() {
    return this._source.user;
  }

  get config() {
    return game.settings.settings.get(this.key);
  }

  get value() {
    if (!values.has(this)) values.set(this, cast(JSON.parse(this._source.value), this.config?.type));
    return values.get(this);
  }

  reset() {
    values.delete(this);
  }

  onChange({ action, changes, options, userId }) {
    if (action === "create" || (action === "update" && "value" in changes)) {
      this.config?.onChange?.(this.value, options, userId);
    }
  }
}

export class WorldSettings extends Collection {
  getSetting(key, user = null) {
    return this.find((setting) => setting.key === key && setting.user === user);
  }

  getItem(key, user = null) {
    return this.getSetting(key, user)?._source.value ?? null;
  }
}

function isJson(value) {
  if (typeof value !== "string") return false;
  try {
    JSON.parse(value);
    return true;
  } catch {
    return false;
  }
}

function cast(value, type) {
  if (value === null || typeof type !== "function" || value instanceof type) return value;
  if (type === String) return typeof value === "string" ? value : JSON.stringify(value);
  const isCalled = [Number, Boolean, Array].includes(type) || !type.prototype;
  return isCalled ? type(value) : new type(value);
}
