import * as v from "valibot";
import { Command } from "./commands";
import type { Services } from "./context";
import { Keyring } from "./keyring";
import { LIMITS } from "./limits";
import type { RefereePorts, User } from "./ports";
import type { Message, Post } from "./post";
import { Records } from "./records";
import { refused, type Result } from "./refusal";
import { Term } from "./term";
import { Vault } from "./vault";

const TAKEOVER_MS = 3000;
const ANSWERS_KEPT = 200;

type Incoming = Extract<Message, { type: "command" }>;

/** Runs in every GM tab. It referees while it holds the lease, and otherwise stands by to take over. */
export class Referee {
  readonly keyring: Keyring;
  readonly #services: Services;
  #term: Term | null = null;
  #claiming = false;
  /** After a disconnect this tab's documents may be out of date. */
  #stale = false;
  /** Commands that another tab should be answering. */
  readonly #watched = new Map<string, { message: Incoming; sender: User; cancel: () => void }>();
  /** Null while a command is being carried out. */
  readonly #answers = new Map<string, Result | null>();
  readonly #rates = new Map<string, { since: number; count: number }>();

  constructor(
    private readonly ports: RefereePorts,
    private readonly post: Post,
  ) {
    const { world, chance, shelf, keys } = ports;
    this.keyring = new Keyring(keys, chance, () => this.#keysAdded());
    this.#services = { world, chance, records: new Records(shelf), vault: new Vault(this.keyring, chance) };
  }

  get isReferee(): boolean {
    return this.#term?.isCurrent ?? false;
  }

  /** Call it only with fresh documents: at load, or once they are known to be current again. */
  async takeOver(): Promise<void> {
    this.#stale = false;
    this.#term?.end();
    const term = (this.#term = new Term(this.ports, this.#services, this.post));
    this.shareKeys();
    this.#claiming = true;
    await term.begin();
    this.#claiming = false;
    if (!term.isCurrent) return;
    for (const [key, { message, sender }] of [...this.#watched]) {
      this.#unwatch(key);
      this.#serve(term, message, sender);
    }
  }

  disconnected(): void {
    this.#stale = true;
    this.#term?.end();
  }

  /** An actor, token or combatant changed outside a command. */
  worldChanged(): void {
    if (this.isReferee) this.#term?.review();
  }

  shareKeys(): void {
    this.post.send(this.post.connectedGms(), { type: "keys", keys: this.keyring.all(), answer: false });
  }

  receive(message: Message, sender: User | null): void {
    if (message.type === "command") this.#command(message, sender);
    else if (message.type === "misdelivered") this.ports.alert("misdelivered");
    else if (message.type === "reply" && sender?.gm) this.#unwatch(message.id);
    else if (message.type === "keys" && sender?.gm) {
      this.keyring.add(message.keys);
      const keys = this.keyring.all();
      const lacksSome = keys.some((key) => !message.keys.includes(key));
      if (lacksSome && !message.answer) this.post.send([sender.id], { type: "keys", keys, answer: true });
    }
  }

  #command(message: Incoming, sender: User | null): void {
    if (!sender) {
      // Nobody can be trusted, and there is no telling whom to answer.
      this.ports.alert("noSenderId");
      const everyone = this.ports.world.connectedUsers().map(({ id }) => id);
      this.post.send(everyone, { type: "reply", id: message.id, result: refused("noSenderId") });
    } else if (this.#term?.isCurrent) this.#serve(this.#term, message, sender);
    else this.#watch(message, sender);
  }

  #serve(term: Term, { id, command }: Incoming, sender: User): void {
    const key = `${term.token}.${sender.id}.${id}`;
    const reply = (result: Result): void =>
      this.post.send([sender.id, ...this.post.connectedGms()], { type: "reply", id, result });
    const known = this.#answers.get(key);
    if (known !== undefined) return void (known && reply(known));
    this.#answers.set(key, null);
    for (const [oldest] of this.#answers) {
      if (this.#answers.size <= ANSWERS_KEPT) break;
      this.#answers.delete(oldest);
    }
    void this.#carryOut(term, sender, id, command).then((result) => {
      if (!result) return void this.#answers.delete(key);
      this.#answers.set(key, result);
      if (!result.ok && result.refusal === "locked") this.shareKeys();
      reply(result);
    });
  }

  async #carryOut(term: Term, sender: User, id: string, command: unknown): Promise<Result | null> {
    if (this.#isTooFast(sender.id)) return refused("tooFast");
    if (JSON.stringify(command ?? null).length > LIMITS.commandLength) return refused("tooLarge");
    const parsed = v.safeParse(Command, command, { abortEarly: true });
    if (!parsed.success) return refused(parsed.issues[0].type === "max_length" ? "tooLarge" : "malformed");
    const order = parsed.output;
    return order.kind === "sync" ? term.sync(sender, order.addresses) : term.command(sender, id, order);
  }

  #isTooFast(user: string): boolean {
    const now = this.ports.clock.now();
    const last = this.#rates.get(user);
    const rate = last && now - last.since < 1000 ? last : { since: now, count: 0 };
    this.#rates.set(user, rate);
    return ++rate.count > LIMITS.commandsPerSecond;
  }

  #watch(message: Incoming, sender: User): void {
    if (this.#watched.has(message.id) || this.#watched.size >= ANSWERS_KEPT) return;
    const { lease, clock, chance } = this.ports;
    const holder = lease.holder();
    // Staggered, so that two tabs standing by do not claim at the same moment.
    const cancel = clock.after(TAKEOVER_MS + 2 * (chance.bytes(1)[0] ?? 0), () => {
      if (this.#claiming) return void this.#watched.delete(message.id);
      if (this.#stale) this.ports.alert("stale");
      if (this.#stale || lease.holder() !== holder) this.#unwatch(message.id);
      else void this.takeOver().then(() => this.#unwatch(message.id));
    });
    this.#watched.set(message.id, { message, sender, cancel });
  }

  #unwatch(id: string): void {
    this.#watched.get(id)?.cancel();
    this.#watched.delete(id);
  }

  #keysAdded(): void {
    this.shareKeys();
    this.worldChanged();
    if (this.isReferee) this.#term?.republishCards();
  }
}
