import * as v from "valibot";
import { Address, Id, Whole } from "../model/schemas";
import type { Address as RecordAddress } from "../model/world";
import { randomId } from "../ports/chance";
import type { Command } from "../model/commands";
import { LIMITS } from "../model/limits";
import type { BrowserSlot, TabPorts } from "../ports/ports";
import type { Messenger } from "./messenger";
import { withFallback } from "./slots";
import { DONE, refused, type Result } from "../model/refusal";
import { commandId, TAB_NAME_LENGTH } from "../model/command-ids";
import type { Records } from "../storage/records";

const RETRY_MS = 2000;
/** By then another GM tab would have taken over, if there were one. */
const TRIES_BEFORE_TELLING = 4;

/** The latest change to a record that a browser had seen. A world without it has been restored from a backup. */
const LastChange = v.nullable(v.object({ address: Address, revision: Whole }));
type LastChange = v.InferOutput<typeof LastChange>;

const Kept = v.object({ id: Id, json: v.string(), term: v.string(), lastChange: LastChange });
const Saved = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(Kept)), []);

interface Pending extends v.InferOutput<typeof Kept> {
  /** Nobody clicked anything, so nobody is told of a delay. */
  readonly quiet: boolean;
  readonly answer: (result: Result) => void;
}

/** Sends commands one at a time, again and again under the same id, until each is answered. */
export class Outbox {
  readonly #tab: string;
  readonly #slot: BrowserSlot;
  #queue: Pending[];
  #count = 0;
  #tries = 0;
  #isPaused = false;
  #cancelRetry?: () => void;
  /** The record that changed last. */
  #changed: RecordAddress | undefined;

  constructor(
    private readonly ports: TabPorts,
    private readonly messenger: Messenger,
    private readonly records: Records,
  ) {
    this.#tab = randomId(ports.chance, TAB_NAME_LENGTH);
    this.#slot = withFallback(ports.outbox, () => ports.alert("outboxNotKept"));
    const answer = (result: Result): void => void (result.ok || ports.refused(result.refusal));
    this.#queue = v.parse(Saved, this.#slot.load()).map((saved) => ({ ...saved, quiet: false, answer }));
    records.store.watch((address) => void (this.#revisionAt(address) >= 0 && (this.#changed = address)));
    messenger.on("reply", ({ user, id, result }, sender) => {
      if (user !== ports.user.id) return;
      if (!sender) this.#answer(id, refused("noSenderId"));
      else if (sender.gm) this.#answer(id, result);
    });
  }

  get isWaiting(): boolean {
    return this.#queue.some(({ quiet }) => !quiet);
  }

  /** What it waits for has had to be sent again. */
  get isLate(): boolean {
    return this.isWaiting && this.#tries > 1;
  }

  /** Resolves once the referee has saved or refused the command, however long that takes. */
  send(command: Command): Promise<Result> {
    const json = JSON.stringify(command);
    if (json.length > LIMITS.commandLength) return Promise.resolve(refused("tooLarge"));
    const quiet = command.kind === "sync";
    // The same question need not wait in line twice.
    if (quiet && this.#queue.slice(1).some((pending) => pending.json === json)) return Promise.resolve(DONE);
    if (!quiet && this.messenger.connectedGms().length === 0) this.ports.alert("noGm");
    return new Promise((answer) => {
      const lastChange = quiet ? null : this.#lastChange();
      const id = commandId(this.#tab, this.#count++);
      this.#queue.push({ id, json, term: this.records.terms.latest(), lastChange, quiet, answer });
      this.#save();
      if (this.#queue.length === 1) this.flush();
    });
  }

  /** Sends the oldest command now. With no GM connected it rests, with no timer, until it is called again. */
  flush(): void {
    this.#cancelRetry?.();
    const [next] = this.#queue;
    const gms = this.messenger.connectedGms();
    if (!next || gms.length === 0 || this.#isPaused) return;
    if (++this.#tries === TRIES_BEFORE_TELLING && this.isWaiting) this.ports.alert("unanswered");
    if (this.isLate) this.ports.waitingChanged();
    this.#cancelRetry = this.ports.clock.after(RETRY_MS, () => this.flush());
    this.messenger.send(gms, { type: "command", id: next.id, json: next.json, term: next.term });
  }

  /** While the connection is down, as the server may come back with another state of the world. */
  pause(): void {
    this.#isPaused = true;
    this.#cancelRetry?.();
  }

  /** Once this browser has the world as it is now. Commands that were made in a world since rolled back are dropped. */
  unpause(): void {
    this.#isPaused = false;
    const dropped = this.#queue.filter(
      ({ lastChange: seen }) => seen && this.#revisionAt(seen.address) < seen.revision,
    );
    if (dropped.length === 0) return;
    this.#queue = this.#queue.filter((pending) => !dropped.includes(pending));
    this.#save();
    this.ports.alert("worldRestored");
    for (const { answer } of dropped) answer(refused("late"));
  }

  /** Until a record changes, the newest card stands in. Null in a world that has none. */
  #lastChange(): LastChange {
    if (!this.#changed || this.#revisionAt(this.#changed) < 0) {
      const id = this.records.store.ids("card").findLast((card) => this.#revisionAt({ kind: "card", id: card }) >= 0);
      this.#changed = id === undefined ? undefined : { kind: "card", id };
    }
    return this.#changed ? { address: this.#changed, revision: this.#revisionAt(this.#changed) } : null;
  }

  #revisionAt(address: RecordAddress): number {
    const record = this.records.at(address);
    return record.state === "ok" ? record.revision : -1;
  }

  #answer(id: string, result: Result): void {
    if (this.#queue[0]?.id !== id) return;
    const answered = this.#queue.shift();
    this.#tries = 0;
    this.#save();
    this.flush();
    answered?.answer(result);
  }

  #save(): void {
    const kept = this.#queue
      .filter(({ quiet }) => !quiet)
      .map(({ id, json, term, lastChange }) => ({ id, json, term, lastChange }));
    const text = JSON.stringify(kept);
    if (text === (this.#slot.load() ?? "[]")) return;
    this.#slot.save(text);
    this.ports.waitingChanged();
  }
}
