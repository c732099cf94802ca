import type { Tag } from "./tags";

/** An older record is left out while it is settled, and nothing changes it. This is several nights of play. */
const LATEST_FILED = 1000;

/** Finds the documents of one kind by tag. It looks at each once, and after that only at those that have changed. */
export class TagIndex {
  readonly #tags = new Map<string, readonly string[]>();
  /** Each one's place among the documents, oldest first. */
  readonly #places = new Map<string, number>();
  readonly #byTag = new Map<string, string[]>();
  readonly #sharedOrigins = new Set<string>();
  /** Null until the first look-up, so that a browser that never asks pays nothing. */
  #changed: Set<string> | null = null;

  constructor(
    private readonly allIds: () => readonly string[],
    private readonly unsettledIds: () => readonly string[],
    private readonly tagsOf: (id: string) => readonly string[],
  ) {}

  noteChange(id: string): void {
    this.#changed?.add(id);
  }

  /** The newest `count` of them, oldest first. */
  find(tag: Tag, count = Infinity): string[] {
    this.#update();
    return (this.#byTag.get(tag) ?? []).slice(-count);
  }

  /** Each group of documents that were made for one order. */
  duplicates(): string[][] {
    this.#update();
    return [...this.#sharedOrigins].map((tag) => [...this.#listOf(tag)]);
  }

  #update(): void {
    this.#changed ??= new Set(this.#worthFiling());
    for (const id of this.#changed) this.#file(id);
    this.#changed.clear();
  }

  #worthFiling(): string[] {
    const ids = this.allIds();
    ids.forEach((id, place) => this.#places.set(id, place));
    let oldest = ids.length;
    for (let room = LATEST_FILED; room > 0 && oldest > 0;) if (this.tagsOf(ids[--oldest] ?? "").length > 0) room--;
    return [...this.unsettledIds(), ...ids.slice(oldest)];
  }

  #file(id: string): void {
    const place = this.#places.get(id) ?? this.#places.size;
    this.#places.set(id, place);
    for (const tag of this.#tags.get(id) ?? []) {
      const list = this.#listOf(tag);
      list.splice(list.lastIndexOf(id), 1);
      if (list.length < 2) this.#sharedOrigins.delete(tag);
    }
    const tags = this.tagsOf(id);
    this.#tags.set(id, tags);
    for (const tag of tags) {
      const list = this.#listOf(tag);
      list.splice(list.findLastIndex((other) => (this.#places.get(other) ?? 0) < place) + 1, 0, id);
      if (list.length > 1 && tag.startsWith("origin:")) this.#sharedOrigins.add(tag);
    }
  }

  #listOf(tag: string): string[] {
    const list = this.#byTag.get(tag) ?? [];
    this.#byTag.set(tag, list);
    return list;
  }
}
