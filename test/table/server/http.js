import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { PICTURES } from "../demo/pictures.js";
import { USERS } from "./world.js";

const TABLE = fileURLToPath(new URL("..", import.meta.url));
const { resolve } = createRequire(import.meta.url);
const packageFolder = (name) => path.dirname(resolve(`${name}/package.json`));

const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};
const CLIENT = "table/client/boot.js";
const PAGES = new Map([
  ["", "pages/side-by-side.html"],
  ["game", "pages/game.html"],
]);

/** Serves the pages, the module, and the data folder, whose files go to anyone who knows their address. */
export function createHandler({ base, manifest, moduleFolder, dataFolder, record, bundledClient }) {
  const mounts = [
    ["table/", TABLE],
    ["vendor/handlebars/", packageFolder("handlebars")],
    ["vendor/pixi/", path.join(resolve("pixi.js"), "../..")],
    ["vendor/pixi-smooth/", path.join(resolve("@pixi/graphics-smooth"), "../..")],
    ["vendor/fontawesome/", packageFolder("@fortawesome/fontawesome-free")],
    [`modules/${manifest.id}/`, moduleFolder],
  ];

  function find(route) {
    if (PAGES.has(route)) return { file: path.join(TABLE, PAGES.get(route)) };
    const isDatabase = /^worlds\/[^/]+\/data\//.test(route);
    if (isDatabase || route.split(/[\\/]/).some((segment) => segment.startsWith("."))) return {};
    const [mount, folder] = mounts.find(([start]) => route.startsWith(start)) ?? [];
    if (mount) return { file: path.join(folder, route.slice(mount.length)) };
    return { file: path.join(dataFolder, "Data", route), isData: true };
  }

  function respond(request, reply) {
    const url = new URL(request.url, "http://localhost");
    if (base !== "/" && ["/", base.slice(0, -1)].includes(url.pathname)) return reply(302, "", { location: base });
    if (!url.pathname.startsWith(base)) return reply(404, `Everything here is under ${base}`);

    const route = decodeURIComponent(url.pathname.slice(base.length));
    if (route === "game" && !Object.hasOwn(USERS, url.searchParams.get("user"))) {
      return reply(400, `Join with /game?user=NAME, where NAME is one of: ${Object.keys(USERS).join(", ")}.`);
    }
    if (bundledClient && route === CLIENT) return reply(200, bundledClient, { "content-type": MEDIA_TYPES[".js"] });
    if (PICTURES.has(route)) return reply(200, PICTURES.get(route)(), { "content-type": MEDIA_TYPES[".svg"] });
    const { file, isData } = find(route);
    if (!file || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return reply(404, "Not found");

    const content = fs.readFileSync(file);
    if (isData) {
      const user = new URL(request.headers.referer ?? url).searchParams.get("user");
      record({ user, tab: null, kind: "file", body: content.toString("latin1"), path: route });
    }
    const type = MEDIA_TYPES[path.extname(file)];
    const sourceMap = fs.existsSync(`${file}.map`) && { sourcemap: `${encodeURIComponent(path.basename(file))}.map` };
    reply(200, content, { ...(type && { "content-type": type }), ...sourceMap });
  }

  return (request, response) => {
    const defaults = { "content-type": "text/plain; charset=utf-8", "cache-control": "no-cache" };
    const reply = (status, body, headers) => response.writeHead(status, { ...defaults, ...headers }).end(body);
    try {
      respond(request, reply);
    } catch {
      reply(400, "Bad request");
    }
  };
}
