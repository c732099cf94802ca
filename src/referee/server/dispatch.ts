import { hasSeen, markSeen } from "../model/command-ids";
import type { Order, Sync } from "../model/commands";
import { DONE, Refused, refused, type Result, Unsaved } from "../model/refusal";
import { maySend } from "../model/senders";
import { documentId } from "../storage/terms";
import { Committer, REFEREE } from "./commit";
import { Context } from "../handling/context";
import { candidatesFor, route } from "./route";
import type { Toolkit } from "./toolkit";
import { Upkeep } from "./upkeep";
import type { User } from "../model/world";

const BLANK = { revision: 0, seen: [], pending: [], inherited: undefined } as const;
const INHERITED_KEPT = 16;

export interface Errand {
  readonly id: string;
  /** It is older than this term, so an earlier referee may have obeyed it in a write that has yet to land. */
  readonly isInherited: boolean;
}

/** Takes each command in its turn to the handler that decides it, and has the decision committed. */
export class Dispatcher {
  readonly upkeep: Upkeep;
  readonly #committer: Committer;

  constructor(readonly toolkit: Toolkit) {
    this.#committer = new Committer(toolkit, (id, order, inherited) => this.#followUp(id, order, inherited));
    this.upkeep = new Upkeep(toolkit, this.#committer);
  }

  /** Null when the command was neither saved nor refused. */
  async dispatch(sender: User, errand: Errand, order: Order | Sync): Promise<Result | null> {
    const { queue, lease, publisher } = this.toolkit;
    this.upkeep.catchUp();
    const result = await queue.run(async () => {
      await this.upkeep.reconcile();
      if (order.kind !== "sync") return this.#carryOut(sender, errand, order, documentId(errand.id, lease.term));
      publisher.resend(sender, order.addresses);
      return DONE;
    });
    // These can bring back someone who has since been deleted or hurt, or settle what a card waits for.
    if (["stepBack", "afresh", "evade", "engage"].includes(order.kind) || "card" in order) this.upkeep.review();
    return result;
  }

  /** If the order needs a new document, that takes `newId`. */
  async #carryOut(sender: User, errand: Errand, order: Order, newId: string): Promise<Result> {
    const { ports, services, recordWriter, publisher } = this.toolkit;
    const { id, isInherited } = errand;
    // An earlier referee may have chosen another of these, and its write must not count beside this one.
    const candidates = isInherited ? candidatesFor(services, order) : [];
    for (const candidate of candidates) await recordWriter.fenceEvenIfBlank(candidate);
    const { address, decide, audience: readers = null } = route(services, sender.id, id, order, newId);
    const record = services.records.at(address);
    if (record.state === "damaged" || record.state === "newer") return refused(record.state);
    const before =
      record.state === "ok" ? record : { ...BLANK, origin: services.records.store.has(address) ? undefined : id };
    if (hasSeen(before.seen, sender.id, id)) {
      await recordWriter.fence(address);
      publisher.publish(address);
      return DONE;
    }
    // This comes after the check for a repeat, as a GM may have been made a player since the first try.
    if (!maySend(sender, order)) return refused("gmOnly");
    // If the earlier referee made a new document instead, this note is what gives that one away.
    const isNoted = candidates.some((candidate) => candidate.id === address.id);
    const inherited = isNoted ? [...(before.inherited ?? []), id].slice(-INHERITED_KEPT) : before.inherited;
    const frame = { ...before, seen: markSeen(before.seen, sender.id, id), inherited };
    const audience =
      "visibility" in order && order.visibility ? { user: sender.id, visibility: order.visibility } : readers;
    try {
      const context = new Context(services, sender, address, before.revision + 1);
      const body = await decide(context);
      await this.#committer.commit(context, { frame, body, audience });
      return DONE;
    } catch (error) {
      if (error instanceof Unsaved) throw error;
      // An earlier referee may have obeyed this very command, in a write that has yet to land.
      await recordWriter.fence(address);
      if (error instanceof Refused) return refused(error.refusal);
      // A fault in our own code would come back with every retry, and hold up all that the sender does next.
      ports.alert("saveFailed", error);
      return refused("broken");
    }
  }

  async #followUp(id: string, order: Order, isInherited: boolean): Promise<void> {
    const { ports, lease } = this.toolkit;
    const result = await this.#carryOut(
      REFEREE,
      { id, isInherited },
      order,
      isInherited ? documentId(id, lease.term) : id,
    );
    // Nobody is waiting for the answer, and a staredown that fails to begin should not do so in silence.
    if (!result.ok && (order.kind === "start" || order.kind === "join")) ports.refused(result.refusal);
  }
}
