import { Messenger } from "./client/messenger";
import { Outbox } from "./client/outbox";
import { ViewCache } from "./client/view-cache";
import { Unsaved } from "./model/refusal";
import type { Missed, TabPorts } from "./ports/ports";
import type { Referee } from "./server/referee";
import { Records } from "./storage/records";

/** The host makes the referee, so that a player's browser need not load its code. */
export type MakeReferee = (records: Records, messenger: Messenger) => Referee | Promise<Referee>;

/** Wires up one browser tab's part in the game. The host tells it what happens, and draws what `views` holds. */
export class Tab {
  readonly views: ViewCache;
  readonly send: Outbox["send"];
  readonly receive: Messenger["receive"];
  readonly #messenger: Messenger;
  readonly #outbox: Outbox;

  /** Counts losses of connection, so that a fetch that a later loss overtook is not taken for the last word. */
  #losses = 0;
  #isBehind = false;
  #isStale = false;
  #referee: Referee | null = null;

  constructor(
    private readonly ports: TabPorts,
    private readonly makeReferee: MakeReferee,
  ) {
    const records = new Records(ports.store, (uuid) => ports.world.personOf(uuid));
    this.#messenger = new Messenger(ports);
    this.#outbox = new Outbox(ports, this.#messenger, records);
    this.views = new ViewCache(ports, records, this.#messenger, this.#outbox);
    this.send = this.#outbox.send.bind(this.#outbox);
    this.receive = this.#messenger.receive.bind(this.#messenger);
  }

  /** Null for a player, and until the tab has started. */
  get referee(): Referee | null {
    return this.#referee;
  }

  get hasGm(): boolean {
    return this.#messenger.connectedGms().length > 0;
  }

  /** A command of this user's is still unanswered. */
  get isWaiting(): boolean {
    return this.#outbox.isWaiting;
  }

  /** It has gone unanswered for long enough to say so. */
  get isLate(): boolean {
    return this.#outbox.isLate;
  }

  /** It has missed something that only a reload brings back, and does not referee until then. */
  get isStale(): boolean {
    return this.#isStale;
  }

  async start(): Promise<void> {
    this.#outbox.unpause();
    if (this.ports.user.gm) this.#referee = await this.makeReferee(this.views.records, this.#messenger);
    if (this.#isBehind) this.referee?.disconnected();
    else await this.referee?.takeOver();
    this.resume();
  }

  /** On a new referee, and when a GM comes or goes. */
  resume(): void {
    // Every claim is noted as it lands, since a late one may overwrite it.
    this.views.records.terms.latest();
    this.#outbox.flush();
    this.views.askAgain();
  }

  disconnected(): void {
    this.#losses++;
    this.#isBehind = true;
    this.#outbox.pause();
    this.referee?.disconnected();
  }

  /** Foundry never sends again what a browser missed, so it is fetched before this tab does anything else. */
  async reconnected(): Promise<void> {
    const losses = this.#losses;
    let cause: unknown;
    const missed = await this.ports.fetchMissed().catch((error: unknown) => void (cause = error));
    if (losses !== this.#losses) return;
    this.#isBehind = this.#isStale = false;
    this.#outbox.unpause();
    if (!missed || missed.needsReload) this.#goStale(cause);
    else await this.referee?.caughtUp((actor) => this.#ensureCurrent(missed, actor));
    this.ports.waitingChanged();
    this.resume();
  }

  /** A write that is worked out from an old state of an actor would undo what this tab has missed. */
  #ensureCurrent({ actors }: Missed, actor: string): void {
    if (!actors.includes(actor)) return;
    this.#goStale();
    throw new Unsaved();
  }

  #goStale(cause?: unknown): void {
    this.#isBehind = this.#isStale = true;
    this.referee?.disconnected();
    this.ports.alert("stale", cause);
    this.ports.waitingChanged();
  }
}
