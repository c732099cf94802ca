import type { Outbox } from "./outbox";
import type { TabPorts } from "../ports/ports";
import type { MessageOf, Messenger } from "./messenger";
import { addressKey } from "../storage/copies";
import type { Records } from "../storage/records";
import type { OwnView } from "../secrets/own-view";
import type { Staredown } from "../model/staredown";
import { hasPrivateView, ownersIn, type PrivateView } from "../secrets/view";
import type { Address } from "../model/world";

/** A view normally arrives just after its record, so wait a moment before asking for it. */
const PATIENCE_MS = 800;
const ASKED_AT_ONCE = 200;

/** What this browser knows: the public records, and the private views that the referee has sent it. */
export class ViewCache {
  readonly #views = new Map<string, { revision: number; sequence: string; view: PrivateView | null }>();
  /** Views that were needed and not held, to be asked for together. */
  readonly #wanted = new Map<string, Address>();

  constructor(
    private readonly ports: TabPorts,
    readonly records: Records,
    messenger: Messenger,
    private readonly outbox: Outbox,
  ) {
    messenger.on("view", (message, sender) => void (sender?.gm && this.#take(message)));
  }

  /** The latest view of a record, which may be a moment behind it. One that stays behind is asked for. */
  privateView(address: Address): PrivateView | null {
    const record = this.records.at(address);
    if (record.state !== "ok" || !hasPrivateView(this.ports.user, record.body, ownersIn(this.ports.world))) return null;
    if (this.#isBehind(address)) this.#want(address);
    return this.#views.get(addressKey(address))?.view ?? null;
  }

  /** What this user knows of a staredown's participants, by id, and whether its key is missing. */
  ofStaredown(combat: string, staredown: Staredown): { keyMissing: boolean; own: Readonly<Record<string, OwnView>> } {
    const view = this.privateView({ kind: "encounter", id: combat })?.staredowns[staredown.id];
    if (!view || view.phase === staredown.phase.id) return view ?? { keyMissing: false, own: {} };
    const own = Object.entries(view.own).map(([id, known]) => [id, { ...known, choice: null }] as const);
    return { keyMissing: view.keyMissing, own: Object.fromEntries(own) };
  }

  #take({ address, revision, sequence, view }: MessageOf<"view">): void {
    const key = addressKey(address);
    const held = this.#views.get(key);
    if (held && sequence < held.sequence) return;
    const known = view && withLastKnown(view, held?.view);
    this.#views.set(key, { revision, sequence, view: known });
    if (JSON.stringify(held?.view ?? null) !== JSON.stringify(known)) this.ports.viewChanged(address);
  }

  /** On load, on reconnect and on a new referee. */
  askAgain(): void {
    if (this.ports.store.ids("encounter").length > 0) this.#ask([]);
  }

  #isBehind(address: Address): boolean {
    const record = this.records.at(address);
    const held = this.#views.get(addressKey(address));
    if (record.state !== "ok") return false;
    if (!held?.view || held.revision < record.revision) return true;
    const known = held.view.staredowns;
    return "staredowns" in record.body && record.body.staredowns.some(({ id }) => !known[id]);
  }

  #want(address: Address): void {
    if (this.#wanted.size === 0) this.ports.clock.after(PATIENCE_MS, () => this.#askForWanted());
    this.#wanted.set(addressKey(address), address);
  }

  #askForWanted(): void {
    const addresses = [...this.#wanted.values()].filter((address) => this.#isBehind(address)).slice(-ASKED_AT_ONCE);
    this.#wanted.clear();
    if (addresses.length > 0) this.#ask(addresses);
  }

  #ask(addresses: Address[]): void {
    void this.outbox.send({ kind: "sync", addresses });
  }
}

/** No secret can change while its key is missing, so what a player was last told is still true. */
function withLastKnown(view: PrivateView, last: PrivateView | null | undefined): PrivateView {
  const staredowns = Object.entries(view.staredowns).map(([id, now]) => {
    const before = last?.staredowns[id];
    return [id, now.keyMissing && before ? { ...before, keyMissing: true } : now] as const;
  });
  return { ...view, staredowns: Object.fromEntries(staredowns) };
}
