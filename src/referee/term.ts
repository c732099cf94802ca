import { randomId } from "./chance";
import type { Order } from "./commands";
import { Context, type Services } from "./context";
import type { Audience, Card } from "./exchange/card";
import { decideCard, openCard, reviewCard } from "./exchange/handle";
import type { Address, RefereePorts, User } from "./ports";
import type { Post } from "./post";
import { Publisher } from "./publisher";
import { keyOf } from "./records";
import { DONE, ensure, Refused, refused, type Result } from "./refusal";
import { type Route, route } from "./routing";
import { Scribe, Unsaved } from "./scribe";
import { hasSeen, markSeen } from "./seen";
import { decideEncounter, reviewEncounter } from "./staredown/encounter";
import type { Encounter } from "./staredown/state";
import type { Reading, Stored } from "./stored";

const REFEREE: User = { id: "referee", gm: true };
const BLANK = { revision: 0, seen: [], pending: [] } as const;

type Frame = Omit<Stored<unknown>, "format" | "body">;

/** One tab's time as referee, from its claim on the lease until another's. All its work goes through one queue. */
export class Term {
  readonly token: string;
  readonly #scribe: Scribe;
  readonly #publisher: Publisher;
  #queue: Promise<unknown> = Promise.resolve();
  #reviewQueued = false;
  #reviewFailed = false;
  #over = false;

  constructor(
    private readonly ports: RefereePorts,
    private readonly services: Services,
    post: Post,
  ) {
    this.token = randomId(ports.chance);
    this.#publisher = new Publisher(services, post);
    this.#scribe = new Scribe(
      ports,
      services,
      () => this.isCurrent,
      (id, order) => this.#followUp(id, order),
    );
  }

  get isCurrent(): boolean {
    return !this.#over && this.ports.lease.holder() === this.token;
  }

  end(): void {
    this.#over = true;
  }

  /** Claims the lease, and takes up whatever the last referee left undone. */
  async begin(): Promise<void> {
    await this.#enqueue(async () => {
      await this.ports.lease.claim(this.token);
      const { records } = this.services;
      const addresses = [
        ...records.encounters().map(({ id }): Address => ({ kind: "encounter", id })),
        ...records.cardsContaining('"pending":[{').map(({ id }): Address => ({ kind: "card", id })),
      ];
      for (const address of addresses) this.#scribe.unfinished.set(keyOf(address), address);
    });
    this.review();
  }

  /** Null when the command was neither saved nor refused. Its sender will try again. */
  command(sender: User, id: string, order: Order): Promise<Result | null> {
    return this.#enqueue(async () => {
      if (this.#reviewFailed) await this.#review();
      await this.#finishAll();
      const result = await this.#run(sender, id, order);
      // These can bring back someone who has since been deleted or hurt, or use up points that a card waits for.
      if (order.kind === "stepBack" || order.kind === "afresh" || "card" in order) this.review();
      return this.isCurrent ? result : null;
    });
  }

  sync(user: User, addresses: readonly Address[]): Promise<Result | null> {
    return this.#enqueue(async () => {
      await this.#finishAll();
      if (!this.isCurrent) return null;
      const encounters = this.ports.shelf.ids("encounter").map((id): Address => ({ kind: "encounter", id }));
      for (const address of [...encounters, ...addresses.filter(({ kind }) => kind === "card")]) {
        this.#publisher.resend(address, user);
      }
      return DONE;
    });
  }

  /** Catches up with changes that were not commands. Many calls in a row make one review. */
  review(): void {
    if (this.#reviewQueued) return;
    this.#reviewQueued = true;
    void this.#enqueue(() => {
      this.#reviewQueued = false;
      return this.#review();
    });
  }

  /** After keys arrive: cards that were locked may be open now. */
  republishCards(): void {
    void this.#enqueue(async () => {
      const sealed = this.isCurrent ? this.services.records.cardsContaining('"seal":{') : [];
      for (const { id } of sealed.slice(-50)) this.#publisher.publish({ kind: "card", id });
    });
  }

  #enqueue<Value>(task: () => Promise<Value>): Promise<Value | null> {
    const done = this.#queue.then(task).catch((error: unknown) => {
      if (!(error instanceof Unsaved) || error.cause) this.ports.alert("saveFailed", error);
      return null;
    });
    this.#queue = done;
    return done;
  }

  async #finishAll(): Promise<void> {
    for (const address of [...this.#scribe.unfinished.values()]) await this.#scribe.finish(address);
  }

  async #run(sender: User, id: string, order: Order): Promise<Result> {
    if (!this.isCurrent) throw new Unsaved();
    const routed = route(this.services, sender.id, id, order);
    const { address } = routed;
    const basis = this.ports.shelf.read(address);
    const record = this.services.records.at(address);
    if (record.state === "damaged" || record.state === "newer") return refused(record.state);
    const frame = record.state === "ok" ? record : BLANK;
    if (hasSeen(frame.seen, sender.id, id)) {
      this.#publisher.publish(address);
      await this.#scribe.finish(address);
      return DONE;
    }

    const context = this.#context(sender, address, frame);
    let body: Encounter | Card;
    try {
      body = await this.#decide(context, routed);
    } catch (error) {
      if (error instanceof Refused) return refused(error.refusal);
      // A fault in our own code would come back with every retry, and hold up all that the sender does next.
      this.ports.alert("saveFailed", error);
      return refused("broken");
    }
    const audience = order.kind === "test" ? { user: sender.id, visibility: order.visibility } : null;
    await this.#commit(
      context,
      address,
      basis,
      { ...frame, seen: markSeen(frame.seen, sender.id, id), body },
      audience,
    );
    return DONE;
  }

  async #decide(context: Context, { to, address, order }: Route): Promise<Encounter | Card> {
    const { records } = this.services;
    if (to === "newCard") {
      ensure(!records.shelf.ids("card").includes(address.id), "late");
      return openCard(context, address.id, order);
    }
    if (to === "card") {
      const record = records.card(address.id);
      ensure(record.state === "ok", "gone");
      const card = structuredClone(record.body);
      await decideCard(context, card, order);
      return card;
    }
    const record = records.encounter(address.id);
    const encounter = record.state === "ok" ? structuredClone(record.body) : { evading: [], staredowns: [] };
    decideEncounter(context, address.id, encounter, order);
    return encounter;
  }

  /** Saves first, then tells, then acts: a crash at any point leaves enough for the next referee to finish. */
  async #commit(
    context: Context,
    address: Address,
    basis: string | null,
    next: Omit<Stored<Encounter | Card>, "format">,
    audience: Audience | null = null,
  ): Promise<void> {
    const record = { ...next, revision: next.revision + 1, pending: [...next.pending, ...context.effects()] };
    await this.#scribe.save(address, basis, record, { rolls: context.rolls, audience });
    this.#publisher.publish(address);
    await this.#scribe.finish(address);
  }

  async #followUp(id: string, order: Order): Promise<void> {
    const result = await this.#run(REFEREE, id, order);
    // Nobody is waiting for the answer, and a staredown that fails to begin should not do so in silence.
    if (!result.ok && (order.kind === "start" || order.kind === "join")) this.ports.refused(result.refusal);
  }

  async #review(): Promise<void> {
    if (!this.isCurrent) return;
    const { records } = this.services;
    this.#reviewFailed = true;
    await this.#finishAll();
    for (const { id } of records.cardsContaining('"status":"waiting"')) {
      await this.#revise({ kind: "card", id }, records.card(id), (context, card) => reviewCard(context, card));
    }
    for (const { id } of records.encounters()) {
      const record = records.encounter(id);
      const enlisted = record.state === "ok" && !record.pending.some(({ kind }) => kind === "enlist");
      await this.#revise({ kind: "encounter", id }, record, (context, body) =>
        reviewEncounter(context, id, body, enlisted),
      );
      this.#publisher.publish({ kind: "encounter", id });
    }
    this.#reviewFailed = false;
  }

  async #revise<Body extends Encounter | Card>(
    address: Address,
    record: Reading<Body>,
    change: (context: Context, body: Body) => boolean | Promise<boolean>,
  ): Promise<void> {
    if (record.state !== "ok") return;
    const basis = this.ports.shelf.read(address);
    const context = this.#context(REFEREE, address, record);
    const body = structuredClone(record.body);
    if (await change(context, body)) await this.#commit(context, address, basis, { ...record, body });
  }

  #context(sender: User, address: Address, { revision }: Frame): Context {
    return new Context(this.services, sender, `${address.id}.${revision + 1}`, this.#scribe.outstanding());
  }
}
