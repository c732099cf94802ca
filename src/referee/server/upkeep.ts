import { followsTheWorld, reviewCard, reviewOpenCard } from "../exchange/handle";
import { reviewEncounter } from "../staredown/handle";
import type { Committer } from "./commit";
import { fenceOlderRecords, reconcile } from "./reconcile";
import type { Toolkit } from "./toolkit";

/** The referee's work that nobody asked for: migration, late writes, effects left undone, and changes to the world. */
export class Upkeep {
  #hasFenced = false;
  #needsReview = true;
  #isQueued = false;
  #migration?: Promise<void>;

  constructor(
    private readonly toolkit: Toolkit,
    private readonly committer: Committer,
  ) {}

  /** Comes before anything is decided or shown. */
  async reconcile(): Promise<void> {
    await reconcile(this.toolkit);
    if (!this.#hasFenced) await fenceOlderRecords(this.toolkit);
    this.#hasFenced = true;
  }

  /** What fails here is tried again before the next command. Many calls in a row do the work once. */
  catchUp(): void {
    const { ports, queue, lease } = this.toolkit;
    if (this.#isQueued || !lease.isHeld) return;
    this.#isQueued = true;
    void queue.run(async () => {
      this.#isQueued = false;
      await (this.#migration ??= ports.migrate?.(() => lease.isHeld));
      await this.reconcile();
      await this.committer.finishAll();
      if (!this.#needsReview) return;
      this.#needsReview = false;
      await this.#reviewAll().catch((error: unknown) => {
        this.#needsReview = true;
        throw error;
      });
    });
  }

  review(): void {
    this.#needsReview = true;
    this.catchUp();
  }

  /** Seals whose key was missing may open now. */
  keysAdded(): void {
    const { services, queue, publisher } = this.toolkit;
    publisher.forgetOpened();
    this.review();
    void queue.run(async () => {
      await this.reconcile();
      for (const { id } of services.records.encounters()) publisher.publish({ kind: "encounter", id });
      for (const { id } of services.records.sealedCards()) publisher.publish({ kind: "card", id });
    });
  }

  /** Closes windows that wait for nobody, and brings staredowns into line with the world. */
  async #reviewAll(): Promise<void> {
    const { records } = this.toolkit.services;
    for (const { id } of records.openCards().filter(({ body }) => followsTheWorld(body))) {
      await this.committer.revise({ kind: "card", id }, records.card(id), reviewOpenCard);
    }
    for (const { id } of records.waitingCards()) {
      await this.committer.revise({ kind: "card", id }, records.card(id), reviewCard);
    }
    for (const { id } of records.runningEncounters()) {
      const record = records.encounter(id);
      await this.committer.revise({ kind: "encounter", id }, record, (context, encounter) =>
        reviewEncounter(context, id, encounter),
      );
      // Who owns whom may have changed though the record has not.
      this.toolkit.publisher.publish({ kind: "encounter", id });
    }
  }
}
