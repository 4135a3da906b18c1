import type { Ledgers } from "../service/ledgers";
import type { Send } from "../service/requests";
import type { Writer } from "../service/writer";

export interface Writers {
  send: Send;
  /** Whether this tab is the one that does the work which no GM asked for. */
  isWriter(): boolean;
}

export async function joinWriters(writer: Writer, ledgers: Ledgers): Promise<Writers> {
  void ledgers;
  return { send: (request) => writer.run(request), isWriter: () => game.users.activeGM?.id === game.user.id };
}
