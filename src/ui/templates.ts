const PARTIALS = [
  "button-groups",
  "buttons",
  "card-details",
  "compass",
  "conditions",
  "course",
  "encounter",
  "field",
  "keys",
  "passed",
  "plot",
  "reading",
  "sight-input",
  "site-buttons",
  "sum",
  "swatch",
  "table-outcome",
  "table-slot",
];

/** The path is relative, because a server can have a route prefix. */
export function templatePath(name: string): string {
  return `modules/astray/templates/${name}.hbs`;
}

export async function loadPartials(): Promise<void> {
  const named = PARTIALS.map((name) => [`astray-${name}`, templatePath(`partials/${name}`)]);
  await foundry.applications.handlebars.loadTemplates(Object.fromEntries(named));
}

/** Returns a function that renders a template. `Context` is the type of context that the template expects. */
export function templateRenderer<Context extends object>(name: string): (context: Context) => Promise<string> {
  const path = templatePath(name);
  // Foundry caches a template only once it has arrived, so without this every card in the chat would fetch it.
  let loading: Promise<unknown> | undefined;
  return async (context) => {
    const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
    await (loading ??= loadTemplates([path]).finally(() => (loading = undefined)));
    return renderTemplate(path, Object(context));
  };
}
