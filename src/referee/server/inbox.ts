import * as v from "valibot";
import type { MessageOf, Messenger } from "../client/messenger";
import { Command } from "../model/commands";
import { LIMITS } from "../model/limits";
import { refused, type Result } from "../model/refusal";
import type { Clock } from "../ports/ports";
import { keepLatest } from "../client/recent";
import type { Dispatcher, Errand } from "./dispatch";
import type { User } from "../model/world";

const ANSWERS_KEPT = 200;

const Sent = v.pipe(v.string(), v.maxLength(LIMITS.commandLength), v.parseJson(), Command);

function isOverLimit({ type, issues }: v.BaseIssue<unknown>): boolean {
  return type.startsWith("max_") || (issues?.some(isOverLimit) ?? false);
}

/** Where commands come in and answers go out. What breaks a limit or a schema is refused before it joins the queue. */
export class Inbox {
  /** So that a retry is refused just as the first try was. Null while a command is being carried out. */
  readonly #answers = new Map<string, Result | null>();
  readonly #rates = new Map<string, { since: number; count: number }>();

  constructor(
    private readonly clock: Clock,
    private readonly messenger: Messenger,
    readonly dispatcher: Dispatcher,
  ) {}

  async serve({ id, json, term }: MessageOf<"command">, sender: User): Promise<void> {
    const { lease } = this.dispatcher.toolkit;
    // The sender has heard of a takeover before this tab has.
    if (term > lease.term) return;
    const result = await this.#answer(sender, { id, isInherited: term < lease.term }, json);
    if (!result) return;
    // The other GMs' tabs hear the answer too, and so know that they need not take over.
    this.messenger.send([sender.id, ...this.messenger.connectedGms()], { type: "reply", user: sender.id, id, result });
  }

  /** Null when there is no answer yet. The sender will try again. */
  async #answer(sender: User, errand: Errand, json: string): Promise<Result | null> {
    const key = `${sender.id}.${errand.id}`;
    const known = this.#answers.get(key);
    if (known !== undefined) return known;
    keepLatest(this.#answers.set(key, null), ANSWERS_KEPT);
    const result = await this.#admit(sender, errand, json);
    if (result) this.#answers.set(key, result);
    else this.#answers.delete(key);
    return result;
  }

  async #admit(sender: User, errand: Errand, json: string): Promise<Result | null> {
    if (this.#isTooFast(sender.id)) return refused("tooFast");
    const parsed = v.safeParse(Sent, json, { abortEarly: true });
    if (!parsed.success) return refused(parsed.issues.some(isOverLimit) ? "tooLarge" : "malformed");
    return this.dispatcher.dispatch(sender, errand, parsed.output);
  }

  #isTooFast(user: string): boolean {
    const now = this.clock.now();
    const last = this.#rates.get(user);
    const rate = last && now - last.since < 1000 ? last : { since: now, count: 0 };
    this.#rates.set(user, rate);
    return ++rate.count > LIMITS.commandsPerSecond;
  }
}
