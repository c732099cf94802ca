import { setTimeout as sleep } from "node:timers/promises";
import type { Socket } from "socket.io";

/** One direction of a connection. Each message takes a time of its own, up to `longest` ms, and none overtakes another. */
function slowLine(longest: number): (deliver: () => void) => void {
  let last: Promise<unknown> = Promise.resolve();
  return (deliver) => {
    last = Promise.all([last, sleep(Math.random() ** 2 * longest)]).then(() => deliver());
  };
}

/** Makes a browser's connection as uneven as one over the internet. */
export function addLag(socket: Socket, longest: number): void {
  const [inward, outward] = [slowLine(longest), slowLine(longest)];
  socket.use((_event, next) => inward(next));
  const { conn } = socket;
  const write = conn.write.bind(conn);
  conn.write = (...packet) => {
    outward(() => write(...packet));
    return conn;
  };
}
