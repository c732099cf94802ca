/** Where a formula's @paths lead. */
export interface Scope {
  /** The actor's `system`, which is looked in first. */
  readonly system: object;
  /** What else a path may begin with, such as `actor` or `item`. */
  readonly names?: Readonly<Record<string, unknown>>;
  /** Formulas that a preset's other formulas use by name. */
  readonly steps?: ReadonlyMap<string, string>;
}

export function withNames(scope: Scope, names: Scope["names"]): Scope {
  return { ...scope, names: { ...scope.names, ...names } };
}

/** What is at a path, or undefined. A `*` in it stands for every member of a list, and makes the answer a list. */
export function valueAt(path: string, { system, names = {} }: Scope): unknown {
  const keys = path.replace(/^system\./, "").split(".");
  try {
    const found = follow(system, keys);
    return found === undefined ? follow(names, keys) : found;
  } catch {
    // A host's getter can fail on an actor that it was not written for.
    return undefined;
  }
}

function follow(from: unknown, [key, ...rest]: readonly string[]): unknown {
  if (key === undefined) return from;
  if (typeof from !== "object" || from === null) return undefined;
  if (key === "*") return membersOf(from).map((member) => follow(member, rest));
  return follow(Reflect.get(from, key), rest);
}

/** Hosts keep lists as arrays, sets, collections and plain objects. A single value is a list of one. */
export function membersOf(value: unknown): unknown[] {
  if (value === undefined || value === null) return [];
  if (typeof value !== "object") return [value];
  if (value instanceof Map) return [...value.values()];
  return isIterable(value) ? [...value] : Object.values(value);
}

function isIterable(value: object): value is Iterable<unknown> {
  return Symbol.iterator in value;
}

/** A path as a formula writes it. */
export function reference(path: string): string {
  return /^[\p{L}\d_.]+$/u.test(path) ? `@${path}` : `@{${path}}`;
}
