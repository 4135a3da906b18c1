import fs from "node:fs";
import path from "node:path";
import { isGM } from "../shared/permissions.js";
import { readJson, writeJson } from "./json-file.js";

const UPLOADABLE = /\.(csv|json|md|pdf|tsv|txt|xml|ya?ml|avif|gif|jpe?g|png|svg|webp|mp3|ogg|wav|mp4|webm)$/i;

/** The file calls. Private marks are kept beside the server's configuration, so a copied world loses them. */
export function openFiles(dataFolder, { world, generation, switches }) {
  const marksFile = path.join(dataFolder, "Config", "private-folders.json");
  const marks = new Set(readJson(marksFile));

  function locate(target) {
    const segments = target.split(/[\\/]/).filter((segment) => segment && segment !== ".");
    if (segments.includes("..")) throw new Error(`The path ${target} is outside the data folder.`);
    return { name: segments.join("/"), onDisk: path.join(dataFolder, "Data", ...segments) };
  }

  function existingFolder(target) {
    const folder = locate(target);
    if (!fs.statSync(folder.onDisk, { throwIfNoEntry: false })?.isDirectory()) throw inaccessible(target);
    return folder;
  }

  const mayUpload = (user) => world.can(user, "FILES_UPLOAD") && !switches.refuseUploads;

  function list(user, target, extensions, leaks) {
    const folder = existingFolder(target);
    const hidden = (name) => marks.has(name) && !isGM(user) && !leaks;
    if (switches.failListings || hidden(folder.name)) throw inaccessible(target);

    const entries = fs.readdirSync(folder.onDisk, { withFileTypes: true });
    const names = (test) => entries.filter(test).map((entry) => path.posix.join(folder.name, entry.name));
    const dirs = names((entry) => entry.isDirectory()).filter((name) => !hidden(name));
    const wanted = (name) => !extensions.length || extensions.includes(path.extname(name));
    return {
      target: folder.name,
      private: marks.has(folder.name),
      gridSize: null,
      dirs: dirs.map(encodeURI),
      privateDirs: dirs.filter((name) => marks.has(name)),
      files: names((entry) => entry.isFile() && wanted(entry.name)).map(encodeURI),
      extensions,
    };
  }

  /** Knows only wildcards that stand for the whole of the last segments. */
  function matching(user, pattern) {
    const [, target, stars] = /^(.*?)((?:\/\*)*)$/.exec(pattern);
    const listing = list(user, target, [], switches.leakListings === "wildcard");
    if (stars.length <= 2) return listing.files;
    return listing.dirs.flatMap((dir) => matching(user, decodeURI(dir) + stars.slice(2)));
  }

  function mustBrowse(user) {
    if (!world.can(user, "FILES_BROWSE")) throw new Error("You do not have permission to browse the host file system!");
  }

  return {
    browse(user, { target, extensions = [], wildcard = false }) {
      mustBrowse(user);
      if (wildcard) return { target, dirs: [], files: matching(user, target) };
      return list(user, target, extensions, switches.leakListings === "plain");
    },

    createDirectory(user, { target }) {
      const folder = locate(target);
      if (!mayUpload(user)) throw new Error("You may not create directories in this location");
      fs.mkdirSync(folder.onDisk);
      return { target: folder.name };
    },

    configurePath(user, { target, private: isPrivate }) {
      mustBrowse(user);
      const { name } = existingFolder(target);
      if (isPrivate) marks.add(name);
      else marks.delete(name);
      writeJson(marksFile, [...marks]);
      return { private: marks.has(name) };
    },

    upload(user, { target, name, base64 }) {
      if (!mayUpload(user)) throw new Error("You do not have permission to upload files.");
      if (!UPLOADABLE.test(name)) throw new Error(`The file "${name}" does not have a permitted extension.`);
      const folder = existingFolder(target);
      const stored = path.basename(generation === 13 ? name.toLowerCase() : name);
      fs.writeFileSync(path.join(folder.onDisk, stored), Buffer.from(base64, "base64"));
      const address = encodeURI(path.posix.join(folder.name, stored));
      return { status: "success", message: `${stored} saved to ${folder.name}`, path: address };
    },

    /** Makes a folder public behind the GM's back. */
    forgetPrivateMarks() {
      marks.clear();
      writeJson(marksFile, []);
    },
  };
}

function inaccessible(target) {
  return new Error(`Directory ${target} does not exist or is not accessible.`);
}
