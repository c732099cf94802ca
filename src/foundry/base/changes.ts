import type { Address } from "../../referee/model/world";

/**
 * What changed: a record or its private view, what figures and settings are read from, this tab's unanswered commands,
 * or its selected and targeted tokens. A `lockIn` changes nothing in an encounter but who has chosen, and what.
 */
export type Change =
  | Address
  | { readonly kind: "lockIn"; readonly id: string }
  | { readonly kind: "world" }
  | { readonly kind: "outbox" }
  | { readonly kind: "aim" };

const listeners = new Set<(change: Change) => void>();
const untold = new Map<string, Change>();

/** Returns a function that stops listening. */
export function onChange(listener: (change: Change) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Listeners hear of it in a task of their own, so that the referee finishes its step before anything is drawn. */
export function changed(change: Change): void {
  if (untold.size === 0) setTimeout(tellListeners);
  untold.set(JSON.stringify(change), change);
}

function tellListeners(): void {
  // Each is told by itself, so that a fault in one does not leave the other screens stale.
  for (const change of untold.values()) for (const listener of listeners) queueMicrotask(() => listener(change));
  untold.clear();
}
