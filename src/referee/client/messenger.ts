import * as v from "valibot";
import { Address, Flag, Id, Text, Texts, Whole } from "../model/schemas";
import { randomId } from "../ports/chance";
import type { TabPorts } from "../ports/ports";
import { keepLatest } from "./recent";
import type { Result } from "../model/refusal";
import type { PrivateView } from "../secrets/view";
import type { User } from "../model/world";

const IDS_KEPT = 500;

/** Only GMs are believed about results and views, so their shape is taken on trust. */
const fromGm = <Shape>(): v.GenericSchema<Shape> =>
  v.custom<Shape>((value) => typeof value === "object" && value !== null);

const Message = v.variant("type", [
  /** `term` is the latest that the sender knew of when the command was given. No earlier term obeys it. */
  v.object({ type: v.literal("command"), id: Id, json: Text, term: Text }),
  /** `user` sent the command. Ids can be foreseen, so one alone does not say whose answer this is. */
  v.object({ type: v.literal("reply"), user: Text, id: Id, result: fromGm<Result>() }),
  v.object({
    type: v.literal("view"),
    address: Address,
    revision: Whole,
    /** The sender's term, and then how many views it has sent this user. Of two views the greater is the later. */
    sequence: Text,
    view: v.nullable(fromGm<PrivateView>()),
  }),
  /** A GM's keys. It also asks for those that the sender lacks, unless it is itself the answer. */
  v.object({ type: v.literal("keys"), keys: Texts, answer: Flag }),
  v.object({ type: v.literal("misdelivered") }),
]);
export type Message = v.InferOutput<typeof Message>;
export type MessageOf<Type extends Message["type"]> = Extract<Message, { type: Type }>;

const Envelope = v.object({ id: Id, to: Texts, message: Message });

/** `sender` is null when the server did not say who sent it. */
type Listener<Heard> = (message: Heard, sender: User | null) => void;

/** Addressed messages between tabs, each delivered at most once. */
export class Messenger {
  readonly #delivered = new Set<string>();
  readonly #listeners = new Set<Listener<Message>>();
  #warned = false;

  constructor(private readonly ports: TabPorts) {}

  on<Type extends Message["type"]>(type: Type, listener: Listener<MessageOf<Type>>): void {
    const isOfType = (message: Message): message is MessageOf<Type> => message.type === type;
    this.#listeners.add((message, sender) => void (isOfType(message) && listener(message, sender)));
  }

  connectedGms(): string[] {
    return this.ports.world.connectedUsers().flatMap(({ id, gm }) => (gm ? [id] : []));
  }

  /** An emit may or may not come back to its sender, so it is also delivered here and the echo dropped. */
  send(recipients: readonly string[], message: Message): void {
    const to = [...new Set(recipients)];
    // An empty list may mean everyone.
    if (to.length === 0) return;
    const { socket, chance, user } = this.ports;
    const envelope = { id: randomId(chance), to, message };
    socket.emit(envelope, to);
    if (to.includes(user.id)) this.receive(envelope, user);
  }

  /** `sender` must come from the server's own sender id, never from the payload. */
  receive(payload: unknown, sender: User | null): void {
    const parsed = v.safeParse(Envelope, payload);
    if (!parsed.success) return;
    const { id, to, message } = parsed.output;
    if (!to.includes(this.ports.user.id)) {
      const first = !this.#warned;
      this.#warned = true;
      if (first) this.send(this.connectedGms(), { type: "misdelivered" });
      return;
    }
    if (this.#delivered.has(id)) return;
    keepLatest(this.#delivered.add(id), IDS_KEPT);
    for (const listener of this.#listeners) listener(message, sender);
  }
}
