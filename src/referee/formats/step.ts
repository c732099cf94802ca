export type Data = Readonly<Record<string, unknown>>;

/**
 * A "token" is the part of an actor's data that an unlinked token overrides, so any field may be missing from it.
 * A seal's data is `{ secrets }`. It takes its steps when it is opened, which only a GM with its key can do.
 */
export type DataKind =
  | "actor"
  | "token"
  | "item"
  | "encounter"
  | "card"
  | "profile"
  | "prepared"
  | "staredownSeal"
  | "cardSeal"
  | "preparedSeal";

/** Turns plain data of one format into the next. Data of a kind that it does not name is never rewritten. */
export type Step = Partial<Record<DataKind, (data: Data) => Data>>;

/** One step that makes all of these changes, in order. */
export function allOf(...changes: readonly Step[]): Step {
  const step: Step = {};
  // Object.entries forgets the type of the keys.
  for (const [kind, change] of changes.flatMap(Object.entries) as [DataKind, (data: Data) => Data][]) {
    const earlier = step[kind];
    step[kind] = earlier ? (data) => change(earlier(data)) : change;
  }
  return step;
}

/**
 * A copy in which every object at the end of `path` is changed. In a path such as "body.staredowns.*", a star is each
 * entry of a list or an object. What is missing or null is passed over.
 */
export function changeAt(data: Data, path: string, change: (found: Data) => Data): Data {
  const follow = (value: unknown, [key, ...rest]: readonly string[]): unknown => {
    if (!isData(value)) return value;
    if (key === undefined) return change(value);
    const entries = Object.entries(value).map(([name, entry]) => [
      name,
      key === "*" || key === name ? follow(entry, rest) : entry,
    ]);
    return Array.isArray(value) ? entries.map(([, entry]) => entry) : Object.fromEntries(entries);
  };
  const changed = follow(data, path.split("."));
  return isData(changed) ? changed : data;
}

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null;
}
