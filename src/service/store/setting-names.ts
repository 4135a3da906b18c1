// The names of the settings that the sealed store uses. docs/maintainers/stored-format.md lists them.

export const headName = (id: string): string => `journey.${id}`;
export const postedName = (id: string): string => `journey.${id}.posted`;
export const asideName = (id: string): string => `journey.${id}.aside`;
export const pageName = (id: string, hash: string): string => `journey.${id}.page.${hash}`;
export const spareName = (id: string, index: number): string => `journey.${id}.spare.${index}`;
export const keyName = (label: string): string => `key.${label}`;

/** Returns the id of the journey that a setting belongs to and, if it holds a page or part of one, the page's hash. */
export function readName(name: string): { id?: string; page?: string } {
  const [, id, page] = /^journey\.(\w+)(?:\.page\.(\w+))?/.exec(name) ?? [];
  return { id, page };
}

/** Returns the number of the spare line that a setting holds, or holds a part of. */
export function spareIndexOf(name: string): number | undefined {
  const digits = /^journey\.\w+\.spare\.(\d+)/.exec(name)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Returns the names of all the settings that belong to a journey. */
export function settingNamesOf(id: string, names: Iterable<string>): string[] {
  return [...names].filter((name) => readName(name).id === id);
}

export function journeyIds(names: Iterable<string>): string[] {
  return [...names].flatMap((name) => /^journey\.(\w+)$/.exec(name)?.[1] ?? []);
}

export function keyLabels(names: Iterable<string>): string[] {
  return [...names].flatMap((name) => /^key\.(\w+)$/.exec(name)?.[1] ?? []);
}
