import type { RecordCopy, RecordStore, StoreChange } from "../ports/ports";
import type { Terms } from "./terms";
import type { Address } from "../model/world";

/** The text of a record that the referee has struck out, on the way to deleting its document. */
export const WITHDRAWN = "withdrawn";

export function addressKey({ kind, id }: Address): string {
  return `${kind}.${id}`;
}

/**
 * The copy of each record that counts. The store already gives that of the latest term, so a deposed referee's write
 * cannot hide its successor's. This also sets aside such a write where the successor has written nothing yet, because
 * it was decided from an old state of the world and its dice have been, or will be, rolled again. A write is set
 * aside only for the term in which it lands, since a referee who came later cannot know that it was late.
 */
export class Copies {
  /** Null for a document that is known to have no record. */
  readonly #known = new Map<string, RecordCopy | null>();
  /** The records that have a late write, with its text. */
  readonly #late = new Map<string, { readonly address: Address; readonly text: string }>();

  constructor(
    private readonly store: RecordStore,
    private readonly terms: Terms,
  ) {}

  read(address: Address): RecordCopy | null {
    const key = addressKey(address);
    if (this.#late.has(key)) this.terms.latest();
    if (this.#late.has(key)) return this.#known.get(key) ?? null;
    const copy = this.store.read(address);
    this.#known.set(key, copy);
    if (copy) this.terms.note(copy.term);
    return copy;
  }

  /** Foundry tells each browser of changes in the order that they were saved, so all who are connected agree. */
  noteChange(address: Address, change: StoreChange): void {
    const key = addressKey(address);
    const latest = this.terms.latest();
    const copy = this.store.read(address);
    const before = change === "created" ? null : this.#known.get(key);
    const isSetAside = copy !== null && this.#late.get(key)?.text === copy.text && copy.term < latest;
    const isNew = copy !== null && before !== undefined && copy.text !== before?.text && change !== "other";
    if (isSetAside || (isNew && copy.term < latest)) {
      if (!this.#late.has(key)) this.#known.set(key, before ?? null);
      this.#late.set(key, { address, text: copy.text });
    } else {
      this.#late.delete(key);
      this.read(address);
    }
  }

  /** Those whose stored copy is being set aside, until the referee writes the one that counts. */
  late(): Address[] {
    return [...this.#late.values()].map(({ address }) => address);
  }

  /** For a new term, which takes them as made. Gives the records whose copy has changed by that. */
  acceptLate(): Address[] {
    const accepted = this.late();
    this.#late.clear();
    for (const address of accepted) this.read(address);
    return accepted;
  }
}
