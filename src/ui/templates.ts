const PARTIALS = ["buttons", "compass", "conditions", "course", "field", "plot", "reading", "sum"];

/** Relative, since a server can have a route prefix. */
export function templatePath(name: string): string {
  return `modules/astray/templates/${name}.hbs`;
}

export async function loadPartials(): Promise<void> {
  const named = PARTIALS.map((name) => [`astray-${name}`, templatePath(`partials/${name}`)]);
  await foundry.applications.handlebars.loadTemplates(Object.fromEntries(named));
}

export function renderTemplate(name: string, context: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
