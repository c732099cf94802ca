import type { Messenger } from "../client/messenger";
import { withFallback } from "../client/slots";
import { refused } from "../model/refusal";
import type { RefereePorts } from "../ports/ports";
import { Keyring } from "../secrets/keyring";
import { Vault } from "../secrets/vault";
import type { Records } from "../storage/records";
import type { Services } from "../handling/context";
import { Dispatcher } from "./dispatch";
import { Inbox } from "./inbox";
import type { Lease } from "./lease";
import { Standby } from "./standby";
import { Toolkit } from "./toolkit";
import type { Upkeep } from "./upkeep";

/** Runs in every GM tab. It referees while it holds the lease, and otherwise stands by to take over. */
export class Referee {
  readonly keyring: Keyring;
  readonly #services: Services;
  /** It lasts for one term, so that nothing is carried over from a time when another tab refereed. */
  #inbox?: Inbox;
  #claiming: Lease | null = null;
  /** From a loss of connection until this tab has fetched what it missed. */
  #isBehind = false;
  #ensureCurrent: Toolkit["ensureCurrent"] = () => {};

  constructor(
    private readonly ports: RefereePorts,
    records: Records,
    private readonly messenger: Messenger,
  ) {
    const { world, chance } = ports;
    const keys = withFallback(ports.keys, () => ports.alert("keysNotKept"));
    this.keyring = new Keyring(keys, chance, () => this.#keysAdded());
    this.#services = { world, chance, records, vault: new Vault(this.keyring, chance) };
    const standby = new Standby(ports, records.terms, () => {
      if (!this.#isBehind && !this.#claiming && ports.user.gm) void this.takeOver();
    });
    messenger.on("command", (command, sender) => {
      if (!sender) this.#refuseUnsigned(command.id);
      else if (this.isReferee) void this.#inbox?.serve(command, sender);
      else standby.heard(sender.id, command.id);
    });
    messenger.on("reply", ({ user, id, result }, sender) => {
      if (!sender?.gm) return;
      standby.answered(user, id);
      // A command that was refused for want of a key is the moment to ask for it again.
      if (this.isReferee && !result.ok && result.refusal === "locked") this.shareKeys();
    });
    messenger.on("keys", ({ keys: theirs, answer }, sender) => {
      if (!sender?.gm) return;
      this.keyring.add(theirs);
      const ours = this.keyring.all();
      const lacksSome = ours.some((key) => !theirs.includes(key));
      if (lacksSome && !answer) messenger.send([sender.id], { type: "keys", keys: ours, answer: true });
    });
    messenger.on("misdelivered", () => ports.alert("misdelivered"));
    ports.store.watch(() => {
      if (this.isReferee && records.hasLateWrites()) this.#upkeep?.catchUp();
    });
  }

  get isReferee(): boolean {
    return this.#lease?.isHeld ?? false;
  }

  /** The term of this tab's latest claim. */
  get term(): string | undefined {
    return this.#lease?.term;
  }

  /** Claims the lease, and takes up whatever the last referee left undone. Its documents must be up to date. */
  async takeOver(): Promise<void> {
    this.#lease?.release();
    const toolkit = new Toolkit(this.ports, this.#services, this.messenger, this.#ensureCurrent);
    const dispatcher = new Dispatcher(toolkit);
    this.#inbox = new Inbox(this.ports.clock, this.messenger, dispatcher);
    this.shareKeys();
    this.#claiming = toolkit.lease;
    await toolkit.lease.claim();
    if (this.#claiming === toolkit.lease) this.#claiming = null;
    dispatcher.upkeep.catchUp();
  }

  /** A write that was on its way may never be answered, so the term ends here. */
  disconnected(): void {
    this.#isBehind = true;
    this.#claiming = null;
    this.#lease?.release();
  }

  /** This tab's records are up to date again. It carries on if nobody took over meanwhile. */
  async caughtUp(ensureCurrent: Toolkit["ensureCurrent"]): Promise<void> {
    this.#ensureCurrent = ensureCurrent;
    this.#isBehind = false;
    if (this.ports.user.gm && this.#lease?.isUnchallenged) await this.takeOver();
    else this.shareKeys();
  }

  /** An actor, token or combatant changed outside a command. */
  worldChanged(): void {
    this.#upkeep?.review();
  }

  /** Offers this browser's keys to the other GMs, so that any of them can take over, and asks for theirs. */
  shareKeys(): void {
    this.messenger.send(this.messenger.connectedGms(), { type: "keys", keys: this.keyring.all(), answer: false });
  }

  get #lease(): Lease | undefined {
    return this.#inbox?.dispatcher.toolkit.lease;
  }

  get #upkeep(): Upkeep | undefined {
    return this.#inbox?.dispatcher.upkeep;
  }

  /** The server did not say who sent the command, so nobody can be trusted and there is no telling whom to answer. */
  #refuseUnsigned(id: string): void {
    this.ports.alert("noSenderId");
    for (const { id: user } of this.ports.world.connectedUsers()) {
      this.messenger.send([user], { type: "reply", user, id, result: refused("noSenderId") });
    }
  }

  #keysAdded(): void {
    this.shareKeys();
    this.ports.keysAdded?.(this.keyring.names());
    this.#upkeep?.keysAdded();
  }
}
