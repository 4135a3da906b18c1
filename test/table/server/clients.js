import { USERS } from "./world.js";

/** The connected tabs. `record` is told of everything that is sent to one. */
export function createClients(record) {
  const connected = new Set();
  let tabs = 0;
  const isActive = (user) => [...connected].some((client) => client.user === user);

  function send(client, message) {
    const body = JSON.stringify(message);
    record({ user: client.name, tab: client.tab, kind: message.kind, body });
    client.socket.send(body);
  }

  function broadcast(message, except) {
    for (const client of connected) if (client !== except) send(client, message);
  }

  return {
    send,
    broadcast,
    has: (client) => connected.has(client),
    activeUserIds: () => [...new Set([...connected].map((client) => client.user._id))],

    add(socket, name) {
      const client = { socket, name, user: USERS[name], tab: ++tabs };
      const announce = (active) => {
        if (!isActive(client.user)) broadcast({ kind: "activity", userId: client.user._id, active });
      };
      announce(true);
      connected.add(client);
      socket.on("error", () => socket.terminate());
      socket.on("close", () => {
        connected.delete(client);
        announce(false);
      });
      return client;
    },
  };
}
