import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { WebSocketServer } from "ws";
import { checkOptions } from "../options.js";
import { createClients } from "./clients.js";
import { writeSetting } from "./documents.js";
import { createFaults } from "./faults.js";
import { openFiles } from "./files.js";
import { gameData } from "./game-data.js";
import { createHandler } from "./http.js";
import { readManifest } from "./manifest.js";
import { addPack, packMetadata } from "./packs.js";
import { answer, createRequests } from "./requests.js";
import { openWorld, USERS } from "./world.js";

const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));
const USUAL_PORT = 30013;

/**
 * Takes the options of the command line, `record: true` to keep the `traffic`, and `bundledClient`: one script to
 * serve in place of the client's files.
 */
export async function startTable({ bundledClient, ...given }) {
  const options = checkOptions(given);
  const moduleFolder = path.resolve(options.module ?? CHECKOUT);
  const manifest = readManifest(moduleFolder);
  const temporary = options.data ? undefined : fs.mkdtempSync(path.join(os.tmpdir(), "practice-table-"));
  const dataFolder = path.resolve(temporary ?? options.data);
  const base = options.prefix ? `/${options.prefix}/` : "/";

  const switches = { refuseUploads: false, failListings: false, leakListings: false, hangPacks: false, latencyMs: 0 };
  const traffic = [];
  const record = (entry) => given.record && traffic.push({ ...entry, bytes: Buffer.byteLength(entry.body) });
  const world = openWorld(dataFolder, options);
  const files = openFiles(dataFolder, { world, generation: options.generation, switches });
  const clients = createClients(record);
  const faults = createFaults();
  const requests = createRequests({ world, files, clients, manifest });

  const server = http.createServer(createHandler({ base, manifest, moduleFolder, dataFolder, record, bundledClient }));
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    const name = joiningUser(request, base);
    if (!name) return stream.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const isResuming = new URL(request.url, "http://localhost").searchParams.has("resume");
    sockets.handleUpgrade(request, stream, head, async (socket) => {
      socket.on("error", () => socket.terminate());
      if (isResuming) await outages.get(name);
      if (socket.readyState === socket.OPEN) welcome(socket, name, isResuming);
    });
  });

  /** By user name: a promise that resolves when that user's tabs may reconnect. */
  const outages = new Map();

  /** Cuts off a user's tabs until `restore` is called. With `unnoticed`, a tab finds out only when it next sends. */
  function dropConnection(name, { unnoticed = false } = {}) {
    let restore;
    outages.set(name, new Promise((resolve) => (restore = resolve)));
    for (const client of clients.named(name)) {
      clients.remove(client);
      if (unnoticed) client.socket.send(JSON.stringify({ kind: "expired" }));
      else client.socket.close();
    }
    return { restore };
  }

  function welcome(socket, name, isResuming) {
    const client = clients.add(socket, name);
    const data = gameData({ world, manifest, options, user: client.user, activeUsers: clients.activeUserIds() });
    clients.send(client, isResuming ? { kind: "resumed" } : { kind: "world", data });
    let queue = Promise.resolve();
    socket.on("message", (text) => {
      const delay = switches.latencyMs && new Promise((resolve) => setTimeout(resolve, switches.latencyMs));
      const handle = () => {
        const request = JSON.parse(text);
        if (switches.hangPacks && request.name === "readPackDocument") return;
        const reply = answer(requests, faults, client, request);
        if (reply && request.id) clients.send(client, reply);
      };
      queue = Promise.all([queue, delay])
        .then(handle)
        .catch(() => socket.terminate());
    });
  }

  function setPermission(permission, roles) {
    const change = writeSetting(world, "core.permissions", { ...world.permissions(), [permission]: roles });
    clients.broadcast({ kind: "documents", change });
  }

  /** Returns the uuids of the compendium's documents, in order. */
  function addCompendium(data) {
    const pack = addPack(world, options.generation, data);
    clients.broadcast({ kind: "pack", metadata: packMetadata(pack) });
    return pack.documents.map(({ _id }) => `Compendium.${pack.id}.${pack.type}.${_id}`);
  }

  async function close() {
    for (const socket of sockets.clients) socket.terminate();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
    if (temporary) fs.rmSync(temporary, { recursive: true, force: true });
  }

  await listen(server, options.port).catch((error) => close().then(() => Promise.reject(error)));
  const { port } = server.address();
  return {
    url: `http://localhost:${port}${base}`,
    port,
    dataFolder,
    documents: world.state,
    switches,
    addCompendium,
    traffic,
    writes: faults.writes,
    failWrite: faults.failWrite,
    forgetPrivateMarks: files.forgetPrivateMarks,
    setPermission,
    dropConnection,
    connectedTabs: clients.count,
    close,
  };
}

/** There are no passwords, so pages of other sites are kept out by their origin. */
function joiningUser({ url, headers }, base) {
  const [route, query] = url.split("?");
  const name = new URLSearchParams(query).get("user");
  const isOurs = route === `${base}socket` && headers.origin === `http://${headers.host}`;
  return isOurs && Object.hasOwn(USERS, name) ? name : undefined;
}

async function listen(server, port) {
  try {
    await once(server.listen(port ?? USUAL_PORT, "127.0.0.1"), "listening");
  } catch (cause) {
    if (cause.code !== "EADDRINUSE") throw cause;
    if (port) throw new Error(`Port ${port} is in use. Choose another, or --port 0 for a free one.`, { cause });
    await listen(server, 0);
  }
}
