/** Loads a template, and makes it a partial under `id`. A partial that was never loaded can't be used. */
export async function getTemplate(path, id = path) {
  if (id in Handlebars.partials) return Handlebars.partials[id];
  if (!/\.(hbs|handlebars|html)$/.test(path)) throw new Error(`${path} does not have a template's extension.`);
  const response = await fetch(foundry.utils.getRoute(path));
  if (!response.ok) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
  const template = Handlebars.compile(await response.text());
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data) {
  const template = await getTemplate(path);
  return template(data ?? {}, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
