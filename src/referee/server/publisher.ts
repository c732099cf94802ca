import type { Services } from "../handling/context";
import type { Messenger } from "../client/messenger";
import { addressKey } from "../storage/copies";
import { hasPrivateView, type Opened, openSeals, ownersIn, viewFor } from "../secrets/view";
import type { Address, User } from "../model/world";

/** The views of older encounters are sent when a card that shows them is drawn. */
const ENDED_RESENT = 3;

/** Sends each user their own view of a record, and nobody else's. */
export class Publisher {
  /** What each user was last sent of each encounter, so that a review that changes nothing sends nothing. */
  readonly #sent = new Map<string, string>();
  readonly #counts = new Map<string, number>();
  /** By the body of a record, so that each revision is decrypted once. */
  #opened = new WeakMap<object, Opened>();

  constructor(
    private readonly services: Services,
    private readonly messenger: Messenger,
    private readonly term: string,
  ) {}

  /** To everyone whose view has changed. */
  publish(address: Address): void {
    this.#send(address, this.services.world.connectedUsers(), false);
  }

  /** To one user who asked: the encounters in play, and the records at `addresses`. */
  resend(user: User, addresses: readonly Address[]): void {
    const { records } = this.services;
    const running = records.runningEncounters().map(({ id }) => id);
    for (const id of new Set([...running, ...records.store.ids("encounter").slice(-ENDED_RESENT)])) {
      this.#send({ kind: "encounter", id }, [user], true);
    }
    for (const address of addresses) this.#send(address, [user], true);
  }

  forgetOpened(): void {
    this.#opened = new WeakMap();
  }

  #send(address: Address, users: readonly User[], asked: boolean): void {
    const { records, vault, world } = this.services;
    const record = records.at(address);
    if (record.state !== "ok") return;
    const owners = ownersIn(world);
    const opened = this.#opened.get(record.body) ?? openSeals(address, record.body, vault);
    this.#opened.set(record.body, opened);
    const isEncounter = address.kind === "encounter";

    for (const user of users) {
      const view = hasPrivateView(user, record.body, owners) ? viewFor(user, opened, owners) : null;
      const key = `${addressKey(address)}.${user.id}`;
      const content = view ? JSON.stringify([record.revision, view]) : "";
      if (!asked && content === (this.#sent.get(key) ?? "")) continue;
      if (isEncounter) this.#sent.set(key, content);
      const count = (this.#counts.get(user.id) ?? 0) + 1;
      this.#counts.set(user.id, count);
      const sequence = this.term + String(count).padStart(9, "0");
      this.messenger.send([user.id], { type: "view", address, revision: record.revision, sequence, view });
    }
  }
}
