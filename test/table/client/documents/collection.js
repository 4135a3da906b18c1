/** A Map that iterates over its values, not its entries. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the collection`);
    return super.get(key);
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }

  find(test) {
    return this.contents.find(test);
  }

  filter(test) {
    return this.contents.filter(test);
  }

  some(test) {
    return this.contents.some(test);
  }

  map(transform) {
    return this.contents.map(transform);
  }

  reduce(reducer, initial) {
    return this.contents.reduce(reducer, initial);
  }

  forEach(visit) {
    this.contents.forEach((entry) => visit(entry));
  }

  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}
