import type { Services } from "./context";
import type { Address, User } from "./ports";
import type { Post } from "./post";
import { keyOf } from "./records";
import { hasPrivateView, openSeals, ownersIn, viewFor } from "./view";

/** Sends each user their own view of a record, and nobody else's. */
export class Publisher {
  /** What each user was last sent of each encounter, so that a review that changes nothing sends nothing. */
  readonly #sent = new Map<string, string>();

  constructor(
    private readonly services: Services,
    private readonly post: Post,
  ) {}

  /** To everyone whose view has changed. */
  publish(address: Address): void {
    this.#send(address, this.services.world.connectedUsers(), false);
  }

  /** To one user who asked, with the public record in case they missed it. */
  resend(address: Address, user: User): void {
    this.#send(address, [user], true);
  }

  #send(address: Address, users: readonly User[], asked: boolean): void {
    const { records, vault, world } = this.services;
    const record = records.at(address);
    if (record.state !== "ok") return;
    const owners = ownersIn(world);
    const opened = openSeals(address, record.body, vault);
    const isEncounter = address.kind === "encounter";
    const text = asked && isEncounter ? (records.shelf.read(address) ?? undefined) : undefined;

    for (const user of users) {
      const view = hasPrivateView(user, record.body, owners) ? viewFor(user, opened, owners) : null;
      const key = `${keyOf(address)}.${user.id}`;
      const content = view ? JSON.stringify([record.revision, view]) : "";
      if (!asked && content === (this.#sent.get(key) ?? "")) continue;
      if (isEncounter) this.#sent.set(key, content);
      this.post.send([user.id], { type: "view", address, revision: record.revision, view, text });
    }
  }
}
