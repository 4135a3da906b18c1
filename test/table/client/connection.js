const waiting = new Map();
const listeners = new Map();
let socket;
let lastId = 0;

/** Resolves to the world's data. */
export function connect(user) {
  const address = new URL(`socket?user=${user}`, location);
  address.protocol = "ws:";
  socket = new WebSocket(address);
  socket.addEventListener("message", ({ data }) => {
    const message = JSON.parse(data);
    listeners.get(message.kind)?.(message);
  });
  socket.addEventListener("close", () => listeners.get("closed")?.());
  listen("answer", ({ id, result, error }) => {
    const { resolve, reject } = waiting.get(id);
    waiting.delete(id);
    if (error) reject(new Error(error));
    else resolve(result);
  });
  return new Promise((resolve) => listen("world", ({ data }) => resolve(data)));
}

export function listen(kind, listener) {
  listeners.set(kind, listener);
}

/** If the connection drops, the promise never settles. `onResult` runs before any later message is handled. */
export function request(name, body, onResult = (result) => result) {
  return new Promise((resolve, reject) => {
    const settle = (result) => resolve((async () => onResult(result))());
    waiting.set(++lastId, { resolve: settle, reject });
    socket.send(JSON.stringify({ id: lastId, name, body }));
  });
}

export function tell(name, body) {
  socket.send(JSON.stringify({ name, body }));
}
