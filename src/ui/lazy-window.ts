export interface Showable {
  show(): Promise<unknown>;
}

/**
 * Returns a stand-in for a window whose code is loaded only when it is first shown. `create` imports the code and makes
 * the window. If that fails, it is tried again at the next click.
 */
export function lazyWindow(create: () => Promise<Showable>): Showable {
  let window: Showable | undefined;
  return {
    async show() {
      const created = window ?? (await create());
      // A second click may have created the window while this one waited.
      return (window ??= created).show();
    },
  };
}
