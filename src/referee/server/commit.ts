import type { Audience, Card } from "../model/card";
import type { Order } from "../model/commands";
import type { Encounter } from "../model/staredown";
import type { HitPointEffect, Pools } from "../model/host-hits";
import { addressKey } from "../storage/copies";
import type { Effect } from "../storage/effects";
import type { Decoded, Stored } from "../storage/encoding";
import { Context } from "../handling/context";
import type { Toolkit } from "./toolkit";
import type { Address, User } from "../model/world";

/** The sender of what the referee does unasked. */
export const REFEREE: User = { id: "referee", gm: true };

/** What has been decided for one record. Its dice and effects are in the context. */
interface Decision {
  /** What the record holds besides its body. */
  readonly frame: Omit<Stored<unknown>, "body">;
  readonly body: Encounter | Card;
  readonly audience?: Audience | null;
}

/** Makes a decision last. It saves first, then sends views, then does the effects, so a crash loses nothing. */
export class Committer {
  /** Records whose effects are being done. A follow-up can lead back to one. */
  readonly #finishing = new Set<string>();
  /** The ids of the effects that were decided in this term and are still to be tried. No other referee has begun them. */
  readonly #untried = new Set<string>();

  constructor(
    private readonly toolkit: Toolkit,
    private readonly followUp: (id: string, order: Order, inherited: boolean) => Promise<void>,
  ) {}

  async commit(context: Context, { frame, body, audience = null }: Decision): Promise<void> {
    const { recordWriter, publisher } = this.toolkit;
    const { address, basis, revision } = context;
    for (const effect of context.effects()) this.#ensureCurrent(effect);
    const effects = await this.#withCombatsMade(context.effects(), frame.origin ?? address.id);
    for (const effect of effects) if ("id" in effect) this.#untried.add(effect.id);
    const record = { ...frame, revision, pending: [...frame.pending, ...effects], body };
    await recordWriter.save(address, basis, record, { rolls: context.rolls, audience });
    publisher.publish(address);
    await this.#finish(address);
  }

  /** A change that no command asked for. `change` edits a copy of the body, and says whether it did anything. */
  async revise<Body extends Encounter | Card>(
    address: Address,
    record: Decoded<Body>,
    change: (context: Context, body: Body) => boolean | Promise<boolean>,
  ): Promise<void> {
    if (record.state !== "ok") return;
    const body = structuredClone(record.body);
    const context = new Context(this.toolkit.services, REFEREE, address, record.revision + 1);
    if (await change(context, body)) await this.commit(context, { frame: record, body });
  }

  async finishAll(): Promise<void> {
    for (const address of this.toolkit.services.records.unfinished()) await this.#finish(address);
  }

  /** A new Combat is made before the save, so that no other referee is ever left to create one under the same id. */
  async #withCombatsMade(effects: readonly Effect[], origin: string): Promise<Effect[]> {
    const creates = effects.filter((effect) => effect.kind === "enlist").filter(({ create }) => create);
    for (const { combat, figures } of creates) await this.toolkit.recordWriter.createCombat(combat, figures, origin);
    return effects.filter((effect) => effect.kind !== "enlist" || !effect.create);
  }

  /** Does a record's effects in order, then notes them as done. What fails stays pending for the next try. */
  async #finish(address: Address): Promise<void> {
    const { ports, services, lease, recordWriter } = this.toolkit;
    const { records } = services;
    const key = addressKey(address);
    const record = records.at(address);
    if (record.state !== "ok" || record.pending.length === 0 || this.#finishing.has(key)) return;
    this.#finishing.add(key);
    try {
      await recordWriter.fence(address);
      for (const effect of record.pending) await this.#perform(effect);
      const now = records.at(address);
      if (now.state === "ok") {
        // The revision stays, as nothing that anyone sees has changed.
        const pending = now.pending.slice(record.pending.length);
        await recordWriter.save(address, records.textOf(address), { ...now, pending });
      }
    } catch (error) {
      if (lease.isHeld) ports.alert("effectFailed", error);
      return;
    } finally {
      this.#finishing.delete(key);
    }
    // A follow-up may have given it more to do.
    await this.#finish(address);
  }

  /** Nothing is done to an actor that is gone. */
  async #perform(effect: Effect): Promise<void> {
    const { lease, ports } = this.toolkit;
    const { writer, world } = ports;
    lease.ensureHeld();
    this.#ensureCurrent(effect);
    const isUntried = "id" in effect && this.#untried.delete(effect.id);
    switch (effect.kind) {
      case "order":
        return this.followUp(effect.id, effect.order, !isUntried);
      case "charge":
        if (world.figure(effect.actor)?.stats?.vitals.ledger.includes(effect.charge.id)) return;
        return writer.addEntry(effect.actor, { charge: effect.charge });
      case "ready":
        return writer.addEntry(effect.actor, { set: { readied: effect.weapon } });
      case "status":
        return writer.setStatus(effect.actor, effect.status, effect.active);
      case "enlist":
        return writer.enlist(effect.combat, effect.figures, null);
      case "damage":
        return writer.postDamage(effect.id, effect);
      case "hitPoints": {
        // A host is never asked twice. If it may have been asked already, the card is told that nobody knows the outcome.
        const pools = isUntried ? await this.#askHost(effect) : null;
        return this.followUp(effect.id, { kind: "hitOutcome", ...effect.on, pools }, false);
      }
    }
  }

  /** A status is simply set, whatever its actor was. */
  #ensureCurrent(effect: Effect): void {
    if ("actor" in effect && effect.kind !== "status") this.toolkit.ensureCurrent(effect.actor);
  }

  /** Null if there is no telling what the host did. */
  async #askHost({ actor, changes, shot, lifts = [] }: HitPointEffect): Promise<Pools | null> {
    const { lease, ports } = this.toolkit;
    const hitPoints = ports.writer.hitPoints(actor);
    if (!hitPoints) return null;
    const [before, suffered] = [[...hitPoints.left()], hitPoints.conditions()];
    try {
      for (const [pool, by] of changes.entries()) {
        lease.ensureHeld();
        if (by !== 0 && (await hitPoints.change(pool, by, shot)) === "unknown") return null;
      }
      if (lifts.length > 0 && lease.isHeld) await hitPoints.lift(lifts);
    } catch (error) {
      if (lease.isHeld) ports.alert("hostFailed", error);
      return null;
    }
    const caused = hitPoints.conditions().filter((condition) => !suffered.includes(condition));
    return { before, after: [...hitPoints.left()], caused };
  }
}
