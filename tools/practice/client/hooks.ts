/** `never[]` lets a handler declare whichever arguments its hook passes. */
type Handler = (...args: never[]) => unknown;

interface Entry {
  hook: string;
  id: number;
  fn: Handler;
  once: boolean;
}

const events: Record<string, Entry[]> = {};
let lastId = 0;

function run(entry: Entry, args: unknown[]): unknown {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return Reflect.apply(entry.fn, undefined, args);
  } catch (error) {
    Hooks.onError(`the ${entry.hook} hook`, error);
    return undefined;
  }
}

export const Hooks = {
  events,
  on(hook: string, fn: Handler, { once = false } = {}): number {
    events[hook] = [...(events[hook] ?? []), { hook, id: ++lastId, fn, once }];
    return lastId;
  },
  once: (hook: string, fn: Handler): number => Hooks.on(hook, fn, { once: true }),
  off(hook: string, handler: number | Handler): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== handler && fn !== handler);
  },
  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events[hook] ?? []) run(entry, args);
    return true;
  },
  /** Stops at the first handler that returns `false`. */
  call: (hook: string, ...args: unknown[]): boolean => (events[hook] ?? []).every((e) => run(e, args) !== false),
  onError(location: string, error: unknown): void {
    console.error(`Error in ${location}:`, error);
  },
};
