import type { Reply } from "../common/protocol";
import { game } from "./game";

/**
 * Asks the server. `accept` runs as the reply arrives, so that it keeps its place among broadcasts.
 * A request that is in flight when the connection drops never settles.
 */
export function request<T>(event: string, payload: unknown, accept?: (result: T) => void): Promise<T> {
  return new Promise((resolve, reject) => {
    game.socket.emit(event, payload, (reply: Reply<T>) => {
      if ("error" in reply) return reject(new Error(reply.error));
      accept?.(reply.result);
      resolve(reply.result);
    });
  });
}
