import { once } from "node:events";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { asText, type Data } from "../common/objects";
import type { WorldData } from "../common/protocol";
import { firstPage } from "../first-page";
import { bundleClient } from "./bundle";
import { Faults, type Fault, type LoggedWrite, type WriteFilter } from "./faults";
import { type JoinOptions, JoinPage } from "./join";
import { hostOf, isLocalRequest } from "./origins";
import { respond } from "./pages";
import { addLag } from "./lag";
import { acceptConnections, isConnected, type Session, type SocketOptions } from "./sockets";
import { openWorld } from "./world";

export interface TableOptions extends Partial<SocketOptions>, JoinOptions {
  /** The folder that holds `Data`. */
  dataDir: string;
  /** The world's id. It may be left out when there is only one. */
  world?: string;
  /** Where the world's system is, if it is a third party's. It is served from there and never written to. */
  systemFolder?: string;
  /** By default, any free port. */
  port?: number;
  /** A folder made by `bundleClient`. By default the client is bundled from its sources. */
  clientDir?: string;
  /** Paints the table flat. It suits tests, but no picture or measure of speed. */
  thrifty?: boolean;
  /** Lets browsers keep the files of the table and its packages, which must then never change at this port. */
  cached?: boolean;
  /** Keeps changes in memory only. A save rewrites a whole collection, which is slow in a very large world. */
  unsaved?: boolean;
  /** Delays each socket message by up to this many milliseconds. */
  lag?: number;
}

export interface Table {
  /** The first page, which lists the users. */
  readonly url: string;
  readonly port: number;
  readonly users: { name: string; url: string }[];
  urlFor(userName: string): string;
  close(): Promise<void>;

  /** The world as it is stored, by document name. */
  readonly documents: WorldData;
  /** Every write that has been accepted, oldest first. */
  readonly writes: LoggedWrite[];
  holdWrites(filter?: WriteFilter): Fault;
  failWrites(filter?: WriteFilter): Fault;
  /** Cuts all of a user's connections, and keeps them cut until `restore` is called. */
  dropConnection(userName: string): { restore(): void };
}

export async function startTable(options: TableOptions): Promise<Table> {
  const { generation = 13, echo = false, broadcastTargeted = false, omitSenderId = false } = options;
  const world = {
    ...(await openWorld(options.dataDir, options.world, options.systemFolder)),
    unsaved: options.unsaved,
  };
  const clientDir = options.clientDir ?? (await bundleClient());

  const { thrifty = false, cached = false } = options;
  const joinPage: JoinPage = new JoinPage(world, options, (userId) => isConnected(io, userId));
  const site = { world, joinPage, clientDir, thrifty, cached, firstPage: () => firstPage(table.users) };
  const http = createServer((request, response) => void respond(site, request, response));
  await once(http.listen(options.port ?? 0, "127.0.0.1"), "listening");
  const address = http.address();
  const port = typeof address === "object" && address ? address.port : 0;

  const barred = new Set<Data | undefined>();
  const io = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: 1e8,
    allowRequest: ({ headers }, decide) =>
      decide(null, isLocalRequest(headers) && !barred.has(joinPage.userOf(headers))),
  });
  const socketOptions = { generation, echo, broadcastTargeted, omitSenderId };
  const session: Session = { io, world, options: socketOptions, faults: new Faults(), writes: [] };
  const { lag } = options;
  if (lag) io.on("connection", (socket) => addLag(socket, lag));
  acceptConnections(session, joinPage);

  const urlOf = (user: Data): string => `http://${hostOf(world, user)}:${port}/`;
  const named = (userName: string): Data => {
    const user = world.documents.User?.find(({ name }) => name === userName);
    if (!user) throw new Error(`The world has no user named "${userName}".`);
    return user;
  };

  const table: Table = {
    url: `http://localhost:${port}/`,
    port,
    get users() {
      return (world.documents.User ?? []).map((user) => ({ name: asText(user.name), url: urlOf(user) }));
    },
    urlFor: (userName) => urlOf(named(userName)),
    async close() {
      const closed = io.close();
      http.closeAllConnections();
      await closed;
    },
    documents: world.documents,
    writes: session.writes,
    holdWrites: (filter = {}) => session.faults.add("hold", filter),
    failWrites: (filter = {}) => session.faults.add("fail", filter),
    dropConnection(userName) {
      const user = named(userName);
      barred.add(user);
      // Closing the transport, unlike disconnecting the socket, leaves the browser trying again.
      for (const socket of [...io.sockets.sockets.values()])
        if (socket.rooms.has(asText(user._id))) socket.conn.close();
      return { restore: () => void barred.delete(user) };
    },
  };
  return table;
}
