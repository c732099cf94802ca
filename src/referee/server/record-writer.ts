import type { Audience, Card } from "../model/card";
import { Unsaved } from "../model/refusal";
import type { Encounter } from "../model/staredown";
import type { NewCopy, Writer } from "../ports/ports";
import { WITHDRAWN } from "../storage/copies";
import { encode, type Stored } from "../storage/encoding";
import { emptyEncounter, type Records } from "../storage/records";
import { tagsOf } from "../storage/tags";
import type { Lease } from "./lease";
import type { Address } from "../model/world";

export interface CardExtras {
  /** The public dice that were rolled for this revision. */
  readonly rolls: readonly string[];
  readonly audience: Audience | null;
}

const NO_EXTRAS: CardExtras = { rolls: [], audience: null };

/** Makes every write to a record, under this referee's term. It throws `Unsaved` unless the write is known to count. */
export class RecordWriter {
  constructor(
    private readonly writer: Writer,
    private readonly records: Records,
    private readonly lease: Lease,
  ) {}

  /** `basis` is the text that the decision was made from. If the record has changed since, nothing is written. */
  async save(
    address: Address,
    basis: string | null,
    record: Stored<Encounter | Card>,
    extras = NO_EXTRAS,
  ): Promise<void> {
    if (this.records.textOf(address) !== basis) throw new Unsaved();
    await this.#write(address, this.#copyOf(record), record.body, extras);
  }

  /** Creates a Combat with these figures in it. Its empty record says which order it was made for. */
  async createCombat(id: string, figures: readonly string[], order: string): Promise<void> {
    const body = emptyEncounter();
    // A Combat that is already here for that order must not be taken for a deposed referee's.
    const origin = this.records.madeFor("encounter", order) ? id : order;
    const copy = this.#copyOf({ revision: 1, origin, seen: [], pending: [], body });
    await this.#guarded(() => this.writer.enlist(id, figures, copy));
  }

  /**
   * Writes an earlier term's record again under this one, unchanged. Until then a late write could still replace it,
   * so a referee fences a record before it answers for it or does its effects.
   */
  async fence(address: Address): Promise<void> {
    const record = this.records.at(address);
    const copy = this.records.copies.read(address);
    if (record.state !== "ok" || !copy || (copy.term === this.lease.term && !copy.superseded)) return;
    const { term } = this.lease;
    await this.#write(address, { term, text: copy.text, tags: tagsOf(record) }, record.body, NO_EXTRAS);
  }

  /** Like `fence`, but a Combat that has no record is given an empty one, so that no late write to it can count. */
  async fenceEvenIfBlank(address: Address): Promise<void> {
    const isBare = address.kind === "encounter" && this.records.store.has(address) && !this.records.textOf(address);
    if (isBare) await this.save(address, null, { revision: 0, seen: [], pending: [], body: emptyEncounter() });
    else await this.fence(address);
  }

  /** The record is struck out first, since a deletion that landed late could take a later referee's work with it. */
  async withdraw(address: Address): Promise<void> {
    const copy = { term: this.lease.term, text: WITHDRAWN, tags: ["withdrawn"] };
    if (this.records.textOf(address) !== WITHDRAWN) await this.#write(address, copy, null, NO_EXTRAS);
    await this.#guarded(() => this.writer.remove(address));
  }

  #copyOf(record: Stored<Encounter | Card>): NewCopy {
    return { term: this.lease.term, text: encode(record), tags: tagsOf(record) };
  }

  async #write(address: Address, copy: NewCopy, body: Encounter | Card | null, extras: CardExtras): Promise<void> {
    const card = body && "parts" in body ? body : null;
    await this.#guarded(() =>
      address.kind === "card"
        ? this.writer.saveCard(address.id, copy, { ...extras, card })
        : this.writer.saveEncounter(address.id, copy),
    );
    // Another package's hook can cancel a write without an error.
    const saved = this.records.copies.read(address);
    if (saved?.text !== copy.text || saved.term !== copy.term) throw new Unsaved("", { cause: "cancelled" });
  }

  /** A tab that wakes may write before it hears of a takeover, but it has heard by the time the write returns. */
  async #guarded(write: () => Promise<void>): Promise<void> {
    this.lease.ensureHeld();
    try {
      await write();
    } catch (cause) {
      throw new Unsaved("", { cause });
    }
    this.lease.ensureHeld();
  }
}
