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

  function announce(user, active) {
    if (!isActive(user)) broadcast({ kind: "activity", userId: user._id, active });
  }

  function remove(client) {
    if (connected.delete(client)) announce(client.user, false);
  }

  return {
    send,
    broadcast,
    has: (client) => connected.has(client),
    count: () => connected.size,
    named: (name) => [...connected].filter((client) => client.name === name),
    remove,
    activeUserIds: () => [...new Set([...connected].map((client) => client.user._id))],

    add(socket, name) {
      const client = { socket, name, user: USERS[name], tab: ++tabs };
      announce(client.user, true);
      connected.add(client);
      socket.on("close", () => remove(client));
      return client;
    },
  };
}
