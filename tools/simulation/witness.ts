import assert from "node:assert/strict";
import type { Card } from "../../src/referee/model/card";
import type { Encounter } from "../../src/referee/model/staredown";
import type { Command, Order } from "../../src/referee/model/commands";
import type { Message } from "../../src/referee/client/messenger";
import { WITHDRAWN } from "../../src/referee/storage/copies";
import { Records } from "../../src/referee/storage/records";
import type { Browser } from "./browser";
import { Dice } from "./dice";
import { Secrecy } from "./secrecy";
import type { Server } from "./server";
import type { Write } from "./writer";
import type { Address, User } from "../../src/referee/model/world";

export interface Sent {
  readonly command: Command;
  saved?: Address;
  /** It is an adjustment, and the write that saved it shows that it forced a surrender. */
  broke?: boolean;
}

/** Sees every emit and every write, and notes each promise that is broken as it happens. */
export class Witness {
  readonly records: Records;
  readonly broken: unknown[] = [];
  /** By user and command id, as records list them. */
  readonly sent = new Map<string, Sent>();
  /** What saved records have told the referee to do next, such as to remove whoever a voided card brought in. */
  readonly followUps: Order[] = [];
  /** The ids of the changes to a host's hit points that were saved, and how many writes were made for them. */
  readonly hostChanges = new Set<string>();
  hostWrites = 0;
  /** By id, the Story Points that staredowns have charged for leverage, or given back. */
  readonly leveragePaid = new Map<string, { actor: string; points: number }>();
  /** A host's actors of whom a card has said that a hit's outcome is unknown. */
  readonly inDoubt = new Set<string>();
  /** Actors on whom a status was set or cleared by a referee who had been deposed by the time that it landed. */
  readonly markedLate = new Set<string>();
  readonly #terms = new WeakMap<Write, string | undefined>();
  readonly secrecy: Secrecy;
  readonly #dice: Dice;
  /** The command that each user's tab is waiting on. */
  readonly #latest = new Map<string, string>();

  constructor(server: Server, users: readonly User[]) {
    this.records = new Records(server.documents.store);
    this.secrecy = new Secrecy((id) => users.some((user) => user.id === id && user.gm));
    this.#dice = new Dice(this.records);
  }

  emitted(from: Browser, { message }: { message: Message }, recipients: readonly string[]): void {
    this.#check(() => {
      this.secrecy.emitted(message, recipients);
      if (message.type === "command") this.#commanded(`${from.user.id}.${message.id}`, message.json);
      if (message.type === "reply") this.#answered(from, message);
      if (message.type === "view") this.#dice.shown(message);
    });
  }

  writing(from: Browser, write: Write): void {
    const { kind } = write;
    this.#check(() => assert(!from.tab.isStale, "A tab that needs a reload made a write."));
    this.#terms.set(write, from.tab.referee?.term);
    if (kind === "hitPoints") this.hostWrites++;
    const holdsLease = kind === "claim" || from.tab.referee?.isReferee;
    this.#check(() => assert(holdsLease, "A tab that knew it was deposed made a write."));
  }

  landed(write: Write): void {
    const { kind, id } = write;
    const isLate = this.#terms.get(write) !== this.records.terms.latest();
    if (kind === "setStatus" && isLate) this.markedLate.add(id);
    if (kind !== "saveCard" && kind !== "saveEncounter") return;
    const address: Address = { kind: kind === "saveCard" ? "card" : "encounter", id };
    this.#check(() => {
      // A write that does not count still reaches every browser.
      this.secrecy.stored(address, this.records.store.read(address)?.text ?? "");
      const record = this.records.at(address);
      // Striking a record out carries out no command, even when it lands late and is set aside.
      if (record.state === "gone" || this.records.store.read(address)?.text === WITHDRAWN) return;
      assert(record.state === "ok", "The referee wrote a record that cannot be read.");
      for (const effect of record.pending) if (effect.kind === "order") this.followUps.push(effect.order);
      for (const effect of record.pending) if (effect.kind === "hitPoints") this.hostChanges.add(effect.id);
      for (const effect of address.kind === "encounter" ? record.pending : []) {
        if (effect.kind !== "charge") continue;
        this.leveragePaid.set(effect.charge.id, { actor: effect.actor, points: -effect.charge.storyPoints });
      }
      for (const { state, victim } of ("parts" in record.body && record.body.hostHits) || []) {
        if ("unknown" in state && state.unknown) this.inDoubt.add(victim.actor);
      }
      // A deposed referee's second document for one command is known for that as it lands. The audit sees that it goes.
      if (this.records.duplicates().some((duplicate) => duplicate.id === id)) return;
      // A write can carry more than its own command: a late one that a new referee has taken as made.
      const carried = record.seen.flatMap((mark) => this.sent.get(mark) ?? []);
      const fresh = carried.filter(({ saved }) => saved === undefined).map(({ command }) => command);
      for (const sent of carried) {
        if (this.#stands(sent)) assert.deepEqual(sent.saved, address, "A command was carried out on two records.");
        sent.broke ??= hasBroken(sent.command, record.body);
        sent.saved = address;
      }
      const takesBack = fresh.find(({ kind }) => kind === "stepBack" || kind === "afresh");
      this.#dice.stored(id, record.body, takesBack ?? fresh.at(-1) ?? null);
    });
  }

  #commanded(mark: string, json: string): void {
    if (!this.sent.has(mark)) this.sent.set(mark, { command: JSON.parse(json) });
    this.#latest.set(tabOf(mark), mark);
  }

  #answered(from: Browser, { user, id, result }: Extract<Message, { type: "reply" }>): void {
    const mark = `${user}.${id}`;
    const sent = this.sent.get(mark);
    if (!result.ok && result.refusal === "broken") throw from.alerts.at(-1)?.cause;
    if (!sent || sent.command.kind === "sync" || this.#latest.get(tabOf(mark)) !== mark) return;
    const what = `${sent.command.kind} ${mark}`;
    if (result.ok) assert(sent.saved, `A command was acknowledged before it was saved: ${what}`);
    else if (from.tab.referee?.term === this.records.terms.latest()) {
      assert(
        !this.#stands(sent),
        `A command that had been saved was carried out again, and refused as ${result.refusal}: ${what}`,
      );
    }
  }

  /** A Combat that the GM deletes takes the memory of its commands with it, along with what they did. */
  #stands({ saved }: Sent): boolean {
    return saved !== undefined && this.records.at(saved).state === "ok";
  }

  /** An error thrown from here would land in the referee, which might swallow it. */
  #check(check: () => void): void {
    try {
      check();
    } catch (error) {
      this.broken.push(error);
    }
  }
}

function hasBroken(command: Command, body: Encounter | Card): boolean {
  if (command.kind !== "adjust" || "parts" in body) return false;
  const staredown = body.staredowns.find(({ id }) => id === command.staredown);
  return staredown?.participants.find(({ id }) => id === command.who)?.out?.how === "broken";
}

function tabOf(mark: string): string {
  return mark.slice(0, -6);
}
