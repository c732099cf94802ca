import type { Outbox } from "./outbox";
import type { Address, Shelf, TabPorts } from "./ports";
import type { Message } from "./post";
import { keyOf, Records } from "./records";
import type { OwnView } from "./staredown/own-view";
import type { Staredown } from "./staredown/state";
import { decodeEncounter } from "./stored";
import { hasPrivateView, ownersIn, type PrivateView } from "./view";

/** A view normally arrives just after its record, so wait a moment before asking for it. */
const PATIENCE_MS = 800;

/** What this browser knows: the public records, and the private views that the referee has sent it. */
export class Views {
  readonly records: Records;
  readonly #views = new Map<string, { revision: number; view: PrivateView | null }>();
  /** Encounters that were newer than this browser's own copy, which is kept as `replaces`. */
  readonly #newer = new Map<string, { text: string; replaces: string | null }>();
  readonly #wanted = new Map<string, { address: Address; revision: number }>();
  #asking = false;

  constructor(
    private readonly ports: TabPorts,
    private readonly outbox: Outbox,
  ) {
    const shelf: Shelf = {
      ids: (kind) => ports.shelf.ids(kind),
      read: (address) => {
        const text = ports.shelf.read(address);
        const newer = address.kind === "encounter" ? this.#newer.get(address.id) : undefined;
        return newer && text !== null && newer.replaces === text ? newer.text : text;
      },
    };
    this.records = new Records(shelf);
  }

  /** The latest view of a record, which may be a moment behind it. One that stays behind is asked for. */
  privateView(address: Address): PrivateView | null {
    const record = this.records.at(address);
    if (record.state !== "ok" || !hasPrivateView(this.ports.user, record.body, ownersIn(this.ports.world))) return null;
    const held = this.#views.get(keyOf(address));
    if (!held?.view || held.revision < record.revision) this.#want(address, record.revision);
    return held?.view ?? null;
  }

  /** What this user knows of a staredown's participants, by id, and whether its key is missing. */
  ofStaredown(combat: string, staredown: Staredown): { locked: boolean; own: Readonly<Record<string, OwnView>> } {
    const view = this.privateView({ kind: "encounter", id: combat })?.staredowns[staredown.id];
    if (!view || view.phase === staredown.phase.id) return view ?? { locked: false, own: {} };
    const own = Object.entries(view.own).map(([id, known]) => [id, { ...known, choice: null }] as const);
    return { locked: view.locked, own: Object.fromEntries(own) };
  }

  take({ address, revision, view, text }: Extract<Message, { type: "view" }>): void {
    const key = keyOf(address);
    const held = this.#views.get(key);
    if (revision < (held?.revision ?? 0)) return;
    this.#views.set(key, { revision, view });
    const own = this.records.at(address);
    const isNewer = text !== undefined && own.state === "ok" && own.revision < revision;
    if (isNewer && decodeEncounter(text).state === "ok") {
      this.#newer.set(address.id, { text, replaces: this.ports.shelf.read(address) });
    }
    if (isNewer || JSON.stringify(held?.view ?? null) !== JSON.stringify(view)) this.ports.viewChanged(address);
  }

  /** On load, on reconnect and on a new referee. */
  askAgain(): void {
    this.#wanted.clear();
    if (this.ports.shelf.ids("encounter").some((id) => this.records.encounter(id).state === "ok")) {
      void this.outbox.send({ kind: "sync", addresses: [] });
    }
  }

  #want(address: Address, revision: number): void {
    const key = keyOf(address);
    if (this.#wanted.get(key)?.revision === revision) return;
    this.#wanted.set(key, { address, revision });
    if (this.#asking) return;
    this.#asking = true;
    this.ports.clock.after(PATIENCE_MS, () => {
      this.#asking = false;
      const missing = [...this.#wanted].filter(([wanted, { revision: needed }]) => {
        const held = this.#views.get(wanted);
        return !held?.view || held.revision < needed;
      });
      const addresses = missing.map(([, wanted]) => wanted.address).slice(-200);
      if (addresses.length > 0) void this.outbox.send({ kind: "sync", addresses });
    });
  }
}
