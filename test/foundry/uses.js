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

/** "client/documents/token" for what Foundry's types declare there, "pixi" for PIXI's, and otherwise nothing. */
function homeOf(symbol) {
  const files = symbol?.declarations?.map((declaration) => declaration.getSourceFile().fileName) ?? [];
  if (files.some((file) => file.includes("/typescript/lib/"))) return undefined;
  if (files.some((file) => file.includes("/@pixi/"))) return "pixi";
  return files.map((file) => /foundry-vtt-types\/src\/foundry\/(.+)\.d\.mts$/.exec(file)?.[1]).find(Boolean);
}

/** The symbols that a node reads, destructures, overrides or gives as an option. */
function symbolsAt(checker, node) {
  const member = (type) => {
    const whole = type?.getNonNullableType();
    return (whole?.isUnion() ? whole.types : [whole]).map((each) => each?.getProperty(node.text));
  };
  const { parent } = node;
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent))
    return (parent.propertyName ?? parent.name) === node ? member(checker.getTypeAtLocation(parent.parent)) : [];
  if (parent.name === node && ts.isObjectLiteralExpression(parent.parent))
    return member(checker.getContextualType(parent.parent));
  if (parent.name === node && ts.isClassLike(parent.parent))
    return checker.getTypeAtLocation(parent.parent).getBaseTypes()?.flatMap(member) ?? [];
  return [checker.getSymbolAtLocation(node)];
}

/** By the compiler: `members` are "home name", and `hooks` are the names given to `Hooks.on` and `Hooks.once`. */
export function codeUses() {
  const config = ts.parseJsonConfigFileContent(JSON.parse(read("tsconfig.json")), ts.sys, ROOT);
  const program = ts.createProgram(config.fileNames, config.options);
  const checker = program.getTypeChecker();
  const [members, hooks] = [[], []];
  function visit(node) {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (ts.isCallExpression(node) && /^Hooks\.(on|once)$/.test(node.expression.getText())) {
      const type = checker.getTypeAtLocation(node.arguments[0]);
      hooks.push(...(type.isUnion() ? type.types : [type]).map(({ value }) => value ?? node.getText()));
    }
    const home = ts.isIdentifier(node) && symbolsAt(checker, node).map(homeOf).find(Boolean);
    if (home) members.push(`${home} ${node.text}`);
    ts.forEachChild(node, visit);
  }
  // The compiler already keeps Foundry out of core and service.
  for (const file of config.fileNames)
    if (!/\/src\/(core|service)\/|\.d\.ts$/.test(file)) visit(program.getSourceFile(file));
  return { members: sorted(members), hooks: sorted(hooks) };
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
    ...selectors.flatMap((selector) => selector.replace(/\$\{[^}]*\}?/g, "").match(/\.[a-z][\w-]*/g) ?? []),
    ...matches("templates", /class="([^"]*)"/g)
      .flatMap((list) => list.replace(/-\{\{.*/, "-").split(/\{\{.*?\}\}|\s/))
      .flatMap((name) => (name ? `.${name}` : [])),
  ];
  const names = [...classes, ...matches("styles", /var\((--[\w-]+)/g)];
  return sorted(names).filter((name) => !/^(\.|--)(astray|fa-)/.test(name));
}
