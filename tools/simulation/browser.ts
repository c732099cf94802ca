import type { Alert, Missed, BrowserSlot, RefereePorts } from "../../src/referee/ports/ports";
import type { Refusal } from "../../src/referee/model/refusal";
import { Referee } from "../../src/referee/server/referee";
import { Tab } from "../../src/referee/tab";
import type { Change, Documents } from "./documents";
import type { Server } from "./server";
import { type Write, writerOver } from "./writer";
import type { User } from "../../src/referee/model/world";

const AFFECTS = { claim: "lease", saveCard: "records", saveEncounter: "records" } as const;

/** A real `Tab`, with its own copy of the documents and the wiring that Foundry's hooks give it. */
export class Browser {
  readonly tab: Tab;
  readonly documents: Documents;
  readonly alerts: { alert: Alert; cause: unknown }[] = [];
  readonly refusals: Refusal[] = [];
  /** Every emit that reached it, as JSON. */
  readonly received: string[] = [];
  #closed = false;
  /** What a frozen tab has yet to notice, in the order in which it came. */
  #backlog: (() => void)[] | null = null;
  /** The same, while it works through them. */
  #waking: (() => void)[] | null = null;
  /** Counts its connections. Whatever was on its way over an earlier one is lost. */
  #connection = 0;
  /** The writes that it made while it was cut off. Its socket sends them when it is back. */
  #unsent: (() => void)[] = [];
  readonly #lastArrival = { up: 0, down: 0 };

  constructor(
    private readonly server: Server,
    readonly user: User,
    readonly storage: { readonly keys: BrowserSlot; readonly outbox: BrowserSlot },
  ) {
    const { clock, chance } = server;
    const documents = (this.documents = server.documents.copy());
    const ports: RefereePorts = {
      ...storage,
      user,
      chance,
      world: documents.world(() => server.connectedUsers()),
      store: documents.store,
      writer: writerOver(documents, (write) => this.write(write)),
      clock: { now: () => clock.now(), after: (milliseconds, run) => this.#setTimer(milliseconds, run) },
      socket: { emit: (envelope, to) => void (this.isOnline && server.relay(user, envelope, to)) },
      claim: (id) => this.write({ kind: "claim", id, change: (all) => void (all.lease = id) }),
      fetchMissed: () => this.#fetch(),
      waitingChanged: () => {},
      alert: (alert, cause) => void this.alerts.push({ alert, cause }),
      refused: (refusal) => void this.refusals.push(refusal),
      viewChanged: () => {},
    };
    const given = server.conditions.ports(ports, this);
    this.tab = new Tab(given, (records, messenger) => new Referee(given, records, messenger));
  }

  get isOnline(): boolean {
    return this.server.browsers.has(this);
  }

  get isAwake(): boolean {
    return !this.#closed && !this.#backlog;
  }

  close(): void {
    this.#closed = true;
    this.server.disconnect(this);
  }

  /** What it misses meanwhile is never sent again. */
  disconnect(): void {
    this.#connection++;
    this.server.disconnect(this);
    this.#run(() => this.tab.disconnected());
  }

  reconnect(): void {
    if (this.#closed) return;
    this.server.connect(this);
    for (const send of this.#unsent.splice(0)) send();
    this.#run(() => void this.tab.reconnected());
  }

  freeze(): void {
    this.#backlog ??= [];
  }

  /** It handles each message and change to its end before the next, so it may act on a command that is long past. */
  thaw(): void {
    const isWaking = this.#waking !== null;
    this.#waking = [...(this.#backlog ?? []), ...(this.#waking ?? [])];
    this.#backlog = null;
    if (!isWaking) this.#wake();
  }

  #wake(): void {
    const waiting = this.#waking ?? [];
    const next = this.#backlog || this.#closed ? undefined : waiting.shift();
    if (next) {
      next();
      this.server.clock.after(0, () => this.#wake());
    } else {
      this.#backlog?.push(...waiting);
      this.#waking = null;
    }
  }

  resume(): void {
    this.#run(() => this.tab.resume());
  }

  receive(json: string, sender: User | null): void {
    if (!this.isOnline) return;
    this.received.push(json);
    this.#run(() => this.tab.receive(JSON.parse(json), sender));
  }

  learn(change: Change, affects: "world" | "lease" | "records"): void {
    this.#inOrder("down", () =>
      this.#run(() => {
        change(this.documents);
        if (affects === "lease") this.tab.resume();
        if (affects === "world") this.tab.referee?.worldChanged();
      }),
    );
  }

  #fetch(): Promise<Missed> {
    return new Promise((resolve) => {
      this.#inOrder("up", () => {
        const fetched = this.server.documents.copy();
        this.#inOrder("down", () => this.#run(() => resolve(this.documents.fetchRecords(fetched, this.user.gm))));
      });
    });
  }

  write(write: Write): Promise<void> {
    const { server } = this;
    const fate = server.conditions.beforeWrite(this, write);
    const affects = Object.entries(AFFECTS).find(([kind]) => kind === write.kind)?.[1] ?? "world";
    return new Promise((resolve, reject) => {
      const land = (connection: number): void => {
        const lands = this.user.gm && fate !== "failsBefore";
        if (lands) server.change((all) => all.byReferee(write.change), affects);
        if (lands) server.conditions.afterWrite(this, write);
        const fails = !lands || fate === "failsAfter";
        if (connection !== this.#connection) return;
        this.#inOrder("down", () => this.#run(() => (fails ? reject(new WriteFailed()) : resolve())));
      };
      // The server may take its time over a write, which then lands even if its tab has gone.
      const arrive = (): void => {
        const connection = this.#connection;
        if (typeof fate === "number") server.clock.after(fate, () => land(connection));
        else land(connection);
      };
      const send = (): void => this.#inOrder("up", arrive);
      const sendOrKeep = (): unknown => (this.isOnline ? send() : this.#unsent.push(send));
      if (this.#backlog) this.#backlog.unshift(sendOrKeep);
      else if (!this.#closed) sendOrKeep();
    });
  }

  #setTimer(milliseconds: number, run: () => void): () => void {
    let cancelled = false;
    const cancel = this.server.clock.after(milliseconds, () => this.#run(() => cancelled || run()));
    return () => {
      cancelled = true;
      cancel();
    };
  }

  #inOrder(direction: "up" | "down", arrive: () => void): void {
    const { clock, conditions } = this.server;
    if (!this.isOnline) return;
    const at = (this.#lastArrival[direction] = Math.max(this.#lastArrival[direction], clock.now() + conditions.lag()));
    const connection = this.#connection;
    clock.after(at - clock.now(), () => this.isOnline && connection === this.#connection && arrive());
  }

  #run(task: () => void): void {
    const waiting = this.#waking ?? this.#backlog;
    if (waiting) waiting.push(task);
    else if (!this.#closed) task();
  }
}

export class WriteFailed extends Error {}
