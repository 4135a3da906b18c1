import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { KeyFolder } from "../../service/store/ports";
import { inTime } from "./in-time";
import { keyPath } from "./key-path";

declare global {
  var ForgeVTT: { usingTheForge?: boolean } | undefined;
}

const NAME_BYTES = 16;

async function fetchText(address: string): Promise<string | null> {
  const response = await fetch(address, { cache: "no-store" });
  return response.ok ? response.text() : null;
}

/** Null on The Forge, where uploads leave the world and a folder that claims to be private is not. */
export function keyFolder(): KeyFolder | null {
  if (globalThis.ForgeVTT?.usingTheForge) return null;
  const picker = foundry.applications.apps.FilePicker.implementation;
  const path = keyPath();
  const list = (): ReturnType<typeof picker.browse> => inTime(picker.browse("data", path));

  return {
    async read() {
      // A listing fails in the same way whether or not the folder exists, and another tab may be making it just now.
      const listing = await list().catch(() => inTime(picker.createDirectory("data", path)).then(list, list));
      const files = await Promise.all(listing.files.map((file) => inTime(fetchText(file)).catch(() => null)));
      return { isPrivate: listing.private, files };
    },
    async makePrivate() {
      const options = { private: true, wildcard: undefined };
      await inTime(picker.configurePath("data", path, options));
      if (!(await list()).private) throw new Error("The folder is still open.");
    },
    async add(key) {
      // Anyone who knows a file's address can fetch it, so the name is as secret as the key.
      const name = `${bytesToHex(randomBytes(NAME_BYTES))}.json`;
      const file = new File([JSON.stringify({ key })], name, { type: "application/json" });
      const answer = await inTime(picker.upload("data", path, file, {}, { notify: false }));
      if (!answer || !answer.path) throw new Error("The upload was refused.");
    },
  };
}
