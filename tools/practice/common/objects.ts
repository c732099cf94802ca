export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isPlain(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isPlain) : []);
export const asText = (value: unknown): string => (typeof value === "string" ? value : "");
const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Copies arrays and plain objects. Instances of classes are shared, as they are in Foundry. */
export function deepClone<T>(value: T): T {
  // Each branch rebuilds the shape that it was given, which the compiler cannot follow.
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (isPlain(value)) return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, deepClone(v)])) as T;
  return value;
}

export function equals(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => equals(v, b[i]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  return Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((k) => equals(a[k], b[k]));
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path) return undefined;
  if (isObject(object) && path in object) return Reflect.get(object, path);
  return path.split(".").reduce((at: unknown, key) => (isObject(at) ? Reflect.get(at, key) : undefined), object);
}

export const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;

export function setProperty(object: object, path: string, value: unknown): boolean {
  const [key = "", ...rest] = path.split(".");
  if (key === "__proto__") return false;
  const current: unknown = Reflect.get(object, key);
  if (rest.length === 0) return current !== value && Reflect.set(object, key, value);
  const inner = isObject(current) ? current : {};
  if (inner !== current) Reflect.set(object, key, inner);
  return setProperty(inner, rest.join("."), value);
}

export function expandObject(object: Data): Data {
  const expand = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(expand) : isPlain(value) ? expandObject(value) : value;
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(object: Data): Data {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]) =>
      isPlain(value) && !isEmpty(value)
        ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
        : [[key, value]],
    ),
  );
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlain(value)) && Object.keys(value).length === 0;
}

/** The key that `-=key` deletes or `==key` replaces. */
export const bareKey = (key: string): string => key.replace(/^(-=|==)/, "");

/** Merges an update into stored data. Objects merge, arrays are replaced, `-=` deletes and `==` replaces. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [marked, value] of Object.entries(changes)) {
    const key = bareKey(marked);
    if (key === "__proto__" || value === undefined) continue;
    if (marked.startsWith("-=")) Reflect.deleteProperty(target, key);
    else if (isPlain(value)) target[key] = applyChanges(marked === key ? asData(target[key]) : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

/** The part of an update that would change something. */
export function diffObject(original: Data, changes: Data): Data {
  const diff: Data = {};
  for (const [marked, value] of Object.entries(changes)) {
    const key = bareKey(marked);
    const before = original[key];
    if (marked.startsWith("-=")) {
      if (key in original) diff[marked] = null;
    } else if (marked === key && isPlain(value) && isPlain(before)) {
      const inner = diffObject(before, value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (value !== undefined && !equals(before, value)) diff[marked] = value;
  }
  return diff;
}

export function randomID(length = 16): string {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => alphabet[n % alphabet.length]).join("");
}
