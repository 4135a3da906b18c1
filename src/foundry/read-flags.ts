// Every client loads this file.

/** Returns the value at a path such as "astray.sketch" under a document's flags, whether or not that module is on. */
export function flagAt({ flags }: { flags: object }, path: string): unknown {
  return foundry.utils.getProperty(flags, path);
}
