import { applyCharge } from "../model/vitals";
import type { ActorStore, RefereePorts, Writer } from "../ports/ports";
import { copyFor, isOverwritten, lateStatuses, latestCopy, type StoredActor } from "../ports/actor-copies";
import type { Effect } from "../storage/effects";
import { HostHitPoints } from "./hit-points";
import type { Lease } from "./lease";

type EffectOf<Kind extends Effect["kind"]> = Extract<Effect, { kind: Kind }>;

/** Makes the writes that effects stand for. Each is safe to repeat, and does nothing to an actor that is gone. */
export class Effects {
  readonly hostHitPoints: HostHitPoints;
  readonly #actors: ActorStore;
  readonly #writer: Writer;

  constructor(
    ports: RefereePorts,
    private readonly lease: Lease,
  ) {
    ({ actors: this.#actors, writer: this.#writer } = ports);
    this.hostHitPoints = new HostHitPoints(ports, lease);
  }

  /**
   * An `inherited` effect was left by an earlier referee, whose own write of it may still be on its way. So the actor
   * gets a copy of this term's even if there is nothing to change.
   */
  async perform(effect: Exclude<Effect, { kind: "order" }>, inherited: boolean): Promise<void> {
    if ("actor" in effect) await this.mendActor(effect.actor);
    this.lease.ensureHeld();
    switch (effect.kind) {
      case "charge":
        return this.#charge(effect, inherited);
      case "status":
        return this.#setStatus(effect, inherited);
      case "ready":
        return this.#ready(effect);
      case "enlist":
        return this.#writer.enlist(effect.combat, effect.figures, null);
      case "damage":
        return this.#writer.postDamage(effect.id, effect);
      case "hitPoints":
        return this.hostHitPoints.perform(effect);
    }
  }

  /** Takes back what a deposed referee's late write did to an actor. */
  async mendActor(uuid: string): Promise<void> {
    const actor = this.#read(uuid);
    if (!actor) return;
    const late = lateStatuses(actor).map(({ id }) => id);
    if (isOverwritten(actor)) await this.#held().saveActor(uuid, copyFor(actor, this.lease.term));
    if (late.length > 0) await this.#held().removeStatuses(uuid, late);
    await this.hostHitPoints.mend(uuid);
  }

  async #charge({ actor: uuid, charge }: EffectOf<"charge">, inherited: boolean): Promise<void> {
    const actor = this.#read(uuid);
    if (!actor) return;
    const copy = copyFor(actor, this.lease.term);
    const vitals = applyCharge(copy.vitals, charge);
    const isDone = vitals === copy.vitals && (!inherited || this.#hasOwnCopy(actor));
    if (!isDone) await this.#writer.saveActor(uuid, { ...copy, vitals });
  }

  async #ready({ actor: uuid, weapon }: EffectOf<"ready">): Promise<void> {
    const actor = this.#read(uuid);
    if (actor) await this.#writer.saveActor(uuid, { ...copyFor(actor, this.lease.term), readied: weapon });
  }

  /** A status effect is deleted by its id, which is never used again, so a late deletion needs no guard. */
  async #setStatus({ actor: uuid, status, active }: EffectOf<"status">, inherited: boolean): Promise<void> {
    const actor = this.#read(uuid);
    if (!actor) return;
    const { term } = this.lease;
    const copy = copyFor(actor, term);
    const ids = actor.statuses.filter((effect) => effect.status === status).map(({ id }) => id);
    if (!active) return ids.length > 0 ? this.#writer.removeStatuses(uuid, ids) : undefined;
    if (ids.length > 0) return inherited && !this.#hasOwnCopy(actor) ? this.#writer.saveActor(uuid, copy) : undefined;
    await this.#writer.saveActor(uuid, { ...copy, statusTerms: { ...copy.statusTerms, [status]: term } });
    await this.#held().addStatus(uuid, status, term);
  }

  /** An actor's owner can write its flags, so a copy that claims a term yet to come is none of ours. */
  #read(uuid: string): StoredActor | null {
    const actor = this.#actors.read(uuid);
    return actor && { ...actor, copies: actor.copies.filter(({ term }) => term <= this.lease.term) };
  }

  #hasOwnCopy(actor: StoredActor): boolean {
    return latestCopy(actor)?.term === this.lease.term;
  }

  #held(): Writer {
    this.lease.ensureHeld();
    return this.#writer;
  }
}
