import { hasLateWrite } from "../ports/actor-copies";
import { decodeEncounter } from "../storage/encoding";
import type { Toolkit } from "./toolkit";
import type { Address } from "../model/world";

const CARDS_ADOPTED = 5;

/** Finds what a deposed referee's late writes have done, and takes it back. */
export class Mending {
  /** Actors that have changed since they were last looked at. Null until all have been. */
  #actors: Set<string> | null = null;
  #hasAdopted = false;

  constructor(private readonly toolkit: Toolkit) {}

  actorChanged(uuid: string): void {
    this.#actors?.add(uuid);
    this.toolkit.effects.hostHitPoints.actorChanged(uuid);
  }

  /** It throws if something is left to mend, as a decision must not be made from it. */
  async mendAll(): Promise<void> {
    await this.#mendRecords();
    await this.#mendActors();
    if (!this.#hasAdopted) await this.#adoptDoubtful();
    this.#hasAdopted = true;
  }

  /**
   * A tab that has just loaded cannot tell whether a record from before the previous term landed in time. Others may be
   * setting it aside, so those that it is about to send views of are made this term's first.
   */
  async #adoptDoubtful(): Promise<void> {
    const { services, lease, recordWriter } = this.toolkit;
    const { records } = services;
    const encounters = records.runningEncounters().map(({ id }): Address => ({ kind: "encounter", id }));
    const cards = records.sealedCards().map(({ id }): Address => ({ kind: "card", id }));
    for (const address of [...encounters, ...records.unfinished(), ...cards.slice(-CARDS_ADOPTED)]) {
      if ((records.copies.read(address)?.term ?? lease.term) < lease.previous) await recordWriter.adopt(address);
    }
  }

  async #mendRecords(): Promise<void> {
    const { services, recordWriter, publisher } = this.toolkit;
    const { records } = services;
    for (const address of records.strays()) await recordWriter.withdraw(address);
    for (const address of [...records.copies.late(), ...records.superseded()]) {
      if (records.at(address).state === "gone") await this.#strikeOut(address);
      else await recordWriter.adopt(address);
      publisher.publish(address);
    }
  }

  /** A late write gave a record to a document that had none. It is ours to delete only if that write also made it. */
  async #strikeOut(address: Address): Promise<void> {
    const { services, recordWriter } = this.toolkit;
    if (!services.records.store.has(address)) return;
    const late = decodeEncounter(services.records.store.read(address)?.text ?? null);
    if (address.kind === "card" || (late.state === "ok" && late.origin)) await recordWriter.withdraw(address);
    else await recordWriter.occupy(address);
  }

  async #mendActors(): Promise<void> {
    const { ports, effects } = this.toolkit;
    const uuids = (this.#actors ??= new Set(ports.actors.withMarks(hasLateWrite)));
    for (const uuid of [...uuids]) {
      uuids.delete(uuid);
      await effects.mendActor(uuid).catch((error: unknown) => {
        uuids.add(uuid);
        throw error;
      });
    }
  }
}
