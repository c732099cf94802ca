import { isPlain, type Data } from "../common/objects";

/** Keys that the language, the console and test drivers read on any object. */
const PROBES = new Set(["then", "toJSON", "constructor", "nodeType"]);

export function notModelled(what: string): never {
  throw new Error(`The practice table does not model ${what}.`);
}

/** What a third party's system is let off. Only `third-party/lending.ts` changes this. */
export const leniency = {
  appliesToCaller: (): boolean => false,
  standIn: (_path: string): unknown => undefined,
};

export function deprecated(what: string, instead: string): void {
  const message = `Deprecated: ${what}. Use ${instead}.`;
  if (leniency.appliesToCaller()) console.warn(message);
  else console.error(message);
}

/** Reading a missing key throws, unless `mayBeAbsent` says that it can be missing in Foundry too. */
export function strict<T extends object>(name: string, target: T, mayBeAbsent: readonly string[] = []): T {
  return new Proxy(target, {
    get(object, key, receiver): unknown {
      if (typeof key === "symbol" || key in object) return Reflect.get(object, key, receiver);
      if (PROBES.has(key) || mayBeAbsent.includes(key)) return undefined;
      return leniency.appliesToCaller() ? leniency.standIn(`${name}.${key}`) : notModelled(`${name}.${key}`);
    },
  });
}

/** Adds members to a global namespace such as `foundry.applications.api`, which is made strict if it is new. */
export function expose(path: string, members: object): void {
  let namespace: object = globalThis;
  const keys = path.split(".");
  keys.forEach((key, depth) => {
    const inner: unknown = key in namespace ? Reflect.get(namespace, key) : undefined;
    const next: Data = isPlain(inner) ? inner : strict(keys.slice(0, depth + 1).join("."), {});
    Reflect.set(namespace, key, next);
    namespace = next;
  });
  Object.defineProperties(namespace, Object.getOwnPropertyDescriptors(members));
}

/** A global that still works but is reported, such as `renderTemplate` for its namespaced form. */
export function deprecateGlobal(name: string, path: string): void {
  Object.defineProperty(globalThis, name, {
    configurable: true,
    get(): unknown {
      deprecated(`the global ${name}`, path);
      return path.split(".").reduce((at: unknown, key) => Reflect.get(Object(at), key), globalThis);
    },
  });
}
