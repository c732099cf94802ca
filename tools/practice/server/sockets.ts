import type { Server, Socket } from "socket.io";
import { asData, asText, type Data } from "../common/objects";
import type { Generation, Operation, Reply, Welcome } from "../common/protocol";
import type { Faults, LoggedWrite } from "./faults";
import type { JoinPage } from "./join";
import type { World } from "./world";
import { commit } from "./writes";

export interface SocketOptions {
  generation: Generation;
  /** Whether an emit that lists its sender as a recipient comes back to the tab that sent it. */
  echo: boolean;
  /** Sends targeted emits to everyone, as a server that ignored `recipients` would. */
  broadcastTargeted: boolean;
  /** Leaves out the second argument of socket listeners. */
  omitSenderId: boolean;
}

export interface Session {
  io: Server;
  world: World;
  options: SocketOptions;
  faults: Faults;
  writes: LoggedWrite[];
}

export const isConnected = (io: Server, userId: string): boolean => io.sockets.adapter.rooms.has(userId);

function welcome({ io, world, options }: Session, userId: string): Welcome {
  const documentTypes: Record<string, string[]> = {};
  for (const { documentName, type } of world.subTypes) (documentTypes[documentName] ??= []).push(type);
  const { manifest, system, modules, documents } = world;
  const packs = world.packs.map(({ metadata, store }) => ({
    metadata,
    index: (store[metadata.type] ?? []).map(({ _id, name, img, type, sort, folder }) => ({
      _id,
      name,
      img,
      type,
      sort,
      folder,
    })),
  }));
  const activeUsers = (documents.User ?? []).map(({ _id }) => asText(_id)).filter((id) => isConnected(io, id));
  return {
    generation: options.generation,
    userId,
    activeUsers,
    world: manifest,
    system,
    modules,
    documentTypes,
    packs,
    documents,
  };
}

/** `respond` is given the means to reply, so that a reply leaves in the same tick as the broadcast that goes with it. */
function answer<P>(
  socket: Socket,
  event: string,
  respond: (payload: P, reply: (result: unknown) => void) => unknown,
): void {
  socket.on(event, async (payload: P, acknowledge?: (reply: Reply<unknown>) => void) => {
    try {
      await respond(payload, (result) => acknowledge?.({ result }));
    } catch (error) {
      acknowledge?.({ error: error instanceof Error ? error.message : String(error) });
    }
  });
}

function relay({ io, options }: Session, socket: Socket, userId: string, channel: string): void {
  socket.on(channel, (payload: unknown, ...rest: unknown[]) => {
    const { recipients } = asData(rest[0]);
    const targeted = Array.isArray(recipients) && recipients.length > 0;
    const sender = targeted && options.echo ? io.sockets : socket.broadcast;
    const audience = targeted && !options.broadcastTargeted ? sender.to(recipients.map(String)) : sender;
    audience.emit(channel, payload, ...(options.omitSenderId ? [] : [userId]));
    const acknowledge = rest.at(-1);
    if (typeof acknowledge === "function") acknowledge();
  });
}

function serve(session: Session, socket: Socket, user: Data): void {
  const { io, world, faults, writes } = session;
  const userId = asText(user._id);
  void socket.join(userId);
  socket.broadcast.emit("userConnected", userId, true);
  // A browser that reconnects is told who is here now, and nothing else that it missed.
  for (const { _id } of world.documents.User ?? []) socket.emit("userConnected", _id, isConnected(io, asText(_id)));
  socket.on("disconnect", () => isConnected(io, userId) || io.emit("userConnected", userId, false));
  socket.on("userActivity", (activity: unknown) => socket.broadcast.emit("userActivity", userId, activity));

  answer(socket, "join", (_, reply) => reply(welcome(session, userId)));
  answer(socket, "readPack", (id, reply) => reply(world.packs.find(({ metadata }) => metadata.id === id)?.store ?? {}));
  answer(socket, "readDocuments", ({ type, ids }: { type: string; ids?: string[] }, reply) =>
    reply((world.documents[type] ?? []).filter(({ _id }) => ids?.includes(asText(_id)) ?? true)),
  );
  answer(socket, "modifyDocument", async (operation: Operation, reply) => {
    await faults.pass({ ...operation, user: asText(user.name) });
    const outcome = commit(world, user, operation);
    writes.push({ ...outcome, user: asText(user.name) });
    socket.broadcast.emit("modifyDocument", outcome);
    reply(outcome);
  });
  for (const { kind, manifest } of [world.system, ...world.modules]) {
    if (manifest.socket) relay(session, socket, userId, `${kind}.${manifest.id}`);
  }
}

export function acceptConnections(session: Session, joinPage: JoinPage): void {
  session.io.on("connection", (socket) => {
    const user = joinPage.userOf(socket.handshake.headers);
    if (user) serve(session, socket, user);
    else socket.disconnect(true);
  });
}
