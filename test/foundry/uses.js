import fs from "node:fs";
import path from "node:path";
import Handlebars from "handlebars";
import ts from "typescript";
import { ROOT } from "../../scripts/lib/commands.js";

export const read = (file) => fs.readFileSync(path.join(ROOT, file), "utf8");
export const filesIn = (folder) =>
  fs
    .readdirSync(path.join(ROOT, folder), { recursive: true })
    .filter((name) => path.extname(name))
    .map((name) => `${folder}/${name}`);

const sorted = (names) => [...new Set(names)].sort();
const matches = (folder, pattern) =>
  filesIn(folder).flatMap((file) => [...read(file).matchAll(pattern)].map((match) => match[1]));

/** The items of an array literal, or of a constant at the top of the same file that holds one. */
function arrayItems(node) {
  if (ts.isAsExpression(node)) return arrayItems(node.expression);
  if (ts.isArrayLiteralExpression(node)) return node.elements;
  const constant = node
    .getSourceFile()
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .find(({ name }) => name.getText() === node.getText());
  return constant?.initializer && arrayItems(constant.initializer);
}

/**
 * The names that a hook argument stands for: a string, or the variable of a `for…of` loop over an array of strings.
 * Anything else is returned as source text, so that the test fails on it rather than missing it.
 */
function hookNames(argument) {
  const loop = ts.findAncestor(
    argument,
    (node) => ts.isForOfStatement(node) && node.initializer.getText() === `const ${argument.getText()}`,
  );
  const items = (loop && arrayItems(loop.expression)) ?? [argument];
  return items.map((item) => (ts.isStringLiteralLike(item) ? item.text : item.parent.getText()));
}

/** The hooks given to `Hooks.on` and `Hooks.once`. Files are only parsed, since checking their types is slow. */
export function hookUses() {
  const hooks = [];
  function visit(node) {
    if (ts.isCallExpression(node) && /^Hooks\.(on|once)$/.test(node.expression.getText()))
      hooks.push(...hookNames(node.arguments[0]));
    ts.forEachChild(node, visit);
  }
  for (const file of filesIn("src").filter((name) => name.endsWith(".ts")))
    visit(ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest, /* setParentNodes */ true));
  return sorted(hooks);
}

/** The helpers that the templates call, and the bare names that a helper of the same name would take the place of. */
export function templateUses() {
  const [helpers, bare] = [[], []];
  const visitor = new Handlebars.Visitor();
  for (const kind of ["MustacheStatement", "BlockStatement", "SubExpression"]) {
    visitor[kind] = function (node) {
      if (Handlebars.AST.helpers.helperExpression(node)) helpers.push(node.path.original);
      else if (Handlebars.AST.helpers.simpleId(node.path)) bare.push(node.path.original);
      Handlebars.Visitor.prototype[kind].call(this, node);
    };
  }
  for (const file of filesIn("templates")) visitor.accept(Handlebars.parse(read(file)));
  return { helpers: sorted(helpers).filter((name) => !Handlebars.helpers[name]), bare: sorted(bare) };
}

/** The classes and CSS variables that are neither Astray's nor icons. */
export function styleUses() {
  const selectors = [
    ...matches("styles", /^([^{};/*]+)\{/gm),
    ...matches("src", /(?:querySelector(?:All)?|closest|matches)(?:<\w+>)?\(\s*["'`](.+?)["'`]\)/g),
  ];
  const classes = [
    ...selectors.flatMap((selector) => selector.replace(/\$\{[^}]*\}?|\[[^\]]*\]/g, "").match(/\.[a-z][\w-]*/g) ?? []),
    ...matches("templates", /class="([^"]*)"/g)
      .flatMap((list) => list.replace(/-\{\{.*/, "-").split(/\{\{.*?\}\}|\s/))
      .flatMap((name) => (name ? `.${name}` : [])),
  ];
  const names = [...classes, ...matches("styles", /var\((--[\w-]+)/g)];
  return sorted(names).filter((name) => !/^(\.|--)(astray|fa-)/.test(name));
}
