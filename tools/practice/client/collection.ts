/** Foundry's Collection: a map that iterates over its values. */
export class Collection<V> {
  readonly #entries: Map<string, V>;

  constructor(entries: Iterable<readonly [string, V]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }
  get contents(): V[] {
    return [...this.#entries.values()];
  }
  get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = this.#entries.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The collection has no entry "${key}".`);
    return value;
  }
  getName(name: string): V | undefined {
    return this.find((value) => Reflect.get(Object(value), "name") === name);
  }
  set(key: string, value: V): this {
    this.#entries.set(key, value);
    return this;
  }
  has(key: string): boolean {
    return this.#entries.has(key);
  }
  delete(key: string): boolean {
    return this.#entries.delete(key);
  }
  clear(): void {
    this.#entries.clear();
  }
  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }
  values(): IterableIterator<V> {
    return this.#entries.values();
  }
  entries(): IterableIterator<[string, V]> {
    return this.#entries.entries();
  }
  [Symbol.iterator](): IterableIterator<V> {
    return this.values();
  }
  find(test: (value: V, index: number) => unknown): V | undefined {
    return this.contents.find(test);
  }
  filter(test: (value: V, index: number) => unknown): V[] {
    return this.contents.filter(test);
  }
  some(test: (value: V, index: number) => unknown): boolean {
    return this.contents.some(test);
  }
  map<T>(transform: (value: V, index: number) => T): T[] {
    return this.contents.map(transform);
  }
  reduce<T>(step: (total: T, value: V, index: number) => T, initial: T): T {
    return this.contents.reduce(step, initial);
  }
  forEach(visit: (value: V) => void): void {
    for (const value of this.contents) visit(value);
  }
  toJSON(): V[] {
    return this.contents;
  }
}
