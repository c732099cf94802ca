export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  // Object.fromEntries forgets which keys it was given.
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

export function pick<Value>(
  record: Readonly<Record<string, Value>>,
  keeps: (key: string, value: Value) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key, value]) => keeps(key, value)));
}

/** The item with the highest score; the earliest of equals. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  return tiers(items, (a, b) => score(b) - score(a))[0]?.[0];
}

/** Sorts, and keeps items that compare equal together. */
export function tiers<Item>(items: readonly Item[], compare: (a: Item, b: Item) => number): [Item, ...Item[]][] {
  const result: [Item, ...Item[]][] = [];
  for (const item of items.toSorted(compare)) {
    const last = result.at(-1);
    if (last && compare(last[0], item) === 0) last.push(item);
    else result.push([item]);
  }
  return result;
}

/** A number to pick by, where a choice should look arbitrary and yet be the same in every browser. */
export function hashOf(text: string): number {
  return Array.from(text).reduce((total, letter) => (total * 131 + (letter.codePointAt(0) ?? 0)) % 1_000_003, 7);
}
