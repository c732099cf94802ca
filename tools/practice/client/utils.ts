import { bareKey, deepClone, expandObject, isPlain, type Data } from "../common/objects";

export {
  deepClone,
  diffObject,
  equals as objectsEqual,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  randomID,
  setProperty,
} from "../common/objects";
export { Collection } from "./collection";
export { fromUuid, fromUuidSync } from "./uuid";

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [marked, value] of Object.entries(expandObject(other))) {
    const key = options.performDeletions ? bareKey(marked) : marked;
    const current = target[key];
    if (key !== marked && marked.startsWith("-=")) Reflect.deleteProperty(target, key);
    else if (recursive && key === marked && isPlain(current) && isPlain(value)) {
      mergeObject(current, value, { ...options, insertKeys: insertValues, inplace: true });
    } else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

export const duplicate = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

export const escapeHTML = (text: unknown): string =>
  String(text).replace(/[&<>"']/g, (c) => `&${{ "&": "amp", "<": "lt", ">": "gt", '"': "quot" }[c] ?? "#x27"};`);

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args: A): void {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export const isNewerVersion = (version: string | number, than: string | number): boolean =>
  String(version).localeCompare(String(than), "en", { numeric: true }) > 0;

export const getRoute = (path: string): string => `/${path.replace(/^\/+|\/+$/g, "")}`;

/** Runs at most `max` tasks at once, in the order in which they were added. */
export class Semaphore {
  active = 0;
  readonly #waiting: (() => void)[] = [];

  constructor(readonly max = 1) {}

  async add<A extends unknown[], R>(task: (...args: A) => R, ...args: A): Promise<Awaited<R>> {
    if (this.active >= this.max) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    else this.active++;
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.active--;
    }
  }
}

interface Point {
  x: number;
  y: number;
}

export function lineSegmentIntersects(a: Point, b: Point, c: Point, d: Point): boolean {
  const turn = (p: Point, q: Point, r: Point): number => (p.y - r.y) * (q.x - r.x) - (p.x - r.x) * (q.y - r.y);
  const [first, second] = [turn(a, b, c), turn(a, b, d)];
  // Segments on one line do not count as crossing.
  if (first === 0 && second === 0) return false;
  return first * second <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}
