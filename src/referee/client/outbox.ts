import * as v from "valibot";
import { Id } from "../model/schemas";
import { randomId } from "../ports/chance";
import type { Command } from "../model/commands";
import { LIMITS } from "../model/limits";
import type { BrowserSlot, TabPorts } from "../ports/ports";
import { Landmark, type Landmarks } from "./landmark";
import type { Messenger } from "./messenger";
import { withFallback } from "./slots";
import { DONE, refused, type Result } from "../model/refusal";
import { commandId, TAB_NAME_LENGTH } from "../model/command-ids";
import type { Terms } from "../storage/terms";

const RETRY_MS = 2000;
/** By then another GM tab would have taken over, if there were one. */
const TRIES_BEFORE_TELLING = 4;

const Kept = v.object({
  id: Id,
  json: v.string(),
  term: v.optional(v.string()),
  landmark: v.optional(v.nullable(Landmark), null),
});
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

  constructor(
    private readonly ports: TabPorts,
    private readonly messenger: Messenger,
    private readonly landmarks: Landmarks,
    private readonly terms: Terms,
  ) {
    this.#tab = randomId(ports.chance, TAB_NAME_LENGTH);
    this.#slot = withFallback(ports.outbox, () => ports.alert("outboxNotKept"));
    const answer = (result: Result): void => void (result.ok || ports.refused(result.refusal));
    this.#queue = v.parse(Saved, this.#slot.load()).map((saved) => ({ ...saved, quiet: false, answer }));
    messenger.on("reply", ({ user, id, result }, sender) => {
      if (user !== ports.user.id) return;
      if (!sender) this.#answer(id, refused("noSenderId"));
      else if (sender.gm) this.#answer(id, result);
    });
  }

  get isWaiting(): boolean {
    return this.#queue.some(({ quiet }) => !quiet);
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
      const landmark = quiet ? null : this.landmarks.latest();
      const id = commandId(this.#tab, this.#count++);
      this.#queue.push({ id, json, term: this.terms.latest(), landmark, quiet, answer });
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
    const dropped = this.#queue.filter(({ landmark }) => this.landmarks.isMissing(landmark));
    if (dropped.length === 0) return;
    this.#queue = this.#queue.filter((pending) => !dropped.includes(pending));
    this.#save();
    this.ports.alert("worldRestored");
    for (const { answer } of dropped) answer(refused("late"));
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
      .map(({ id, json, term, landmark }) => ({ id, json, term, landmark }));
    const text = JSON.stringify(kept);
    if (text === (this.#slot.load() ?? "[]")) return;
    this.#slot.save(text);
    this.ports.waitingChanged();
  }
}
